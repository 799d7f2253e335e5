// Owns the code editor and the choices above it: which problem's draft is open, in which language and format.
import { askWith, report } from "../core/api.js";
import { button, byId, field } from "../core/dom.js";
import { recall, remember, rememberInTab } from "../core/memory.js";
import { attemptsOf } from "../core/progress.js";
import { site, word } from "../core/site.js";
import { follow, latestOf, textOf, write } from "../editor/drafts.js";
import { Editor } from "../editor/editor.js";
import { finding, FINDING_KEYS } from "../editor/finding.js";
import { adopt, INDENTING_KEYS } from "../editor/indentation.js";
import { areKin, draftLanguage, languageOptions, LANGUAGES, likelyLanguage } from "../editor/languages.js";
import { showVersions } from "../editor/versions.js";
import { draftKey, draftLanguages, keyOf } from "./keys.js";
import { pastedParts, watchPasted } from "./pasted.js";

/** @typedef {import("./keys.js").Subject} Subject */
/** @typedef {Subject & { key: string, language: string, exam: boolean, text: string, name: string, pasted?: object }} Work */

/** Tab indents, so Escape has to be the way out for the keyboard. */
const extraKeys = { ...INDENTING_KEYS, ...FINDING_KEYS, Esc: () => byId(subject.mock ? "run" : "submit").focus() };
export const editor = new Editor(byId("code"), byId("code-note"), { indentUnit: 4, matchBrackets: true, extraKeys }, onEdit);

/** @type {Subject} */
let subject = { problem: site.problems[0] };
let language = "cpp";
/** The file that was last opened. Its name is used for as long as the text is the same. */
let opened = { name: "", text: "" };
/** The text that the last paste replaced. It is put back if the pasted code is moved to another language's draft. */
let beforePaste = { key: "", text: "" };
let onChange = () => {};

/** @param {() => void} listener hears of every change to the code, its language or its format */
export function watchWork(listener) {
  onChange = listener;
}

/** @returns {Work} */
export function work() {
  const { text, key } = editor;
  const name = opened.text === text && opened.name ? opened.name : LANGUAGES[language].file;
  const pasted = subject.problem.own === "pasted" ? pastedParts() : undefined;
  return { ...subject, key, language, exam: isInTheExamsFormat(), text, name, pasted };
}

/** A draft for which no format has been chosen has that of its latest attempt. */
function isInTheExamsFormat() {
  const attempts = attemptsOf(subject.problem.id).filter((attempt) => draftLanguage(attempt.language) === draftLanguage(language));
  return Boolean(subject.mock) || (textOf(draftKey(subject, language, "format")) ?? attempts.at(-1)?.format) === "exam";
}

/**
 * Returns whether a result for the one may not hold for the other.
 * @param {Work} one
 * @param {Work} other
 */
export function differ(one, other) {
  return one.text !== other.text || one.language !== other.language || one.exam !== other.exam
    || JSON.stringify(one.pasted) !== JSON.stringify(other.pasted);
}

/**
 * Returns the language that was last used for a problem, so that its code is never hidden behind another's empty draft.
 * @param {Subject} of
 */
export function languageOf(of) {
  const usual = recall("code-language") ?? "";
  const keys = draftLanguages().map((id) => draftKey(of, id));
  // An exam may be handed in from any tab, so its choice is stored with its drafts.
  const chosen = of.mock ? textOf(keyOf(of, "language")) : recall(keyOf(of, "language"));
  const written = textOf(draftKey(of, usual))?.trim() ? usual : latestOf(keys)?.split(":").at(-1);
  return [chosen, written, usual].find((id) => id && Object.hasOwn(LANGUAGES, id)) ?? "cpp";
}

/**
 * @param {Subject} chosen
 * @param {string} [handedIn] the language to start with, if the exam is over and its drafts can only be read
 */
export function openWorkbench(chosen, handedIn) {
  subject = chosen;
  editor.view.setOption("readOnly", handedIn !== undefined);
  editor.view.setOption("placeholder", word("code.placeholder"));
  for (const id of ["starter", "open", "code-versions"]) {
    field(id).disabled = handedIn !== undefined;
  }
  field("exam").disabled = Boolean(subject.mock);
  openDraft(handedIn ?? languageOf(subject));
}

/** @param {boolean} exam */
export function chooseFormat(exam) {
  write(draftKey(subject, language, "format"), exam ? "exam" : "single");
  field("exam").checked = exam;
  onChange();
}

/**
 * Puts code into the editor, in its own language if that is known. What it replaces can be brought back.
 * @param {{ text: string, language?: string, name?: string }} code
 * @param {string} why
 */
