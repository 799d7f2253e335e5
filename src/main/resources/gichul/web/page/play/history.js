// The one undo history of a Play input: typing, pastes, random inputs and gestures. The text editor's own history is
// not enough, since the text holds neither a camera's direction nor the cells that a smaller size has cut off.

/** @typedef {{ input: string, settings: string }} State */

/** Each state holds the whole text. */
const MOST_STATES = 200;

export class EditHistory {
  /** @type {State[]} */
  #past = [];
  /** @type {State[]} */
  #future = [];
  #present;
  /** @type {{ name: string, until: number } | undefined} */
  #run;

  /** @param {State} start */
  constructor(start) {
    this.#present = start;
  }

  get present() {
    return this.#present;
  }

  /** Whether nothing has been written yet. */
  get isBlank() {
    return this.#present.input === "" && this.#past.length === 0;
  }

  /**
   * Notes an edit. Returns false if it only went on with the last one, as typing or a dragged slider does.
   * @param {State} after
   * @param {string} [run] edits in a row that have the same name here are taken back together
   * @param {number} pause the milliseconds after which a run is over
   */
  add(after, run, pause = Infinity) {
    const isNew = !this.#run || run !== this.#run.name || Date.now() > this.#run.until;
    if (isNew) {
      this.#past = [...this.#past, this.#present].slice(-MOST_STATES);
    }
    this.#present = after;
    this.#future = [];
    this.#run = run === undefined ? undefined : { name: run, until: Date.now() + pause };
    return isNew;
  }

  /**
   * Notes a change that is no edit, such as another tool in hand.
   * @param {State} after
   */
  amend(after) {
    this.#present = after;
  }

  /** @param {boolean} forward */
  canMove(forward) {
    return (forward ? this.#future : this.#past).length > 0;
  }

  /**
   * Returns the state to go to, if there is one.
   * @param {boolean} forward
   */
  move(forward) {
    const [from, to] = forward ? [this.#future, this.#past] : [this.#past, this.#future];
    const wanted = from.pop();
    if (wanted) {
      to.push(this.#present);
      this.#present = wanted;
    }
    this.#run = undefined;
    return wanted;
  }
}
