// Starts the page, and shows the view that the address names.
import { ask, reasonOf, report, Trouble } from "./core/api.js";
import { byId, field, make } from "./core/dom.js";
import { recall, remember } from "./core/memory.js";
import { progressTrouble, refreshProgress, standingOf, watchProgress } from "./core/progress.js";
import { lastProblem, rememberProblem, route } from "./core/route.js";
import { language, ownProblems, site, switchLanguage, translate, word } from "./core/site.js";
import { isRunning, refreshSitting, sitting, sittingTrouble, watchSitting } from "./core/sitting.js";
import { titleOf } from "./core/titles.js";
import { openDrafts } from "./editor/drafts.js";
import { callOff, openInput, showPlay } from "./play/play.js";
import { leaveHome, showHome } from "./learn/home.js";
import { leaveLesson, showLesson } from "./learn/learn.js";
import { openSource } from "./judge/files.js";
import { showJudge } from "./judge/judge.js";
import { openPart } from "./judge/pasted.js";
import { openRunInput } from "./judge/run.js";
import { leaveTask } from "./judge/task.js";
import { upgradeDrafts } from "./judge/upgrade.js";
import { languageOf } from "./judge/workbench.js";
import { leaveHistory, showHistory } from "./practice/history.js";
import { judgeAnswers, showMock } from "./practice/mock.js";

const SECTIONS = ["home", "learn", "play", "judge", "mock", "history", "held-back"];

function leave() {
  leaveHome();
  leaveLesson();
  leaveTask();
  leaveHistory();
  callOff();
}

function show() {
  const { view, section, problem, subject, mock, unknown } = route();
  // The browser's entry for this address is marked, so that Back, a reload and a change of language keep the place.
  const returning = history.state?.visited === true;
  leave();
  // Judge's address for a problem of the running exam would lead to an empty practice draft when the exam ends.
  history.replaceState({ visited: true }, "", mock ? `#/exam/${problem.id}` : undefined);
  if (subject === problem && !mock) {
    rememberProblem(problem);
  }
  translate();
  document.title = [subject?.title[language()], section === "home" ? "" : word(view === "exam" ? "mock" : view), "gichul"].filter(Boolean).join(" · ");
  byId("trouble").hidden = true;
  // If the store cannot be read, these two views are hidden, since they would look as if there were no history.
  const trouble = section === "history" ? progressTrouble : section === "mock" ? sittingTrouble : undefined;
  SECTIONS.forEach((id) => (byId(id).hidden = id !== section || trouble !== undefined));
  for (const link of byId("views").querySelectorAll("a")) {
    const { view: to = "" } = link.dataset;
    link.href = to === "play" || to === "judge" ? `#/${to}/${lastProblem(to).id}` : `#/${to}`;
    link.ariaCurrent = to === view ? "page" : null;
  }
  showHeading();
  if (!returning) {
    scrollTo(0, 0);
  }
  if (trouble) {
    report(new Trouble(trouble));
  } else if (section === "home") {
    showHome(returning);
  } else if (section === "learn" && subject) {
    showLesson(subject.id, returning, languageOf({ problem: subject })).catch(report);
  } else if (section === "play") {
    showPlay(problem).catch(report);
  } else if (section === "judge") {
    showJudge({ problem, mock });
    if (mock) {
      judgeAnswers().catch(report);
    }
  } else if (section === "mock") {
    showMock();
  } else if (section === "history") {
    showHistory(returning);
  }
  if (unknown) {
    report(new Trouble(word("no-such-problem", unknown)));
  }
}

/** Returns where the view's own content starts, past the header and Learn's long list. */
function contentStart() {
  const { section } = route();
  return byId(section === "learn" ? "lesson" : byId("heading").hidden ? section : "heading");
}

/** Shows the new view and moves the focus into it, since the link that had the focus may now be hidden. */
function arrive() {
  show();
  const { activeElement } = document;
  if (!activeElement || activeElement === document.body || !activeElement.checkVisibility()) {
    contentStart().focus({ preventScroll: true });
  }
}

