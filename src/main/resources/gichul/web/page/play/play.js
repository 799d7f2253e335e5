import { ask, askInTurn, decode, reasonOf, report, Trouble } from "../core/api.js";
import { copyOnClick } from "../core/clipboard.js";
import { byId, download, notice, rendered } from "../core/dom.js";
import { mainExample, lesson, task } from "../core/lessons.js";
import { recall, rememberInTab, unlessRefused } from "../core/memory.js";
import { site, word } from "../core/site.js";
import { follow, keep, textOf, write } from "../editor/drafts.js";
import { Editor } from "../editor/editor.js";
import { versionsOnClick } from "../editor/versions.js";
import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { EditHistory } from "./history.js";
import { closeSteps, expectSteps, openSteps, rewindSteps } from "./steps.js";

/** @typedef {import("../core/site.js").Problem} Problem */
/** @typedef {{ control?: string, value?: number, x?: number, y?: number, from?: import("./board.js").Place }} Gesture */
/** @typedef {{ forward: boolean }} Undo */
/**
 * @typedef {object} Reply
 * @property {import("../editor/editor.js").Mark} [error]
 * @property {string} [answer]
 * @property {boolean} [proved]
 * @property {string[]} [notes]
 * @property {import("../editor/editor.js").Mark[]} [limits] the contest limits that the input breaks
 * @property {string} [picture]
 * @property {string} [undrawn] why the picture is not the one asked for
 * @property {import("./controls.js").Control[]} [controls]
 * @property {string} [hint]
 * @property {string} [ownAnswer]
 * @property {{ last: number, layout: string }} [steps]
 */

/** Typing that pauses for this long is taken back in two parts. */
const TYPING_MILLISECONDS = 1250;
/** The editor leaves these keys to the page: Tab moves the focus, and Undo uses Play's own history. */
const KEYS_OF_THE_PAGE = ["Tab", "Shift-Tab", "Ctrl-Z", "Shift-Ctrl-Z", "Ctrl-Y", "Cmd-Z", "Shift-Cmd-Z", "Cmd-Y"];

/** @type {CodeMirror.KeyMap} */
const extraKeys = Object.fromEntries(KEYS_OF_THE_PAGE.map((key) => [key, false]));
const drawings = [...byId("drawings").querySelectorAll("button")];
const editor = new Editor(byId("input"), byId("input-note"), { extraKeys }, onEdit);
const board = new Board(byId("board"), byId("place"), byId("board-notes"), act);
const controls = new Controls(byId("controls"), (control, value) => act({ control, value }));
/** @type {Map<string, EditHistory>} */
const histories = new Map();

/** @type {Problem} */
let problem = site.problems[0];
/**
 * An input that another view has sent here.
 * @type {{ problem: Problem, input: string } | undefined}
 */
let arriving;
/** @type {(Gesture | Undo)[]} */
let waiting = [];
/** @type {{ request: AbortController, gesture?: Gesture } | undefined} */
let underWay;
/** The picture in view. */
let drawn = "";

/** @param {Problem} chosen */
export async function showPlay(chosen) {
  if (chosen !== problem) {
    draw({ picture: "" });
  }
  problem = chosen;
  drawings[0].hidden = !problem.editable;
  editor.open(`input:${problem.id}`, word("input"));
  if (edits().present.input !== editor.text) {
    startHistory();
  }
  const sent = arriving?.problem === chosen ? arriving.input : undefined;
  arriving = undefined;
  if (sent !== undefined && sent !== editor.text) {
    editor.fill(sent, editor.text.trim() ? word("input-filled") : "");
  } else if (textOf(editor.key) === undefined) {
    showDrawing();
    await load(example, () => editor.text === "");
  } else {
    redraw();
  }
}

/**
 * Goes to Play with an input. The one that was there can be brought back.
 * @param {Problem} chosen
 * @param {string} input
 * @param {"solution" | "steps"} drawing
 */
export function playWith(chosen, input, drawing = "solution") {
  arriving = { problem: chosen, input };
  rememberInTab("drawing", drawing);
  rewindSteps(chosen.id);
  location.hash = `#/play/${chosen.id}`;
}

/** @param {File} file */
export async function openInput(file) {
  const asked = problem;
  const { text } = await decode(file);
  if (asked === problem) {
    rewindSteps(problem.id);
    editor.fill(text, word("opened", file.name));
  }
}

