// A reader's place in a lesson. It is counted in blocks and not in pixels, so that it holds in the other language too.

/** @typedef {{ block: number, into: number, opened: string[], steps: string[] }} Place */

/** @param {HTMLElement} root */
function blocksOf(root) {
  return [...root.querySelectorAll("article > *, summary, .listing")];
}

/**
 * @param {HTMLElement} root
 * @returns {HTMLInputElement[]}
 */
function slidersOf(root) {
  return [.../** @type {NodeListOf<HTMLInputElement>} */ (root.querySelectorAll("step-player input"))];
}

/** @param {Element} scroller */
function topOf(scroller) {
  return scroller === document.documentElement ? 0 : scroller.getBoundingClientRect().top;
}

/**
 * @param {HTMLElement} root
 * @param {Element} scroller
 * @returns {Place}
 */
export function placeIn(root, scroller) {
  const boxes = blocksOf(root).map((block) => (block.checkVisibility() ? block.getBoundingClientRect() : undefined));
  const block = scroller.scrollTop > 0 ? boxes.findIndex((box) => box && box.bottom > topOf(scroller)) : -1;
  const box = boxes[block];
  return {
    block,
    into: box ? (topOf(scroller) - box.top) / box.height : 0,
    opened: [...root.querySelectorAll("details")].filter(({ open }) => open).map(({ dataset }) => dataset.part ?? ""),
    steps: slidersOf(root).map(({ value }) => value),
  };
}

/**
 * Scrolls to the place, or to the top if there is none. The folded parts that were open must be loaded already.
 * @param {Place | undefined} place
 * @param {HTMLElement} root
 * @param {Element} scroller
 */
export function returnTo(place, root, scroller) {
  slidersOf(root).forEach((slider, index) => {
    slider.value = place?.steps[index] ?? "1";
    slider.dispatchEvent(new Event("input"));
  });
  const box = place && blocksOf(root)[place.block]?.getBoundingClientRect();
  scroller.scrollTop = box ? scroller.scrollTop + box.top + place.into * box.height - topOf(scroller) : 0;
}