function showHeading() {
  const { view, section, problem, mock } = route();
  byId("heading").hidden = !["play", "judge", "held-back"].includes(section);
  byId("exam-bar").hidden = !mock || !isRunning;
  byId("purpose").textContent = byId("heading").hidden ? "" : word(mock && !isRunning ? "mock.over" : `${view}.purpose`);
  byId("problem").hidden = Boolean(mock);
  byId("exam-problems").hidden = !mock;
  byId("exam-problems").replaceChildren(...(mock ? (sitting?.problems ?? []) : []).map((id, index) =>
    make("a", { href: `#/exam/${id}`, ariaCurrent: id === problem.id ? "page" : null }, `${index + 1}. ${titleOf(id)}`)));
  const listed = site.problems;
  /** @param {import("./core/site.js").Problem} offered */
  const option = ({ id, number, title, own }) => make(
    "option",
    { value: id, selected: id === problem.id },
    `${title[language()]}${own ? "" : ` · ${number}`}${own !== "pasted" && standingOf(id) === "solved" ? " ✓" : ""}`,
  );
  byId("problem").replaceChildren(...(view === "judge"
    ? [make("optgroup", { label: word("own.group") }, ...ownProblems.map(option)), make("optgroup", { label: word("own.catalogue") }, ...listed.map(option))]
    : listed.map(option)));
}

async function fetchOwnProblems() {
  ownProblems.push(...((await ask("own-problems", {}).catch((error) => void reasonOf(error))) ?? []));
}

function switchTheme() {
  const root = document.documentElement.dataset;
  const dark = root.theme ? root.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.theme = dark ? "light" : "dark";
  remember("theme", root.theme);
}

/** @param {DragEvent} event */
function onDrag(event) {
  if (!event.dataTransfer?.types.includes("Files")) {
    return;
  }
  // Left alone, the browser would leave the page to show the file.
  event.preventDefault();
  event.stopPropagation();
  byId("drop").hidden = event.type === "drop" || (event.type === "dragleave" && !event.relatedTarget);
  const [file] = event.dataTransfer.files;
  if (event.type === "drop" && file && event.target instanceof Element && event.target.closest("#pasted")) {
    openPart(file, event.target).catch(report);
  } else if (event.type === "drop" && file) {
    const { section, problem, mock } = route();
    const isSource = /\.(c|cc|cpp|cxx|java|py)$/i.test(file.name);
    const isOnRun = event.target instanceof Element && event.target.closest("#run-panel") !== null;
    if (!isSource && section === "play") {
      openInput(file).catch(report);
    } else if (!isSource && section === "judge" && (isOnRun || /input|\.in$/i.test(file.name))) {
      openRunInput(file).catch(report);
    } else {
      openSource({ problem, mock: isRunning ? mock : undefined }, file).catch(report);
    }
  }
}

document.documentElement.dataset.theme = recall("theme") ?? "";
translate();
await Promise.all([openDrafts(), fetchOwnProblems(), refreshSitting(), refreshProgress()]);
upgradeDrafts();

byId("skip").onclick = () => contentStart().focus();
byId("language").onclick = () => {
  leave();
  switchLanguage();
  show();
};
byId("theme").onclick = switchTheme;
// Pressing any button hides the last error. If the error happens again, it is shown again.
addEventListener("click", (event) => {
  if (event.target instanceof Element && event.target.closest("button")) {
    byId("trouble").hidden = true;
  }
}, true);
byId("problem").onchange = () => {
  location.hash = `#/${route().view}/${field("problem").value}`;
};
watchProgress(() => (route().section === "history" && byId("history").hidden ? show() : showHeading()));
watchSitting(() => {
  if (!isRunning && route().mock) {
    location.hash = "#/exam";
  } else {
    show();
  }
});
history.scrollRestoration = "manual";
addEventListener("hashchange", arrive);
addEventListener("pagehide", leave);
// A command in a terminal may have judged something meanwhile, or a tab on another port may have ended the exam.
addEventListener("focus", () => Promise.all([refreshProgress(), refreshSitting()]));
addEventListener("dragover", onDrag, true);
addEventListener("dragleave", onDrag, true);
addEventListener("drop", onDrag, true);
show();