/** @param {string | undefined} origin */
function onEdit(origin) {
  if (origin === "gesture") {
    return;
  }
  // Undo takes back neither another tab's change nor the example that a new problem opens with.
  if (origin === "follow" || (origin === "sample" && edits().isBlank)) {
    startHistory();
  } else {
    edits().add(state(), origin?.startsWith("+") || origin === "*compose" ? origin : undefined, TYPING_MILLISECONDS);
  }
  if (!byId("play").hidden) {
    redraw();
  }
}

/** Returns the drawing that was last chosen, if the problem has it. */
function view() {
  const preferred = recall("drawing") ?? "board";
  return preferred === "board" && !problem.editable ? "solution" : preferred;
}

function showDrawing() {
  drawings.forEach((button) => (button.ariaPressed = String(button.value === view())));
  byId("edit-history").hidden = view() !== "board";
  if (view() === "steps") {
    expectSteps(problem.id);
  }
}

async function example() {
  const { id } = problem;
  return (mainExample(await lesson(id)) ?? mainExample(await task(id)))?.input ?? "";
}

async function loadRandom() {
  if (byId("random").ariaBusy !== "true") {
    byId("random").ariaBusy = "true";
    await load(async () => (await ask("random", { problem: problem.id })).input).catch(report);
    byId("random").ariaBusy = "false";
  }
}

/** @param {() => Promise<string>} source */
async function load(source, isWanted = () => true) {
  const asked = problem;
  const input = await source();
  if (asked === problem && isWanted()) {
    rewindSteps(problem.id);
    editor.replace(input, "sample");
  }
}

function state() {
  return { input: editor.text, settings: textOf(`settings:${problem.id}`) ?? "{}" };
}

function edits() {
  return histories.get(problem.id) ?? startHistory();
}

/** Forgets the earlier edits of the problem in view. */
function startHistory() {
  const started = new EditHistory(state());
  histories.set(problem.id, started);
  return started;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const hasItsOwn = event.target instanceof Element && event.target.closest("[type=number], [type=search], [type=text], dialog");
  if (!byId("play").hidden && !hasItsOwn && (event.ctrlKey || event.metaKey) && ["KeyZ", "KeyY"].includes(event.code)) {
    event.preventDefault();
    undo(event.shiftKey || event.code === "KeyY");
  }
}

/**
 * A click that is still under way is the one to take back, so Undo waits for it.
 * @param {boolean} forward whether to redo instead
 */
function undo(forward) {
  if (underWay?.gesture || waiting.length > 0) {
    waiting.push({ forward });
  } else if (restore(forward)) {
    redraw();
  }
}

/**
 * Returns whether there was a state to go to.
 * @param {boolean} forward
 */
function restore(forward) {
  const wanted = edits().move(forward);
  if (wanted) {
    write(`settings:${problem.id}`, wanted.settings);
    putText(wanted.input);
  }
  return wanted !== undefined;
}

/**
 * Changes the text for a gesture or an Undo, and puts the cursor at the change. The editor scrolls there only if it has
 * the focus, since the window would scroll too and move the board from under the pointer.
 * @param {string} text
 */
function putText(text) {
  const { view: code, text: old } = editor;
  if (text === old) {
    return;
  }
  let same = 0;
  while (same < text.length && text.at(-1 - same) === old.at(-1 - same)) {
    same++;
  }
  editor.mark([]);
  code.replaceRange(text, { line: 0, ch: 0 }, { line: code.lineCount(), ch: 0 }, "gesture");
  code.setCursor(code.posFromIndex(text.length - same), undefined, { scroll: code.hasFocus() });
}

/** Calls off whatever is under way, since it was about another input. */
export function callOff() {
  closeSteps();
  underWay?.request.abort();
  underWay = undefined;
  waiting = [];
  byId("save-note").replaceChildren();
  byId("play").ariaBusy = "true";
}

function redraw() {
  callOff();
  showDrawing();
  send(undefined);
}

/**
 * Each gesture works on the result of the one before, so they go in turn. Of a slider's values only the last counts.
 * @param {Gesture} gesture
 */
function act(gesture) {
  const last = waiting.at(-1);
  if (last && "control" in last && last.control === gesture.control && gesture.value) {
    waiting.pop();
  }
  if (underWay) {
    waiting.push(gesture);
  } else {
    send(gesture);
  }
}

