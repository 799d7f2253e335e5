// The dialog that brings back an earlier version of a text.
import { ask, askWith, reasonOf, report } from "../core/api.js";
import { button, byId, make, notice } from "../core/dom.js";
import { timeText, word } from "../core/site.js";
import { keptInBrowser, sync } from "./drafts.js";

/** @typedef {{ id?: number, key: string, time: number, lines: number, start: string }} Version */
/** @typedef {(text: string, key: string) => void} BringBack */

const dialog = /** @type {HTMLDialogElement} */ (byId("versions"));
const list = byId("version-list");
const SHOWN_OPEN = 3;

/**
 * @param {Record<string, string>} drafts the key of each draft, with a word that tells it from the others
 * @param {BringBack} bringBack
 */
export async function showVersions(drafts, bringBack) {
  await sync();
  list.replaceChildren();
  const unsent = Object.keys(drafts).flatMap((key) =>
    keptInBrowser(key).map((text) => ({ key, time: Date.now(), lines: text.trimEnd().split("\n").length, start: text })));
  unsent.forEach((version) => list.append(item(version, drafts, bringBack)));
  await addPage(drafts, bringBack, {});
  dialog.showModal();
}

/**
 * Makes a button show the earlier versions of the draft that an editor has open.
 * @param {HTMLElement} opener
 * @param {import("./editor.js").Editor} editor
 */
export function versionsOnClick(opener, editor) {
  opener.onclick = () => showVersions({ [editor.key]: "" }, (text) => editor.fill(text, word("restored"))).catch(report);
}

/**
 * @param {Record<string, string>} drafts
 * @param {BringBack} bringBack
 * @param {{ before?: string }} query
 */
async function addPage(drafts, bringBack, query) {
  let trouble = "";
  /** @type {{ versions: Version[], hasOlder?: boolean }} */
  const { versions, hasOlder } = await askWith("versions", query, JSON.stringify(Object.keys(drafts))).catch((error) => {
    trouble = reasonOf(error) ?? "";
    return { versions: [] };
  });
  versions.forEach((version) => list.append(item(version, drafts, bringBack)));
  byId("versions-note").replaceChildren(trouble ? notice(trouble, "bad") : word(list.childElementCount ? "versions.help" : "versions.none"));
  byId("versions-foot").hidden = !hasOlder;
  byId("versions-older").onclick = async () => {
    const shown = list.childElementCount;
    byId("versions-foot").hidden = true;
    await addPage(drafts, bringBack, { before: String(versions.at(-1)?.id) });
    list.children[shown]?.querySelector("summary")?.focus();
  };
}

/**
 * @param {Version} version
 * @param {Record<string, string>} drafts
 * @param {BringBack} bringBack
 */
function item({ id, key, time, lines, start }, drafts, bringBack) {
  const choose = async () => {
    dialog.close();
    bringBack(id === undefined ? start : (await ask("version", { id: String(id) })).text, key);
  };
  const title = [timeText(time), drafts[key], word("versions.lines", lines)].filter(Boolean).join(" · ");
  return make(
    "li",
    {},
    make("details", { open: list.childElementCount < SHOWN_OPEN }, make("summary", {}, title), make("pre", {}, start)),
    button(word("versions.restore"), () => choose().catch(report)),
  );
}

byId("versions-close").onclick = () => dialog.close();
