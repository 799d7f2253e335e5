// Owns every text that the learner edits, by its key, and keeps it in step with the store and with the other tabs.
import { ask, askWith, reasonOf, Trouble } from "../core/api.js";
import { byId } from "../core/dom.js";
import { word } from "../core/site.js";
import { leftBehind, removeCopy, writeCopy } from "./outbox.js";

/**
 * @typedef {object} State
 * @property {boolean} unsent whether the store lacks the text or one of the kept versions
 * @property {Set<string>} copies the names under which the browser holds it meanwhile
 * @property {boolean} [uncopied] whether the browser refused the latest copy
 */
/** @typedef {import("./outbox.js").Unsent & State} Draft */
/** @typedef {{ key: string, revision: number, text: string }} Stored */

const SAVE_MILLISECONDS = 250;
const RETRY_MILLISECONDS = 4000;

/** @type {Map<string, Draft>} */
const drafts = new Map();
/** @type {((key: string, clashed: boolean) => void)[]} */
const followers = [];
const otherTabs = new BroadcastChannel("gichul-drafts");
/** The store's latest revision that this tab has fetched. */
let seen = 0;
let syncing = Promise.resolve();
/** @type {number | undefined} */
let timer;

/** @param {string} key */
export function textOf(key) {
  return drafts.get(key)?.text;
}

export function allKeys() {
  return [...drafts.keys()];
}

/**
 * Returns the key of the text that was edited last, among those that are not blank.
 * @param {string[]} keys
 */
export function latestOf(keys) {
  /** @type {(key: string) => number} */
  const age = (key) => (draftAt(key).unsent ? draftAt(key).time : 0) + draftAt(key).base;
  return keys.filter((key) => textOf(key)?.trim()).sort((one, other) => age(one) - age(other)).at(-1);
}

/**
 * @param {string} key
 * @param {string} text
 */
export function write(key, text) {
  if (textOf(key) !== text) {
    draftAt(key).text = text;
    changed(key);
  }
}

/**
 * Sets a text aside among a draft's earlier versions.
 * @param {string} key
 */
export function keep(key, text = textOf(key) ?? "") {
  if (text.trim() && draftAt(key).kept.at(-1) !== text) {
    draftAt(key).kept.push(text);
    changed(key);
  }
}

/**
 * Returns the earlier versions that have not reached the store, the newest first.
 * @param {string} key
 */
export function keptInBrowser(key) {
  return [...(drafts.get(key)?.kept ?? [])].reverse();
}

/** @param {(key: string, clashed: boolean) => void} follower hears that a text was changed elsewhere */
export function follow(follower) {
  followers.push(follower);
}

/** Takes over what earlier tabs left unsent, and fetches the rest. */
export async function openDrafts() {
  for (const { name, key, ...unsent } of await leftBehind()) {
    const earlier = drafts.get(key);
    const kept = [...(earlier ? [...earlier.kept, earlier.text] : []), ...unsent.kept].filter((text) => text.trim());
    drafts.set(key, { ...unsent, kept, unsent: true, copies: new Set([...(earlier?.copies ?? []), name]) });
  }
  await sync();
}

/** Sends and fetches, after whatever is under way. Trouble is shown on the page, and never thrown. */
export function sync() {
  clearTimeout(timer);
  timer = undefined;
  syncing = syncing.then(sendAndFetch, sendAndFetch);
  return syncing;
}

/** @param {string} key */
function draftAt(key) {
  const draft = drafts.get(key) ?? { text: "", base: 0, kept: [], time: 0, unsent: false, copies: new Set() };
  drafts.set(key, draft);
  return draft;
}

/** @param {string} key */
function changed(key) {
  Object.assign(draftAt(key), { unsent: true, time: Date.now() });
  updateCopies(key);
  timer ??= setTimeout(sync, SAVE_MILLISECONDS);
}

/**
 * Updates the browser's copy of a draft. An older copy is removed only once the store or a newer copy has its text.
 * @param {string} key
 */
function updateCopies(key) {
  const draft = draftAt(key);
  const { text, base, kept, time } = draft;
  const copy = draft.unsent ? writeCopy(key, { text, base, kept, time }) : undefined;
  draft.uncopied = draft.unsent && !copy;
  if (!draft.uncopied) {
    [...draft.copies].filter((name) => name !== copy).forEach(removeCopy);
    draft.copies = new Set(copy ? [copy] : []);
  }
}

async function sendAndFetch() {
  /** @type {unknown} */
  let failure;
  const unsent = [...drafts].filter(([, draft]) => draft.unsent);
  for (const [key, draft] of unsent) {
    await send(key, draft).catch((error) => (failure = error));
  }
  if (unsent.some(([, draft]) => !draft.unsent)) {
    otherTabs.postMessage("saved");
  }
  await fetchChanges().catch((error) => (failure ??= error));
  showTrouble(failure);
  if (failure && unsent.length > 0) {
    timer ??= setTimeout(sync, RETRY_MILLISECONDS);
  }
}

/**
 * @param {string} key
 * @param {Draft} draft
 */
async function send(key, draft) {
  const { text, base } = draft;
  for (const version of [...draft.kept]) {
    await askWith("keep", { key }, version);
    draft.kept.shift();
  }
  /** @type {{ draft: Stored, clashed: boolean }} */
  const { draft: stored, clashed } = await askWith("save", { key, base: String(base) }, text);
  const untouched = draft.text === text;
  if (untouched || stored.text === text) {
    draft.base = stored.revision;
  }
  draft.text = untouched ? stored.text : draft.text;
  draft.unsent = !untouched || draft.kept.length > 0;
  updateCopies(key);
  if (clashed || stored.text !== text) {
    followers.forEach((follower) => follower(key, clashed));
  }
}

/** A draft with unsent changes is left alone. Its next save makes the store keep both texts. */
async function fetchChanges() {
  /** @type {Stored[]} */
  const changes = await ask("drafts", { since: String(seen) });
  for (const { key, revision, text } of changes) {
    seen = revision;
    const draft = draftAt(key);
    if (!draft.unsent && draft.base !== revision) {
      Object.assign(draft, { text, base: revision });
      followers.forEach((follower) => follower(key, false));
    }
  }
}

/** @param {unknown} failure */
function showTrouble(failure) {
  const unsent = [...drafts.values()].filter((draft) => draft.unsent);
  const matters = failure && (unsent.length > 0 || (failure instanceof Trouble && failure.isTheMachines));
  const fate = unsent.some((draft) => draft.uncopied) ? "unsaved" : "saved-in-browser";
  byId("store-trouble").hidden = !matters;
  byId("store-trouble").textContent = matters ? word(fate, reasonOf(failure) ?? "") : "";
}

otherTabs.onmessage = sync;
// A tab on another port hears no message, so a tab also asks whenever the learner comes back to it.
addEventListener("focus", sync);
document.addEventListener("visibilitychange", sync);
addEventListener("beforeunload", (event) => {
  if ([...drafts.values()].some((draft) => draft.uncopied)) {
    event.preventDefault();
  }
});