/** @param {Gesture | undefined} gesture */
async function send(gesture) {
  const request = new AbortController();
  underWay = { request, gesture };
  const before = state();
  const settings = unlessRefused(() => JSON.parse(before.settings));
  const body = new Blob([JSON.stringify({ input: before.input, view: view(), settings, gesture })]);
  byId("play").ariaBusy = "true";
  const reply = await askInTurn("play", { problem: problem.id }, { body, signal: request.signal })
    .catch((error) => ({ error: { kind: "error", line: 0, text: reasonOf(error) } }));
  if (request.signal.aborted) {
    return;
  }
  underWay = undefined;
  if (gesture && reply.settings) {
    apply(gesture, reply);
  }
  draw(reply);
  // A disabled button would drop the keyboard's focus.
  byId("edit-undo").ariaDisabled = String(!edits().canMove(false));
  byId("edit-redo").ariaDisabled = String(!edits().canMove(true));
  const next = waiting.shift();
  if (!next) {
    byId("play").ariaBusy = "false";
  } else if ("forward" in next) {
    restore(next.forward);
    send(undefined);
  } else {
    send(next);
  }
}

/**
 * @param {Gesture} gesture
 * @param {Reply & { input?: string, settings: object }} reply its input is the new text, if that has changed
 */
function apply({ control }, { input, settings, picture }) {
  const kind = control ? controls.kindOf(control) : "click";
  const after = { input: input ?? editor.text, settings: JSON.stringify(settings) };
  // Picking a tool is not an edit, and nor is a click that does nothing.
  if (!input && (kind === "choice" || picture === drawn)) {
    edits().amend(after);
  } else if (edits().add(after, kind === "slider" ? control : undefined) && input && control) {
    keep(editor.key);
  }
  write(`settings:${problem.id}`, after.settings);
  putText(after.input);
}

/** @param {Reply} reply */
function draw({ error, answer, proved, notes = [], limits = [], picture = "", undrawn, hint = "", ownAnswer, steps, ...rest }) {
  editor.mark([...(error ? [error] : []), ...limits]);
  byId("answer").textContent = answer || "–";
  byId("answer").className = proved ? "" : "faint";
  byId("answer").classList.toggle("long", (answer ?? "").split("\n").length > 2);
  const marks = [...(error ? [error] : []), ...limits].map(({ kind, line, text }) => {
    const note = notice(kind === "warning" && line > 0 ? word("at-line", line, text) : text, kind === "error" ? "bad" : "");
    note.classList.toggle("spoken", editor.shows(line));
    return note;
  });
  byId("notes").replaceChildren(...marks, ...notes.map((note) => notice(note)));
  byId("own").hidden = !ownAnswer;
  byId("own-answer").textContent = ownAnswer ?? "";
  byId("own-answer").className = ownAnswer === answer ? "good" : "alert";
  // While the input is half typed, the last picture stays, faded.
  byId("stage").classList.toggle("stale", Boolean(error));
  if (error) {
    return;
  }
  const editing = rest.controls !== undefined;
  byId("editing").hidden = !editing;
  drawn = picture;
  if (rest.controls && waiting.length === 0) {
    controls.show(rest.controls);
  }
  byId("hint").textContent = hint;
  board.show(rendered(editing ? picture : ""));
  byId("picture").replaceChildren(undrawn ? notice(undrawn) : "", rendered(editing ? "" : picture));
  byId("stepper").hidden = byId("step-forms").hidden = !steps;
  if (steps) {
    openSteps({ problem: problem.id, input: editor.text, ...steps });
  } else {
    byId("step-caption").replaceChildren();
    byId("step-body").replaceChildren();
  }
}

async function savePicture() {
  const [id, extension] = [problem.id, view() === "steps" ? "html" : "svg"];
  const body = new Blob([JSON.stringify({ input: editor.text, view: extension })]);
  const { picture, undrawn, error, notes } = await ask("play", { problem: id }, { body });
  if (!picture) {
    throw new Trouble(undrawn ?? error?.text ?? notes[0]);
  }
  download(`${id}.${extension}`, picture);
  if (id === problem.id) {
    byId("save-note").textContent = undrawn ?? "";
  }
}

// These are buttons, since the arrow keys are for the steps and would move on among radio buttons.
for (const button of drawings) {
  button.onclick = () => {
    rememberInTab("drawing", button.value);
    redraw();
  };
}
follow((key) => {
  if (key === `settings:${problem.id}` && !byId("play").hidden) {
    edits().amend(state());
    redraw();
  }
});
byId("edit-undo").onclick = () => undo(false);
byId("edit-redo").onclick = () => undo(true);
document.addEventListener("keydown", onKey);
versionsOnClick(byId("input-versions"), editor);
byId("example").onclick = () => load(example).catch(report);
byId("random").onclick = loadRandom;
copyOnClick(byId("copy"), () => editor.text);
byId("save-input").onclick = () => download(`${problem.id}.txt`, editor.text);
byId("save-picture").onclick = () => savePicture().catch(report);
