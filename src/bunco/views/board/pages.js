// What does not fit in a box is shown a page at a time, whole, and never too small to be read.
import { all } from "../static/scripts/dom.js";

const SIZES = [1, 0.92, 0.84, 0.76];
const LARGE_PRINT_SIZES = SIZES.slice(0, 2);

/** Where each box's page begins. @type {WeakMap<HTMLElement, number>} */
const firsts = new WeakMap();

/** @param {HTMLElement} box */
const partsOf = (box) => all(":scope > .panel, :scope > ul > li, tbody tr", box);

/** @param {HTMLElement} part */
const isAway = (part) => part.style.position === "fixed";

/**
 * Not `display`, which would start its animation again; nor a class, which a redraw would take off.
 * @param {HTMLElement} part
 * @param {boolean} away
 */
function putAway(part, away) {
  Object.assign(part.style, { position: away ? "fixed" : "", visibility: away ? "hidden" : "" });
}

/**
 * The first `data-pages` parts are on every page.
 * @param {HTMLElement} box
 * @returns {number} Where the next page begins.
 */
export function arrange(box) {
  const parts = partsOf(box);
  const pinned = Number(box.dataset.pages);
  const fits = () => box.scrollHeight <= box.clientHeight + 1;
  parts.forEach((part) => putAway(part, false));
  for (const size of box.closest(".large-print") ? LARGE_PRINT_SIZES : SIZES) {
    box.style.setProperty("--shrink", String(size));
    if (fits()) return 0;
  }
  const wanted = firsts.get(box) ?? 0;
  const first = Math.max(wanted < parts.length ? wanted : 0, pinned);
  parts.slice(pinned).forEach((part) => putAway(part, true));
  for (let at = first; at < parts.length; at++) {
    putAway(parts[at], false);
    if (at > first && !fits()) {
      putAway(parts[at], true);
      return at;
    }
  }
  return 0;
}

/**
 * @param {HTMLElement} box
 * @returns {boolean} Whether every page has now had its turn.
 */
export function turn(box) {
  firsts.set(box, arrange(box));
  arrange(box);
  return !firsts.get(box);
}

/** @param {HTMLElement} box @param {HTMLElement} part */
export function turnTo(box, part) {
  if (!isAway(part)) return;
  firsts.set(box, partsOf(box).indexOf(part));
  arrange(box);
}
