import { ask } from "./api.js";
import { rendered } from "./dom.js";
import { language } from "./site.js";

/** @type {Map<string, string>} */
const fetched = new Map();

/**
 * Returns a fresh copy of a primer or of a problem's lesson, in the page's language.
 * @param {string} name
 */
export function lesson(name) {
  return article("lesson", name);
}

/** @param {string} name */
export function task(name) {
  return article("task", name);
}

/**
 * @param {string} route
 * @param {string} name
 */
async function article(route, name) {
  const key = `${route} ${name} ${language()}`;
  const html = fetched.get(key) ?? (await ask(route, { name })).html;
  fetched.set(key, html);
  return rendered(html);
}

/**
 * Returns a lesson's worked examples, each with the element that holds its picture.
 * @param {DocumentFragment} article
 */
export function examplesIn(article) {
  return [...article.querySelectorAll(".columns")].map((columns) => ({
    input: columns.querySelector("pre")?.textContent ?? "",
    picture: columns.nextElementSibling,
  }));
}

/**
 * Returns the example that the lesson goes through step by step, or else its first.
 * @param {DocumentFragment} article
 */
export function mainExample(article) {
  const examples = examplesIn(article);
  return examples.find(({ picture }) => picture?.matches("step-player")) ?? examples.at(0);
}
