// Owns the two texts of the pasted problem: a right program and a description of the input.
import { askWith, decode, reasonOf } from "../core/api.js";
import { byId, field, notice } from "../core/dom.js";
import { ownTask } from "../core/lessons.js";
import { namePasted } from "../core/progress.js";
import { word } from "../core/site.js";
import { follow, textOf, write } from "../editor/drafts.js";
import { Editor } from "../editor/editor.js";
import { FINDING_KEYS } from "../editor/finding.js";
import { INDENTING_KEYS } from "../editor/indentation.js";
import { areKin, languageOptions, LANGUAGES, likelyLanguage } from "../editor/languages.js";
import { versionsOnClick } from "../editor/versions.js";

const [REFERENCE, LANGUAGE, DESCRIPTION] = ["reference:own", "reference-language:own", "description:own"];
const PAUSE_MILLISECONDS = 400;

const extraKeys = { ...INDENTING_KEYS, ...FINDING_KEYS, Esc: () => byId("description-versions").focus() };
const reference = new Editor(byId("reference"), byId("reference-note"), { extraKeys }, onReferenceEdit);
const description = new Editor(byId("description"), byId("description-note"), { extraKeys: { Tab: false, "Shift-Tab": false } }, () => {
  clearTimeout(timer);
  timer = setTimeout(explainDescription, PAUSE_MILLISECONDS);
  onChange();
});
/** @type {number | undefined} */
let timer;
/** @type {number | undefined} */
let namingTimer;
let onChange = () => {};

/** @param {() => void} watcher */
export function watchPasted(watcher) {
  onChange = watcher;
}

/** Returns the problem as the server takes it. */
export function pastedParts() {
  const id = referenceLanguage();
  const file = LANGUAGES[id].file.replace(/^\w+/, "correct");
  return { reference: textOf(REFERENCE) ?? "", file, language: id, description: textOf(DESCRIPTION) ?? "" };
}

/** Says what code is judged against, which may have been pasted long ago for another problem. */
export function pastedInForce() {
  const { reference: code, language, description: text } = pastedParts();
  return code.trim() ? word("own.in-force", LANGUAGES[language].name, code.trimEnd().split("\n").length, text.trim().split("\n")[0]) : "";
}

export function showPasted() {
  reference.view.setOption("placeholder", word("own.reference.placeholder"));
  description.view.setOption("placeholder", `${word("own.such-as")}\nline N 1..50, M 1..50\ngrid land N M: 0..1`);
  reference.open(REFERENCE, word("own.reference"));
  description.open(DESCRIPTION, word("own.description"));
  showLanguage();
  explainDescription();
  findName();
}

/** An editor that was hidden cannot have measured its text. */
export function refreshPasted() {
  reference.view.refresh();
  description.view.refresh();
}

/**
 * Opens a file as the description or the right program. The editor that it was dropped on decides, or else the ending
 * of its name.
 * @param {File} file
 * @param {Element} target
 */
export async function openPart(file, target) {
  const { text, language } = await decode(file);
  const isDescription = target.closest("#description") || (!language && !target.closest("#reference"));
  if (!isDescription) {
    chooseLanguage(language ?? likelyLanguage(text));
  }
  (isDescription ? description : reference).fill(text, word("opened", file.name));
}

function referenceLanguage() {
  const id = textOf(LANGUAGE) ?? "";
  return Object.hasOwn(LANGUAGES, id) ? id : "cpp";
}

/** @param {string | undefined} id */
function chooseLanguage(id) {
  write(LANGUAGE, id ?? referenceLanguage());
  showLanguage();
}

function showLanguage() {
  field("reference-language").value = referenceLanguage();
  byId("reference-file").textContent = pastedParts().file;
  reference.view.setOption("mode", LANGUAGES[referenceLanguage()].mode);
  onChange();
}

/** @param {string | undefined} origin */
function onReferenceEdit(origin) {
  const likely = origin === "paste" || origin === "replace" ? likelyLanguage(reference.text) : undefined;
  if (likely && !areKin(likely, referenceLanguage())) {
    chooseLanguage(likely === "c" ? "cpp" : likely);
  }
  clearTimeout(namingTimer);
  namingTimer = setTimeout(findName, PAUSE_MILLISECONDS);
  onChange();
}

/** Each right program makes another problem, with attempts of its own. If the server is away, the list stays as it was. */
async function findName() {
  const pasted = { ...pastedParts(), description: "" };
  const reply = await askWith("own-name", { problem: "own" }, JSON.stringify({ pasted })).catch((error) => void reasonOf(error));
  if (reply && pasted.reference === pastedParts().reference) {
    namePasted(reply.text);
  }
}

/** Shows how gichul reads the description, or why it cannot. */
async function explainDescription() {
  const { text } = description;
  const reading = text.trim()
    ? await askWith("own-task", { problem: "own" }, JSON.stringify({ pasted: { description: text } }))
      .then(ownTask, (error) => notice(reasonOf(error) ?? "", "bad"))
    : "";
  if (text === description.text) {
    byId("description-reading").replaceChildren(reading);
  }
}

follow((key) => key === LANGUAGE && showLanguage());
follow((key) => key === REFERENCE && findName());
byId("reference-language").append(...languageOptions());
byId("reference-language").onchange = () => chooseLanguage(field("reference-language").value);
for (const [id, editor] of Object.entries({ reference, description })) {
  versionsOnClick(byId(`${id}-versions`), editor);
}