export function putCode({ text, language: known, name = "" }, why) {
  const likely = likelyLanguage(text) ?? language;
  const wanted = known ?? (areKin(likely, language) ? language : likely === "c" ? "cpp" : likely);
  // A Python file leaves PyPy chosen.
  chooseLanguage(name && wanted === "python" && language === "pypy" ? language : wanted);
  opened = { name, text };
  editor.fill(text, why);
}

/** @param {string} id */
function openDraft(id) {
  language = id;
  rememberInTab(keyOf(subject, "language"), id);
  field("code-language").value = id;
  byId("starter").hidden = !LANGUAGES[id].starter || Boolean(subject.problem.hasNoStarter);
  editor.open(draftKey(subject, id), word("code"), LANGUAGES[id].mode);
  adopt(editor.view);
  field("exam").checked = work().exam;
  onChange();
}

/** @param {string} id */
function chooseLanguage(id) {
  remember("code-language", id);
  if (subject.mock) {
    write(keyOf(subject, "language"), id);
  }
  openDraft(id);
}

/**
 * Each language has a draft of its own. The code goes along if it is in the new language, or may be and replaces nothing.
 * @param {string} id
 */
function switchLanguage(id) {
  if (editor.view.isReadOnly()) {
    openDraft(id);
  } else if (draftLanguage(id) === draftLanguage(language)) {
    chooseLanguage(id);
  } else {
    switchDraft(id);
  }
}

/** @param {string} id */
function switchDraft(id) {
  const { text, key, exam } = work();
  const [from, likely] = [language, likelyLanguage(text)];
  const isFree = !textOf(draftKey(subject, id))?.trim();
  const misplaced = likely !== undefined && areKin(likely, id) && !areKin(likely, from);
  const moves = text.trim() && (misplaced || (isFree && (likely === undefined || areKin(likely, id))));
  chooseLanguage(id);
  if (moves) {
    editor.fill(text, word("moved", LANGUAGES[id].name));
    chooseFormat(exam);
    write(key, misplaced && beforePaste.key === key ? beforePaste.text : "");
  } else if (text.trim()) {
    const bring = () => editor.fill(text, word("moved", LANGUAGES[id].name));
    editor.note(word("draft-kept", LANGUAGES[from].name), button(word("bring-here"), bring));
  }
}

/** @param {string | undefined} origin */
function onEdit(origin) {
  const likely = origin === "paste" ? likelyLanguage(editor.text) : undefined;
  if (likely && !areKin(likely, language)) {
    // C++ also takes nearly any C, and many a C++ program includes only C's headers.
    const id = likely === "c" ? "cpp" : likely;
    editor.note(word("looks-like", LANGUAGES[id].name), button(word("move-to", LANGUAGES[id].name), () => {
      switchLanguage(id);
      editor.view.focus();
    }));
  }
  if (origin !== "+input" && origin !== "+delete") {
    adopt(editor.view);
  }
  if (subject.mock && origin !== "follow") {
    write(keyOf(subject, "language"), language);
  }
  onChange();
}

async function useStarter() {
  const { key, problem, exam, pasted } = work();
  const query = { problem: problem.id, language: LANGUAGES[language].starter ?? "", exam: String(exam) };
  const { text } = await askWith("starter", query, JSON.stringify({ pasted }));
  if (key === editor.key) {
    editor.fill(text, word("starter-filled"));
    write(draftKey(subject, language, "starter"), editor.text);
    editor.view.focus();
  }
}

watchPasted(() => onChange());
follow((key) => {
  if (key === draftKey(subject, language, "format")) {
    field("exam").checked = work().exam;
    onChange();
  }
});
editor.view.on("beforeChange", (_, { origin }) => {
  if (origin === "paste") {
    const { key, text } = editor;
    // Code that was itself in another language is not this draft's own.
    beforePaste = { key, text: areKin(likelyLanguage(text) ?? language, language) ? text : "" };
  }
});
byId("code-language").append(...languageOptions());
byId("code-language").onchange = () => switchLanguage(field("code-language").value);
byId("exam").onchange = () => chooseFormat(field("exam").checked);
byId("code-find").onclick = () => finding("findPersistent")(editor.view);
byId("starter").onclick = () => useStarter().catch(report);
byId("code-versions").onclick = () => showVersions(
  Object.fromEntries(Object.entries(LANGUAGES).map(([id, { name }]) => [keyOf(subject, "draft", id), name])),
  (text, key) => putCode({ text, language: key.split(":").at(-1) }, word("restored")),
).catch(report);
