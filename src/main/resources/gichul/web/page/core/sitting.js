// Owns the page's copy of the latest mock exam, and its clock. The clock is only the stored end, so nothing can stop it.
import { ask, reasonOf } from "./api.js";
import { byId } from "./dom.js";
import { word } from "./site.js";

/**
 * @typedef {object} Sitting
 * @property {number} id
 * @property {number} started
 * @property {number} ends
 * @property {string[]} problems
 * @property {Record<string, unknown>} results as the judge gave them, by problem
 */

const WARNING_MINUTES = 10;

/** @type {Sitting | undefined} */
export let sitting;
/** The watcher is told of every change, so that the views always agree about whether the exam is running. */
export let isRunning = false;
/**
 * Why the exam could not be fetched even once. While it is set, it is unknown whether one is running.
 * @type {string | undefined}
 */
export let sittingTrouble;
let hasArrived = false;
/** The key of what the learner was last told about the clock. */
let told = "";
let onTurn = () => {};
const otherTabs = new BroadcastChannel("gichul-exam");

/** @param {() => void} watcher hears when an exam starts or ends */
export function watchSitting(watcher) {
  onTurn = watcher;
}

/**
 * Returns whether the running exam holds back this problem's verdict, answers and lesson.
 * @param {string} problem
 */
export function isHeldBack(problem) {
  return isRunning && Boolean(sitting?.problems.includes(problem));
}

export async function refreshSitting() {
  const fetched = await ask("mock", {}).catch((error) => {
    sittingTrouble = hasArrived ? undefined : reasonOf(error);
  });
  if (fetched) {
    take(fetched);
  }
}

/** @param {number} count of problems */
export async function startSitting(count) {
  take(await ask("mock-start", { count: String(count) }));
  otherTabs.postMessage("started");
}

export async function handIn() {
  take(await ask("mock-end", { id: String(sitting?.id) }));
  otherTabs.postMessage("ended");
}

/**
 * Returns a length of time as hours, minutes and seconds.
 * @param {number} milliseconds
 */
export function clockText(milliseconds) {
  return new Date(Math.ceil(milliseconds / 1000) * 1000).toISOString().slice(12, 19);
}

/** @param {Sitting} fetched which has no id if there has been no exam */
function take(fetched) {
  const isNews = fetched.id !== sitting?.id || sittingTrouble !== undefined;
  [sitting, sittingTrouble, hasArrived] = [fetched.id ? fetched : undefined, undefined, true];
  tick(isNews);
}

function tick(isNews = false) {
  const left = Math.max(0, (sitting?.ends ?? 0) - Date.now());
  const isNearlyOver = left < WARNING_MINUTES * 60_000;
  for (const clock of document.querySelectorAll(".clock")) {
    clock.textContent = left > 0 ? clockText(left) : "";
    clock.classList.toggle("alert", isNearlyOver);
  }
  if (left > 0) {
    tell(isNearlyOver ? "mock.nearly-over" : "");
  } else if (isRunning) {
    tell("mock.ended");
  }
  if (isNews || isRunning !== left > 0) {
    isRunning = left > 0;
    onTurn();
  }
}

/**
 * Shows a notice about the clock once, above whichever view is shown, until the learner closes it.
 * @param {string} key of the words, or empty
 */
function tell(key) {
  if (key !== told) {
    told = key;
    byId("exam-notice").hidden = !key;
    Object.assign(byId("exam-news"), { textContent: key && word(key) }).dataset.word = key || "mock";
  }
}

byId("exam-notice-close").onclick = () => (byId("exam-notice").hidden = true);
setInterval(tick, 500);
otherTabs.onmessage = refreshSitting;
