const STEP_MILLISECONDS = 1400;

/** Shows one figure at a time, with buttons, a slider and the arrow keys. */
class StepPlayer extends HTMLElement {
  #step = 0;
  /** @type {number | undefined} */
  #timer;
  #listeners = new AbortController();

  get #figures() {
    return this.querySelectorAll("figure");
  }

  get #slider() {
    return /** @type {HTMLInputElement} */ (this.#part("input"));
  }

  connectedCallback() {
    this.#listeners = new AbortController();
    const options = { signal: this.#listeners.signal };
    this.#part(".play").addEventListener("click", () => this.#togglePlay(), options);
    this.#part(".back").addEventListener("click", () => this.#jump(this.#step - 1), options);
    this.#part(".forward").addEventListener("click", () => this.#jump(this.#step + 1), options);
    this.#slider.addEventListener("input", () => this.#jump(this.#slider.valueAsNumber - 1), options);
    document.addEventListener("keydown", (event) => this.#onKey(event), options);
    this.#part(".controls").hidden = false;
    this.#show(this.#step);
  }

  disconnectedCallback() {
    this.#listeners.abort();
    this.#pause();
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.querySelector(selector));
  }

  /** @param {number} step */
  #show(step) {
    const figures = this.#figures;
    this.#step = Math.max(0, Math.min(figures.length - 1, step));
    figures.forEach((figure, index) => {
      figure.hidden = index !== this.#step;
    });
    this.#slider.valueAsNumber = this.#step + 1;
    this.#part("output").textContent = `${this.#step + 1} / ${figures.length}`;
    // A disabled button would drop the keyboard's focus.
    this.#part(".back").setAttribute("aria-disabled", String(this.#step === 0));
    this.#part(".forward").setAttribute("aria-disabled", String(this.#isAtEnd()));
  }

  #isAtEnd() {
    return this.#step === this.#figures.length - 1;
  }

  /** @param {number} step */
  #jump(step) {
    this.#pause();
    this.#show(step);
  }

  #togglePlay() {
    if (this.#timer !== undefined) {
      this.#pause();
      return;
    }
    this.#label("pause");
    this.#timer = setInterval(() => this.#advance(), STEP_MILLISECONDS);
    this.#advance();
  }

  #advance() {
    this.#show(this.#isAtEnd() ? 0 : this.#step + 1);
    if (this.#isAtEnd()) {
      this.#pause();
    }
  }

  #pause() {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#label("play");
  }

  /** @param {"play" | "pause"} action */
  #label(action) {
    const button = this.#part(".play");
    button.textContent = button.dataset[action] ?? "";
  }

  /** Returns how much of the player is in the window, as a share of the most that would fit. */
  get #shareInView() {
    const { top, bottom, height } = this.getBoundingClientRect();
    return this.checkVisibility() ? (Math.min(bottom, innerHeight) - Math.max(top, 0)) / Math.min(height, innerHeight) : 0;
  }

  /** Keys go to a player in view: the one with the focus, or else the one that is most in view. */
  static #listener() {
    const players = [...document.querySelectorAll("step-player")].filter((player) => player instanceof StepPlayer);
    const focus = document.activeElement;
    const focused = players.find((player) => player.contains(focus) && player.#shareInView > 0);
    if (focused || focus?.closest("input, textarea, select, pre, dialog")) {
      return focused;
    }
    return players.filter((player) => player.#shareInView >= 0.5).sort((one, other) => other.#shareInView - one.#shareInView)[0];
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    /** @type {Record<string, number | undefined>} */
    const targets = { ArrowLeft: this.#step - 1, ArrowRight: this.#step + 1, Home: 0, End: Infinity };
    const target = targets[event.key];
    if (target !== undefined && !(event.altKey || event.ctrlKey || event.metaKey) && StepPlayer.#listener() === this) {
      event.preventDefault();
      this.#jump(target);
    }
  }
}

customElements.define("step-player", StepPlayer);
