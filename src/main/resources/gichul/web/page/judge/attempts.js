// A problem's attempts with their code, as Judge and History both list them.
import { ask, report } from "../core/api.js";
import { button, download, make } from "../core/dom.js";
import { recallParsed, rememberInTab } from "../core/memory.js";
import { attemptsOf, pastedName, refreshProgress } from "../core/progress.js";
import { go } from "../core/route.js";
import { language, problemNamed, timeText, word } from "../core/site.js";
import { isHeldBack } from "../core/sitting.js";
import { LANGUAGES } from "../editor/languages.js";
import { failureColumns } from "./first-failure.js";
import { chooseFormat, putCode } from "./workbench.js";

/** @typedef {import("../core/progress.js").Attempt} Attempt */

/**
 * The attempts whose code is shown. A list is built afresh whenever the history or the language changes.
 * @type {Set<number>}
 */
const opened = new Set(recallParsed("opened-attempts"));
/**
 * The attempts that were deleted in this tab, each with its problem. They keep their place in the list, with a way back.
 * @type {Map<number, { problem: string, time: number }>}
 */
const deleted = new Map();

/** Returns the problems with an attempt that can be brought back. */
export function problemsWithDeleted() {
  return [...deleted.values()].map(({ problem }) => problem);
}

/** @param {string} problem */
export function listAttempts(problem) {
  const attempts = attemptsOf(problem);
  const gone = [...deleted].filter(([id, was]) => was.problem === problem && !attempts.some((attempt) => attempt.id === id));
  const items = isHeldBack(problem) ? [] : [
    ...attempts.map((attempt) => ({ id: attempt.id, time: attempt.time, element: item(problem, attempt) })),
    ...gone.map(([id, { time }]) => ({ id, time, element: deletedItem(id, time) })),
  ].sort((one, other) => other.time - one.time || other.id - one.id);
  items.forEach(({ id, element }) => (element.dataset.attempt = String(id)));
  return items.length > 0
    ? make("div", { className: "attempts" }, ...items.map(({ element }) => element))
    : make("p", { className: "empty faint" }, word(isHeldBack(problem) ? "mock.held-back" : "attempts.none"));
}

/**
 * @param {number} id
 * @param {number} time
 */
function deletedItem(id, time) {
  const undo = button(word("attempts.undo"), () => change("undelete", id).catch(report), "undelete");
  return make("p", { className: "deleted" }, make("span", { className: "faint" }, word("attempts.deleted", timeText(time))), undo);
}

/**
 * The list is built afresh, so the focus is moved to the element that took the attempt's place.
 * @param {"delete" | "undelete"} route
 * @param {number} id
 */
async function change(route, id) {
  await ask(route, { id: String(id) });
  await refreshProgress();
  const controls = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(`[data-attempt="${id}"] > :is(summary, .undelete)`));
  [...controls].find((control) => control.checkVisibility())?.focus();
}

/**
 * @param {string} problem
 * @param {Attempt} attempt
 */
function item(problem, attempt) {
  const { verdict, mistake, time, format } = attempt;
  const facts = [LANGUAGES[attempt.language].name, ...(format === "exam" ? [word("exam")] : []), timeText(time)];
  const summary = make(
    "summary",
    {},
    make("b", { className: verdict === "AC" ? "good" : "alert" }, word(`verdict.${verdict}`)),
    make("span", {}, mistake?.[language()] ?? ""),
    make("small", { className: "faint" }, facts.join(" · ")),
  );
  const details = make("details", { open: opened.has(attempt.id) }, summary);
  const load = async () => {
    if (details.open && details.childElementCount === 1) {
      const { text, counterexample } = await ask("attempt", { id: String(attempt.id) });
      const listing = make("pre", { className: "listing cm-s-gichul", tabIndex: 0 });
      CodeMirror.runMode(text, LANGUAGES[attempt.language].mode, listing);
      const rule = attempt.rule ? make("p", {}, make("b", {}, word("attempts.rule")), ` ${attempt.rule[language()]}`) : "";
      if (details.childElementCount === 1) {
        details.append(actions(problem, attempt, text), rule, counterexample ? failureColumns(counterexample) : "", listing);
      }
    }
  };
  details.ontoggle = () => {
    opened[details.open ? "add" : "delete"](attempt.id);
    rememberInTab("opened-attempts", JSON.stringify([...opened]));
    load().catch(report);
  };
  return details;
}

/**
 * @param {string} problem
 * @param {Attempt} attempt
 * @param {string} text
 */
function actions(problem, attempt, text) {
  const place = problem === pastedName ? "own" : problem;
  const edit = async () => {
    await go(`#/judge/${place}`);
    putCode({ text, language: attempt.language }, word("attempts.opened", timeText(attempt.time)));
    chooseFormat(attempt.format === "exam");
  };
  const remove = () => {
    deleted.set(attempt.id, { problem, time: attempt.time });
    return change("delete", attempt.id);
  };
  return make(
    "p",
    { className: "actions" },
    problemNamed(place) ? button(word("attempts.edit"), () => edit().catch(report), "edit") : "",
    button(word("save-input"), () => download(attempt.file, text), "download"),
    button(word("attempts.delete"), () => remove().catch(report), "delete"),
    make("small", { className: "faint" }, word("attempts.delete-help")),
  );
}
