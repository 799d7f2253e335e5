// Owns the page's copy of the learner's attempts, and of what they add up to.
import { ask, reasonOf } from "./api.js";
import { make } from "./dom.js";
import { site, word } from "./site.js";

/**
 * @typedef {object} Attempt
 * @property {number} id
 * @property {number} time
 * @property {string} language
 * @property {string} format
 * @property {string} verdict
 * @property {Record<string, string>} [mistake]
 * @property {Record<string, string>} [rule] the sentence of the broken rule
 * @property {string} file
 */
/**
 * @typedef {object} Progress
 * @property {{ id: string, standing: string, attempts: Attempt[] }[]} problems the one that was tried last comes last
 * @property {{ name: Record<string, string>, times: number, problems: string[] }[]} habits
 * @property {{ problem: string, reason: Record<string, string> }[]} redo
 */

export const STANDINGS = ["solved", "tried", "untried"];

/** @type {Progress} */
export let progress = { problems: [], habits: [], redo: [] };
/**
 * Why the attempts could not be fetched even once. While it is set, no view may show the progress as empty.
 * @type {string | undefined}
 */
export let progressTrouble;
export let pastedName = "own";
let hasArrived = false;
/** @type {(() => void)[]} */
const watchers = [];

/** @param {() => void} watcher */
export function watchProgress(watcher) {
  watchers.push(watcher);
}

/** After the first successful fetch, a failure is ignored and the last copy stays. */
export async function refreshProgress() {
  const fetched = await ask("history", {}).catch((error) => {
    progressTrouble = hasArrived ? undefined : reasonOf(error);
  });
  if (fetched && (!hasArrived || JSON.stringify(fetched) !== JSON.stringify(progress))) {
    [progress, progressTrouble, hasArrived] = [fetched, undefined, true];
    watchers.forEach((watcher) => watcher());
  }
}

/** @param {string} name under which the attempts at the problem that is pasted now are kept */
export function namePasted(name) {
  if (name !== pastedName) {
    pastedName = name;
    watchers.forEach((watcher) => watcher());
  }
}

/** @param {string} problem */
export function attemptsOf(problem) {
  return progress.problems.find(({ id }) => id === problem)?.attempts ?? [];
}

/** @param {string} problem */
export function standingOf(problem) {
  return progress.problems.find(({ id }) => id === problem)?.standing ?? "untried";
}

/** @param {string} problem */
export function standingBadge(problem) {
  return make("span", { className: `badge ${standingOf(problem)}` }, word(`standing.${standingOf(problem)}`));
}

/** Returns a bar and its legend, which say how many of the catalogue's problems are solved, tried and untried. */
export function totals() {
  const counts = STANDINGS.map((standing) => site.problems.filter(({ id }) => standingOf(id) === standing).length);
  const parts = STANDINGS.map((standing, index) => {
    const part = make("span", { className: standing });
    part.style.flexGrow = String(counts[index]);
    return part;
  });
  const legend = STANDINGS.map((standing, index) =>
    make("span", { className: standing }, `${word(`standing.${standing}`)} `, make("b", {}, String(counts[index]))));
  return make("div", { className: "totals" }, make("div", { className: "meter", ariaHidden: "true" }, ...parts), make("p", {}, ...legend));
}
