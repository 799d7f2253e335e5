// Play's steps. Only the one that is shown is fetched, so a trace may have any number.
import { askInTurn, reasonOf } from "../core/api.js";
import { copyOnClick } from "../core/clipboard.js";
import { byId, field, make, notice, rendered } from "../core/dom.js";
import { recall, rememberInTab } from "../core/memory.js";
import { word } from "../core/site.js";
import { arrangePanels, scrollToAction, setActualSize } from "./panels.js";

/** @typedef {{ problem: string, input: string, last: number, layout: string }} Trace */
/**
 * @typedef {object} Step
 * @property {number} number
 * @property {number} turn
 * @property {string} heading
 * @property {string} caption
 * @property {string} [state]
 * @property {string} [picture]
 * @property {import("./panels.js").Action} [action]
 * @property {string} [undrawn]
 */

const STEP_MILLISECONDS = 1000;

/**
 * Absent while the input is being changed.
 * @type {Trace | undefined}
 */
let trace;
/** The problem whose steps are shown or being fetched. The arrow keys work while it is set. */
let problem = "";
let wanted = 0;
/**
 * A turn that is wanted instead, until the server has said at which step it begins.
 * @type {number | undefined}
 */
let wantedTurn;
/** @type {Step | undefined} */
let shown;
/** Whether Copy was pressed before the wanted step had arrived. */
let copyIsDue = false;
let playing = false;
/** @type {number | undefined} */
let timer;
/** @type {AbortController | undefined} */
let underWay;

/** @param {string} id of the problem whose steps have been asked for */
export function expectSteps(id) {
  problem = id;
  wanted = Number(recall(`step:${id}`));
}

/**
 * Shows the steps of an input, at the same number as before if it has one.
 * @param {Trace} opened
 */
export function openSteps(opened) {
  trace = opened;
  field("step-number").max = field("step-slider").max = String(opened.last);
  byId("stepper").style.setProperty("--digits", String(String(opened.last).length));
  byId("step-last").textContent = `/ ${opened.last}`;
  go(wanted);
}

/** Calls off whatever is under way, since it was about another input. */
export function closeSteps() {
  trace = undefined;
  problem = "";
  shown = undefined;
  copyIsDue = false;
  underWay?.abort();
  underWay = undefined;
  setPlaying(false);
  byId("stepper").ariaBusy = "true";
}

/**
 * Makes a problem's next input open at its start.
 * @param {string} id
 */
export function rewindSteps(id) {
  rememberInTab(`step:${id}`, "0");
}

/** @param {number} number */
function go(number) {
  wanted = Math.max(0, Math.min(trace?.last ?? Number.MAX_SAFE_INTEGER, Math.trunc(number)));
  wantedTurn = undefined;
  showWanted();
  fetchUnlessUnderWay();
}

function showWanted() {
  rememberInTab(`step:${problem}`, String(wanted));
  if (!trace) {
    return;
  }
  field("step-number").valueAsNumber = field("step-slider").valueAsNumber = wanted;
  // A disabled button would drop the keyboard's focus.
  byId("step-back").ariaDisabled = String(wanted === 0);
  byId("step-forward").ariaDisabled = String(wanted === trace.last);
}

function fetchUnlessUnderWay() {
  byId("stepper").ariaBusy = "true";
  if (trace && !underWay) {
    fetchWanted(trace);
  }
}

/** @param {number} number */
function jump(number) {
  setPlaying(false);
  copyIsDue = false;
  go(number);
}

/** @param {number} turn */
function jumpToTurn(turn) {
  setPlaying(false);
  copyIsDue = false;
  wantedTurn = Math.max(0, Math.min(Number.MAX_SAFE_INTEGER, Math.trunc(turn)));
  fetchUnlessUnderWay();
}

/** @returns {Record<string, string>} */
function wantedQuery() {
  return wantedTurn === undefined ? { step: String(wanted), as: form() } : { "in-turn": String(wantedTurn), as: form() };
}

function form() {
  return field("as-numbers").checked ? "numbers" : "picture";
}

/**
 * Asks for one step at a time, so that a drag of the slider cannot flood the server. A reply that is no longer the
 * wanted one is never shown.
 * @param {Trace} asked
 */
