// The Run panel. It owns the input's editor and the latest run of each problem.
import { askWith, decode, report } from "../core/api.js";
import { button, byId, make, notice, rendered } from "../core/dom.js";
import { language, word } from "../core/site.js";
import { textOf } from "../editor/drafts.js";
import { Editor } from "../editor/editor.js";
import { versionsOnClick } from "../editor/versions.js";
import { playWith } from "../play/play.js";
import { perform, showProgress, whyNoResult } from "./jobs.js";
import { keyOf } from "./keys.js";
import { openPanel } from "./panels.js";
import { differ, work } from "./workbench.js";

/**
 * @typedef {object} Shown
 * @property {string} headline
 * @property {string[]} notes
 * @property {import("../editor/editor.js").Mark[]} marks
 * @property {string} trace
 * @property {string} layout what the numbers of the trace mean
 * @property {string} boards
 */
/**
 * @typedef {object} Result
 * @property {string} verdict
 * @property {string} [output]
 * @property {string} [expected]
 * @property {string} errors
 * @property {number} millis
 * @property {boolean[]} passed
 * @property {number} traced
 * @property {string} [play]
 * @property {Record<string, Shown>} shown
 */
/** @typedef {import("./jobs.js").Job<Result> & { input: string }} Run */

const editor = new Editor(byId("run-input"), byId("run-note"), { extraKeys: { Tab: false, "Shift-Tab": false } }, () => draw());
/** @type {Map<string, Run>} */
const runs = new Map();
/** The example that is on its way into an empty editor. */
let loading = Promise.resolve();
let exampleAsked = "";
let drawn = { outcome: /** @type {unknown} */ (undefined), language: "" };
let onChange = () => {};

/** @param {() => void} watcher */
export function watchRuns(watcher) {
  onChange = watcher;
}

/** @param {import("./keys.js").Subject} subject */
export function runOf(subject) {
  return runs.get(keyOf(subject, "run"));
}

/** Each format has an input of its own, which starts as the example. */
export function openRun() {
  const now = work();
  const key = keyOf(now, "run", now.exam ? "exam" : "single");
  byId("run-example").textContent = word(now.mock ? "mock.visible" : "example");
  if (key !== editor.key) {
    editor.open(key, word("input"));
  }
  // A pasted problem has an example only once it has a description, so that is asked again after each change.
  const asked = key + (now.pasted ? JSON.stringify(now.pasted) : "");
  if (textOf(key) === undefined && asked !== exampleAsked) {
    loading = loadExample(false).catch(report);
  }
  exampleAsked = asked;
  editor.view.refresh();
  draw();
}

/**
 * @param {string} input
 * @param {string} why
 */
export function runOn(input, why) {
  editor.fill(input, why);
}

/** @param {File} file */
export async function openRunInput(file) {
  const { text } = await decode(file);
  openPanel("run");
  editor.fill(text, word("opened", file.name));
}

export async function run() {
  const { key } = editor;
  await loading;
  // On no input a right program would crash, so an example that never came is asked for again.
  if (textOf(editor.key) === undefined && !work().pasted) {
    await loadExample(false);
  }
  const now = work();
  if (key === editor.key && !runOf(now)?.running) {
    const job = { work: now, input: editor.text };
    runs.set(keyOf(now, "run"), job);
    await perform(job, { route: "run", body: JSON.stringify({ code: now.text, input: job.input, pasted: now.pasted }) }, draw);
  }
}

/** @param {boolean} replacing whether it may take the place of a text */
async function loadExample(replacing) {
  const [{ key }, { problem, exam, mock, pasted }] = [editor, work()];
  const query = { problem: problem.id, exam: String(exam), ...(mock ? { mock: String(mock) } : {}) };
  byId("run-loading").hidden = false;
  const { text } = await askWith("example", query, JSON.stringify({ pasted })).finally(() => (byId("run-loading").hidden = true));
  if (text && key === editor.key && (replacing || editor.text === "")) {
    editor.replace(text, "sample");
  }
}

function draw() {
  const now = work();
  const job = runOf(now);
  const changed = job?.result && (differ(job.work, now) || job.input !== editor.text);
  const outcome = job?.running ? undefined : (job?.result ?? job);
  showProgress(byId("run-running"), job);
  byId("run-help").hidden = job !== undefined;
  byId("run-help").textContent = word(now.mock ? "run.help.mock" : now.problem.own ? "run.help.own" : "run.help");
  byId("run").ariaDisabled = String(Boolean(job?.running));
  byId("run-result").dataset.stale = changed ? word("stale") : "";
  if (outcome !== drawn.outcome || language() !== drawn.language) {
    if (language() !== drawn.language) {
      editor.note();
    }
    drawn = { outcome, language: language() };
    byId("run-result").dataset.verdict = job?.result?.verdict ?? "";
    byId("run-result").replaceChildren(...(job && outcome ? (job.result ? parts(job.work, job.result) : [whyNoResult(job)]) : []));
    onChange();
  }
}

/**
 * @param {import("./workbench.js").Work} work
 * @param {Result} result
 */
function parts({ problem }, { output, expected, errors, millis, passed, traced, play, shown }) {
  const { headline, notes, marks, trace, layout, boards } = shown[language()];
  const cases = passed.map((right, index) => make("li", { className: right ? "good" : "alert" }, `${right ? "✓" : "✗"} #${index + 1}`));
  const traceTitle = passed.length > 1 && traced > 0 ? word("run.trace-of", traced) : word("run.trace");
  return [
    make("h2", { className: "headline" }, headline, make("small", {}, output === undefined ? "" : `${millis} ms`)),
    cases.length > 1 ? make("ul", { className: "cases" }, ...cases) : "",
    ...marks.filter(({ kind }) => kind === "error").map(({ line, text }) => notice(line > 0 ? word("at-line", line, text) : text, "bad")),
    ...notes.map((note) => notice(note)),
    side(output === undefined ? "" : column("run-output", word("run.output"), output), expected === undefined ? "" : column("run-expected", word("run.expected"), expected)),
    rendered(boards),
    side(errors || trace ? column("run-errors", word(output === undefined ? "run.compiler" : "run.errors"), errors) : "", trace && column("run-trace", traceTitle, trace)),
    layout ? make("p", { className: "layout faint small" }, layout) : "",
    play ? make("p", { className: "actions" }, button(word("to-play"), () => playWith(problem, play, "steps"))) : "",
  ];
}

/** @param {...(Node | string)} columns */
function side(...columns) {
  return make("div", { className: "columns" }, ...columns);
}

/**
 * @param {string} id
 * @param {string} title
 * @param {string} text
 */
function column(id, title, text) {
  return make("div", {}, make("h3", {}, title), make("pre", { id, tabIndex: 0, className: text ? "" : "faint" }, text || word("run.nothing")));
}

byId("run-example").onclick = () => loadExample(true).catch(report);
versionsOnClick(byId("run-versions"), editor);
