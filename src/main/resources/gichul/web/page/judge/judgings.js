// Owns the latest judging of each problem. After a reload, the store has it.
import { ask, reasonOf } from "../core/api.js";
import { refreshProgress } from "../core/progress.js";
import { sitting } from "../core/sitting.js";
import { LANGUAGES } from "../editor/languages.js";
import { answerTo } from "./answers.js";
import { perform } from "./jobs.js";
import { draftKey, keyOf } from "./keys.js";
import { pastedParts } from "./pasted.js";

/**
 * @typedef {object} Result
 * @property {string} verdict
 * @property {string} [diagnosis]
 * @property {boolean} invitesASearch
 * @property {string} [input] the whole counterexample
 * @property {string} [play] its pictured case, unless it is too long for an editor
 * @property {Record<string, string>} [unrecorded] why the attempt could not be stored
 * @property {Record<string, { html: string, marks: import("../editor/editor.js").Mark[] }>} shown in each language
 */
/** @typedef {import("./jobs.js").Job<Result>} Job */
/** @typedef {Job & { search?: Job }} Judging its search is the latest one for a fix, on the same code */
/** @typedef {import("./keys.js").Subject} Subject */

/** @type {Map<string, Judging>} */
const judgings = new Map();
/** @type {(() => void)[]} */
const watchers = [];

/** @param {() => void} watcher */
export function watchJudgings(watcher) {
  watchers.push(watcher);
}

/** @param {Subject} subject */
export function judgingOf(subject) {
  return judgings.get(keyOf(subject, "judging"));
}

/**
 * Returns what the store holds for a problem of the latest mock exam.
 * @param {string} problem
 */
export function examResultOf(problem) {
  return /** @type {Result | undefined} */ (sitting?.results[problem]);
}

/**
 * Fetches a problem's latest result, unless this tab has one.
 * @param {Subject} subject
 */
export async function recallJudging(subject) {
  const stored = judgingOf(subject) ? undefined : await storedJudging(subject);
  if (stored && !judgingOf(subject)) {
    judgings.set(keyOf(subject, "judging"), stored);
    tell();
  }
}

/**
 * @param {Subject} subject
 * @returns {Promise<Judging | undefined>}
 */
async function storedJudging(subject) {
  if (subject.mock) {
    const [work, result] = [answerTo(subject), examResultOf(subject.problem.id)];
    return work && result && { work, result };
  }
  const { language, format, code, json } = await ask("result", { problem: subject.problem.id }).catch((error) => ({ trouble: reasonOf(error) }));
  const pasted = subject.problem.own === "pasted" ? pastedParts() : undefined;
  return json && {
    work: { ...subject, key: draftKey(subject, language), language, exam: format === "exam", text: code, name: LANGUAGES[language].file, pasted },
    result: JSON.parse(json),
  };
}

/**
 * Judges, unless that problem is being judged already.
 * @param {import("./workbench.js").Work} work
 */
export async function judge(work) {
  if (!judgingOf(work)?.running) {
    judgingOf(work)?.search?.running?.abort();
    const judging = { work };
    judgings.set(keyOf(work, "judging"), judging);
    await send(judging, false);
    await refreshProgress();
  }
}

/**
 * Searches the code that was judged for a small edit. The result stays until the search has a fuller one.
 * @param {Judging} judging
 */
export async function searchForAFix(judging) {
  if (!judging.search?.running) {
    /** @type {Job} */
    const search = { work: judging.work };
    judging.search = search;
    await send(search, true);
    // A program that fails only now and then may pass during the search. The earlier failure still stands.
    if (search.result && search.result.verdict !== "AC") {
      judging.result = search.result;
      tell();
    }
  }
}

/**
 * @param {Job} job
 * @param {boolean} fix
 */
function send(job, fix) {
  const { mock, pasted, text } = job.work;
  const query = { fix: String(fix), ...(mock ? { mock: String(mock) } : {}) };
  return perform(job, { route: "judge", body: pasted ? JSON.stringify({ code: text, pasted }) : text, query }, tell);
}

function tell() {
  watchers.forEach((watcher) => watcher());
}