async function fetchWanted(asked) {
  const request = (underWay = new AbortController());
  const query = wantedQuery();
  /** @type {Step | string} */
  const reply = await askInTurn("step", { problem: asked.problem, ...query }, { body: new Blob([asked.input]), signal: request.signal })
    .catch((error) => reasonOf(error) ?? "");
  if (request.signal.aborted) {
    return;
  }
  underWay = undefined;
  if (JSON.stringify(query) !== JSON.stringify(wantedQuery())) {
    fetchWanted(asked);
    return;
  }
  if (wantedTurn !== undefined && typeof reply !== "string") {
    [wanted, wantedTurn] = [reply.number, undefined];
    showWanted();
  }
  show(reply, asked.layout);
  byId("stepper").ariaBusy = "false";
  if (copyIsDue && shown?.state !== undefined) {
    byId("step-copy").click();
  }
  copyIsDue = false;
  setPlaying(playing && typeof reply !== "string" && wanted < asked.last);
  if (playing) {
    timer = setTimeout(() => go(wanted + 1), STEP_MILLISECONDS);
  }
}

/**
 * @param {Step | string} reply a step, or why there is none
 * @param {string} layout
 */
function show(reply, layout) {
  /** @type {Omit<Step, "number" | "turn">} */
  const step = typeof reply === "string" ? { heading: "", caption: "", undrawn: reply } : reply;
  const isFirstPicture = shown?.picture === undefined;
  shown = typeof reply === "string" ? undefined : reply;
  if (document.activeElement !== byId("step-turn")) {
    showTurn();
  }
  const scrolled = byId("step-body").querySelector(".panels, pre");
  const place = { left: scrolled?.scrollLeft, top: scrolled?.scrollTop };
  byId("step-caption").replaceChildren(make("b", {}, step.heading), " ", step.caption);
  byId("step-copy").hidden = step.state === undefined;
  byId("step-zoom").hidden = step.picture === undefined;
  byId("step-body").replaceChildren(step.undrawn ? notice(step.undrawn) : "", rendered(step.picture ?? ""));
  if (step.state !== undefined) {
    byId("step-body").append(make("pre", { tabIndex: 0 }, step.state), make("p", { className: "faint small" }, layout));
  }
  setActualSize(byId("step-body"));
  arrangePanels(byId("step-body"));
  // The learner is watching one part of a large board, so the next step opens on the same part.
  byId("step-body").querySelector(".panels, pre")?.scrollTo(place);
  if (isFirstPicture) {
    scrollToAction(byId("step-body"), step.action);
  }
}

function showTurn() {
  field("step-turn").value = String(shown?.turn ?? "");
}

/** @param {boolean} plays */
function setPlaying(plays) {
  playing = plays;
  clearTimeout(timer);
  byId("step-play").textContent = word(plays ? "step.pause" : "step.play");
}

/**
 * The keys work while the steps are in view, unless the focus is in something that has its own use for them.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  const { top, bottom } = byId("stage").getBoundingClientRect();
  const ours = top < innerHeight && bottom > 0 && !document.activeElement?.closest("textarea, select, [type=number], dialog");
  /** @type {Record<string, number | undefined>} */
  const targets = { ArrowLeft: wanted - 1, ArrowRight: wanted + 1, Home: 0, End: Infinity };
  const target = targets[event.key];
  if (ours && problem && target !== undefined && !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    jump(target);
  }
}

byId("step-play").onclick = () => {
  setPlaying(!playing && trace !== undefined);
  if (playing) {
    go(wanted === trace?.last ? 0 : wanted + 1);
  }
};
byId("step-back").onclick = () => jump(wanted - 1);
byId("step-forward").onclick = () => jump(wanted + 1);
byId("step-slider").oninput = () => jump(field("step-slider").valueAsNumber);
byId("step-number").onfocus = () => setPlaying(false);
byId("step-number").oninput = () => {
  if (field("step-number").value !== "") {
    jump(field("step-number").valueAsNumber);
  }
};
byId("step-number").onblur = () => (field("step-number").valueAsNumber = wanted);
byId("step-turn").onfocus = () => setPlaying(false);
byId("step-turn").oninput = () => {
  if (field("step-turn").value !== "") {
    jumpToTurn(field("step-turn").valueAsNumber);
  }
};
byId("step-turn").onblur = showTurn;
field("as-numbers").checked = recall("step-form") === "numbers";
byId("step-form").onchange = () => {
  rememberInTab("step-form", form());
  fetchUnlessUnderWay();
};
byId("step-zoom").onclick = () => {
  byId("step-zoom").ariaPressed = String(byId("stepper").classList.toggle("zoomed"));
  scrollToAction(byId("step-body"), shown?.action);
};
copyOnClick(byId("step-copy"), () => shown?.state ?? "");
// The numbers in view are still those of the step before, so the click is held back until the wanted ones have come.
byId("step-copy").addEventListener("click", (event) => {
  if (byId("stepper").ariaBusy === "true") {
    event.stopImmediatePropagation();
    copyIsDue = true;
  }
}, { capture: true });
document.addEventListener("keydown", onKey);
addEventListener("resize", () => arrangePanels(byId("step-body")));
