import { report, Trouble } from "../core/api.js";
import { button, make } from "../core/dom.js";
import { site, word } from "../core/site.js";
import { follow, keep, textOf, write } from "./drafts.js";

/** @typedef {{ kind: "error" | "warning", line: number, text: string }} Mark */

/** Removing this much at once, or several lines, is more than ordinary typing. */
const LARGE_REMOVAL = 40;

/** A text editor that shows one draft at a time. Each has its own undo history. */
export class Editor {
  /** @type {Map<string, CodeMirror.Doc>} */
  #documents = new Map();
  #key = "";
  /** @type {string | undefined} */
  #lastOrigin;
  /** @type {(() => void)[]} */
  #unmark = [];
  #note;

  /**
   * @param {HTMLElement} parent
   * @param {HTMLElement} note where it says what has just happened to the text
   * @param {CodeMirror.EditorConfiguration} options
   * @param {(origin: string | undefined) => void} onChange the origin is "follow" for a change made in another tab
   */
  constructor(parent, note, options, onChange) {
    this.#note = note;
    this.view = CodeMirror(parent, { lineNumbers: true, theme: "gichul", allowDropFileTypes: [], ...options });
    this.view.on("beforeChange", (_, change) => this.#beforeChange(change));
    this.view.on("changes", (_, [{ origin }]) => {
      this.#lastOrigin = origin;
      if (origin !== "follow") {
        write(this.#key, this.text);
      }
      this.note();
      onChange(origin);
    });
    follow((key, clashed) => {
      if (key === this.#key) {
        catchUp(this.view.getDoc(), key);
        if (clashed) {
          this.note(word("clashed"));
        }
      }
    });
  }

  get text() {
    return this.view.getValue();
  }

  get key() {
    return this.#key;
  }

  /** @param {CodeMirror.EditorChangeCancellable} change */
  #beforeChange(change) {
    const { origin, from, to, text } = change;
    // The server would refuse it anyway, and laying out megabytes on one line would freeze the page.
    if (origin === "paste" && text.join("\n").length > site.maxBytes) {
      change.cancel();
      report(new Trouble(word("too-large", site.maxBytes >> 20)));
      return;
    }
    const removed = this.view.getRange(from, to).trim();
    const isLarge = removed.length >= LARGE_REMOVAL || removed.includes("\n") || (removed.length > 1 && removed === this.text.trim());
    // An unedited example is not worth keeping, and several clicks in a row on a board keep only one version.
    const isWork = this.#lastOrigin !== "sample" && !(origin === "gesture" && this.#lastOrigin === "gesture");
    if (origin !== "follow" && isLarge && isWork) {
      keep(this.#key, this.text);
    }
  }

  /**
   * @param {string} key
   * @param {string} label for screen readers
   */
  open(key, label, mode = "null") {
    const document = this.#documents.get(key) ?? CodeMirror.Doc("", mode);
    this.#documents.set(key, document);
    if (key !== this.#key) {
      this.mark([]);
      this.#lastOrigin = undefined;
    }
    this.#key = key;
    this.note();
    catchUp(document, key);
    if (this.view.getDoc() !== document) {
      this.view.swapDoc(document);
    }
    this.view.setOption("screenReaderLabel", label);
    this.view.refresh();
  }

  /**
   * Replaces the text in a way that Undo takes back, and keeps the old one as an earlier version.
   * @param {string} text
   * @param {"replace" | "sample" | "gesture"} origin
   */
  replace(text, origin = "replace") {
    if (origin === "replace" && this.#lastOrigin !== "sample" && text !== this.text) {
      keep(this.#key, this.text);
    }
    this.mark([]);
    this.view.replaceRange(text, { line: 0, ch: 0 }, { line: this.view.lineCount(), ch: 0 }, origin);
    this.view.setCursor(0, 0);
  }

  /**
   * Replaces the text and says why, with a button that brings the old one back.
   * @param {string} text
   * @param {string} why
   */
  fill(text, why) {
    const [before, wasWork] = [this.text, this.#lastOrigin !== "sample"];
    this.replace(text);
    const undo = () => {
      this.replace(before);
      this.view.focus();
    };
    this.note(why, wasWork && before.trim() && before !== text ? button(word("undo"), undo) : "");
  }

  /** @param {...(Node | string)} parts */
  note(...parts) {
    this.#note.replaceChildren(...parts.filter((part) => part !== ""));
  }

  /**
   * Shows each mark under its line, in place of the earlier ones.
   * @param {Mark[]} marks
   */
  mark(marks) {
    this.#unmark.forEach((undo) => undo());
    const { view } = this;
    this.#unmark = marks.filter(({ line }) => line > 0).map(({ kind, line, text }) => {
      const handle = view.addLineClass(Math.min(line, view.lineCount()) - 1, "wrap", `line-${kind}`);
      const note = make("div", { className: `line-note ${kind}` }, text);
      const widget = view.addLineWidget(handle, note, { noHScroll: true, coverGutter: true });
      return () => {
        widget.clear();
        view.removeLineClass(handle, "wrap", `line-${kind}`);
      };
    });
  }

  /**
   * Returns whether the line is in view, with room for a note under it.
   * @param {number} line counted from 1
   */
  shows(line) {
    const { top, clientHeight } = this.view.getScrollInfo();
    const at = this.view.heightAtLine(line - 1, "local");
    return line > 0 && at >= top && at + 3 * this.view.defaultTextHeight() <= top + clientHeight;
  }

  /** @param {number} line counted from 1 */
  reveal(line) {
    const { top } = this.view.charCoords({ line: line - 1, ch: 0 }, "local");
    this.view.scrollTo(0, top - this.view.getScrollInfo().clientHeight / 3);
  }
}

/**
 * Shows a change that was made elsewhere. Undo must not take it back, since it is not this editor's.
 * @param {CodeMirror.Doc} document
 * @param {string} key
 */
function catchUp(document, key) {
  const text = (textOf(key) ?? "").replace(/\r\n?/g, "\n");
  if (document.getValue() !== text) {
    const cursor = document.getCursor();
    document.replaceRange(text, { line: 0, ch: 0 }, { line: document.lineCount(), ch: 0 }, "follow");
    document.setCursor(cursor, undefined, { scroll: false });
    document.clearHistory();
  }
}
