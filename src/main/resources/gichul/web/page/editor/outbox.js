// The browser's copy of what the store has not confirmed yet. It is written at every change, so that nothing depends on
// the server being there, or on the tab living until the next save.
import { unlessRefused } from "../core/memory.js";

/**
 * @typedef {object} Unsent
 * @property {string} text
 * @property {number} base the revision from which it was edited
 * @property {string[]} kept earlier versions, the oldest first
 * @property {number} time
 */

/** The base that tells the store not to replace a text that it already has. */
const IMPORTED = -1;
const UNSENT = /^gichul:unsent:([^:]+):(.+)$/;
/** Version 0.1.0 kept the texts themselves in the browser, under these names. */
const RELEASED = /^gichul:((?:draft|input|settings):.+)$/;

const tab = crypto.randomUUID();
// The lock is held until the tab is gone, which tells the other tabs that its copies are theirs to send.
navigator.locks.request(tab, () => new Promise(() => {}));

/**
 * Returns the name of the copy, or nothing if the browser would not store it.
 * @param {string} key
 * @param {Unsent} unsent
 */
export function writeCopy(key, unsent) {
  return unlessRefused(() => {
    const name = `gichul:unsent:${tab}:${key}`;
    localStorage.setItem(name, JSON.stringify(unsent));
    return name;
  });
}

/** @param {string} name */
export function removeCopy(name) {
  unlessRefused(() => localStorage.removeItem(name));
}

/** Returns what closed tabs and version 0.1.0 left behind, the oldest first. */
export async function leftBehind() {
  const names = unlessRefused(() => Object.keys(localStorage)) ?? [];
  const found = await Promise.all(names.map(async (name) => {
    const [, owner, unsentKey] = UNSENT.exec(name) ?? [];
    const key = owner ? (await isGone(owner)) && unsentKey : RELEASED.exec(name)?.[1];
    const text = localStorage.getItem(name);
    if (!key || text === null) {
      return [];
    }
    /** @type {Unsent | undefined} */
    const unsent = owner ? unlessRefused(() => JSON.parse(text)) : { text, base: IMPORTED, kept: [], time: 0 };
    return unsent ? [{ name, key, ...unsent }] : [];
  }));
  return found.flat().sort((one, other) => one.time - other.time);
}

/**
 * Returns whether a tab is closed. It waits a moment, since after a reload the old page may still hold its lock.
 * @param {string} owner
 */
function isGone(owner) {
  return navigator.locks.request(owner, { signal: AbortSignal.timeout(1000) }, () => true).catch(() => false);
}
