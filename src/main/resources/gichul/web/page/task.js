// The Task panel.
import { byId } from "./dom.js";
import { placeIn, returnTo } from "./place.js";
import { language } from "./site.js";
import { isHeldBack } from "./sitting.js";
import { studyOf } from "./study.js";

let shown = { problem: "", language: "", heldBack: false };

/** @param {import("./workbench.js").Subject} subject */
export async function showTask({ problem }) {
  const wanted = { problem: problem.id, language: language(), heldBack: isHeldBack(problem.id) };
  if (JSON.stringify(wanted) === JSON.stringify(shown)) {
    return;
  }
  const panel = byId("task-panel");
  const place = shown.problem === problem.id && !wanted.heldBack ? placeIn(panel, panel) : undefined;
  if (!place) {
    panel.replaceChildren();
  }
  shown = wanted;
  try {
    const study = await studyOf(problem, place?.opened ?? []);
    if (shown === wanted) {
      panel.replaceChildren(study);
      returnTo(place, panel, panel);
    }
  } catch (error) {
    // The next visit asks again.
    shown = { ...shown, language: "" };
    throw error;
  }
}
