// The learner's choices, such as the language. A tab keeps its own, and a new tab starts from the latest of any tab.
// Where the browser refuses to store them, they last until a reload.

/** @type {Map<string, string | null>} */
const choices = new Map();

/**
 * Returns nothing where the browser refuses its storage, or has no room.
 * @template T
 * @param {() => T} use
 */
export function unlessRefused(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string} key */
export function recall(key) {
  if (!choices.has(key)) {
    const value = unlessRefused(() => sessionStorage.getItem(`gichul:${key}`) ?? localStorage.getItem(`gichul:${key}`));
    // An empty value is stored too. Otherwise a reload would pick up a choice that another tab made later.
    rememberInTab(key, value ?? "");
  }
  return choices.get(key) || null;
}

/**
 * Returns what {@link rememberInTab} kept as JSON.
 * @param {string} key
 */
export function recallParsed(key) {
  return JSON.parse(recall(key) ?? "null") ?? undefined;
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  rememberInTab(key, value);
  unlessRefused(() => localStorage.setItem(`gichul:${key}`, value));
}

/**
 * @param {string} key
 * @param {string} value
 */
export function rememberInTab(key, value) {
  choices.set(key, value);
  unlessRefused(() => sessionStorage.setItem(`gichul:${key}`, value));
}
