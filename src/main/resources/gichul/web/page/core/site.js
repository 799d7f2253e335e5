import { recall, remember } from "./memory.js";

/** @typedef {"en" | "ko"} Language */
/** @typedef {{ id: string, title: Record<Language, string> }} Primer */
/** @typedef {Primer & { number: number, otherNames: string[], editable: boolean, countsItsCases: boolean } & Study} Listed */
/** @typedef {Primer & Partial<Listed> & { own?: "folder" | "pasted", hasNoStarter?: boolean }} Problem */
/** @typedef {{ year: number, techniques: string[], solutions: string[], stage: string, order: number }} Study */

/**
 * @typedef {object} Site
 * @property {number} maxBytes the most that a request may hold
 * @property {Record<Language, Record<string, string>>} words
 * @property {Listed[]} problems the catalogue, the newest first
 * @property {Primer[]} primers
 */

/** @type {Site} */
export const site = await (await fetch("/site.json")).json();

/**
 * The learner's own problems. Their names are private, so they come only with the token.
 * @type {Problem[]}
 */
export const ownProblems = [];

/** @returns {Language} */
export function language() {
  const wanted = [recall("language") ?? "", ...navigator.languages].find((name) => /^(ko|en)\b/.test(name));
  return wanted?.startsWith("ko") ? "ko" : "en";
}

export function switchLanguage() {
  remember("language", language() === "ko" ? "en" : "ko");
}

/**
 * @param {string} key in the bundles web/page
 * @param {...(string | number)} values for {0}, {1} and so on
 */
export function word(key, ...values) {
  return site.words[language()][key].replace(/\{(\d)\}/g, (_, index) => String(values[Number(index)]));
}

/** @param {number} time in milliseconds since 1970 */
export function timeText(time) {
  return new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
}

/**
 * @param {string | null | undefined} name an id, or a listed problem's number or title
 * @returns {Problem | undefined}
 */
export function problemNamed(name) {
  return ownProblems.find(({ id }) => id === name)
    ?? site.problems.find(({ id, number, title }) => [id, String(number), title.en, title.ko].includes(name ?? ""));
}

/** Fills in the text of the elements with `data-word`, and the accessible name of those with `data-label`. */
export function translate() {
  document.documentElement.lang = language();
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = word(element.getAttribute("data-word") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = word(element.getAttribute("data-label") ?? "");
    element.setAttribute(element.matches("button, label") ? "title" : "aria-label", label);
  }
}
