// The Task panel. It owns the reader's place in each problem's task.
import { askWith } from "../core/api.js";
import { byId, notice } from "../core/dom.js";
import { ownTask } from "../core/lessons.js";
import { recallParsed, rememberInTab } from "../core/memory.js";
import { language, word } from "../core/site.js";
import { isHeldBack } from "../core/sitting.js";
import { placeIn, returnTo } from "../learn/place.js";
import { solutionLanguage, studyOf } from "../learn/study.js";
import { showPasted } from "./pasted.js";

const [panel, text] = [byId("task-panel"), byId("task-text")];
let shown = { problem: "", language: "", heldBack: false, exam: false, solution: "" };
/** Whether the text in the panel is that of `shown`. */
let isLoaded = false;
/** Whether the panel has been scrolled to the reader's place since it was last hidden or filled. */
let isSettled = false;

/** @param {import("./workbench.js").Work} work */
export async function showTask({ problem, exam, language: inEditor }) {
  const solution = solutionLanguage(problem, inEditor);
  const wanted = { problem: problem.id, language: language(), heldBack: isHeldBack(problem.id), exam, solution };
  if (JSON.stringify(wanted) === JSON.stringify(shown)) {
    return;
  }
  leaveTask();
  if (shown.problem !== problem.id || wanted.heldBack) {
    text.replaceChildren();
  }
  [shown, isLoaded] = [wanted, false];
  byId("pasted").hidden = problem.own !== "pasted";
  if (problem.own === "pasted") {
    showPasted();
    return;
  }
  try {
    const study = problem.own
      ? ownTask(await askWith("own-task", { problem: problem.id }, "{}"))
      : await studyOf(problem, solution, place()?.opened ?? []);
    if (shown === wanted) {
      if (exam && !problem.countsItsCases) {
        putInTheExamsFormat(study);
      }
      text.replaceChildren(study);
      isLoaded = true;
      settleTask();
    }
  } catch (error) {
    // This makes `shown` differ from every request, so the next visit fetches the task again.
    shown = { ...shown, language: "" };
    throw error;
  }
}

/** Goes back to the reader's place, which can be done only while the panel is in view. */
export function settleTask() {
  if (!panel.checkVisibility()) {
    isSettled = false;
  } else if (isLoaded && !isSettled) {
    returnTo(place(), text, panel);
    isSettled = true;
  }
}

export function leaveTask() {
  notePlace();
  isSettled = false;
}

/** @returns {import("../learn/place.js").Place | undefined} */
function place() {
  return recallParsed(`place:task:${shown.problem}`);
}

function notePlace() {
  if (isSettled && panel.checkVisibility()) {
    rememberInTab(`place:task:${shown.problem}`, JSON.stringify(placeIn(text, panel)));
  }
}

/**
 * Adds T and "#t" to the task's layout and its examples. The lesson below it stays as it is.
 * @param {HTMLElement} study
 */
function putInTheExamsFormat(study) {
  const task = study.querySelector(":scope > article") ?? study;
  for (const heading of task.querySelectorAll(":scope > h2")) {
    for (const part of ["input", "output"].filter((one) => heading.textContent === word(`task.${one}`))) {
      heading.after(notice(word(`task.exam-${part}`)));
    }
  }
  for (const columns of task.querySelectorAll(".columns")) {
    const [input, output] = columns.querySelectorAll("pre");
    input?.prepend("1\n");
    output?.replaceChildren(`#1 ${output.textContent.trim().replaceAll("\n", " ")}`);
  }
}

// The panel loses its scroll when another takes its place, so the place is noted as it changes.
for (const type of ["scroll", "toggle", "input", "click", "keyup"]) {
  panel.addEventListener(type, () => setTimeout(notePlace), true);
}
