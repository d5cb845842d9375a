// Shrinks a box's content to fit, down to a readable size, and then shows it in pages of whole items.
import { all } from "../static/scripts/dom.js";

const SIZES = [1, 0.92, 0.84, 0.76];
// Seats start out very large, and each long name shrinks by itself.
const SEAT_SIZES = [...SIZES, 0.68, 0.6];
const NAME_SIZES = [1, 0.86, 0.74, 0.62, 0.5, 0.42];
const MOST_PINNED = 6;
const LARGE_PRINT_SIZES = SIZES.slice(0, 2);

/** The index of the first part on each box's current page. @type {WeakMap<HTMLElement, number>} */
const firsts = new WeakMap();

/** @param {HTMLElement} box */
const partsOf = (box) => all(":scope > .panel, :scope > ul > li, tbody tr", box);

/** @param {HTMLElement} part */
const isHidden = (part) => part.style.position === "fixed";

/**
 * Hide or show a part. Using `display` would restart its animation, and a refresh would remove a class.
 * @param {HTMLElement} part
 * @param {boolean} hidden
 */
function setHidden(part, hidden) {
  Object.assign(part.style, { position: hidden ? "fixed" : "", visibility: hidden ? "hidden" : "" });
}

/** Shrink a name so that it does not break in the middle of a word, if that is enough. @param {HTMLElement} name */
function fitName(name) {
  Object.assign(name.style, { whiteSpace: "", overflowWrap: "normal" });
  for (const size of NAME_SIZES) {
    name.style.setProperty("--fit", String(size));
    if (name.scrollWidth <= name.clientWidth + 1) return;
  }
  Object.assign(name.style, { whiteSpace: "normal", overflowWrap: "anywhere" });
}

/**
 * Lay out the box's current page. The first `data-pages` parts are on every page.
 * @param {HTMLElement} box
 * @returns {number} The index at which the next page begins, or 0 after the last page.
 */
export function arrange(box) {
  const parts = partsOf(box);
  // Everyone who ties with a pinned row is pinned too, as long as that leaves room to turn.
  const place = (/** @type {number} */ at) => parts[at]?.firstElementChild?.textContent;
  let pinned = Number(box.dataset.pages);
  while (pinned && pinned < MOST_PINNED && place(pinned) === place(pinned - 1)) pinned++;
  const fits = () => box.scrollHeight <= box.clientHeight + 1;
  const seats = all(".seating li, .pairs", box);
  parts.forEach((part) => setHidden(part, false));
  for (const size of seats.length ? SEAT_SIZES : box.closest(".large-print") ? LARGE_PRINT_SIZES : SIZES) {
    box.style.setProperty("--shrink", String(size));
    all(".four > li, .prizes b, .tally .who, .pairs .who", box).forEach(fitName);
    if (fits()) return 0;
  }
  const wanted = firsts.get(box) ?? 0;
  const first = Math.max(wanted < parts.length ? wanted : 0, pinned);
  parts.slice(pinned).forEach((part) => setHidden(part, true));
  for (let at = first; at < parts.length; at++) {
    setHidden(parts[at], false);
    if (at > first && !fits()) {
      setHidden(parts[at], true);
      return at;
    }
  }
  // Fill the last page of standings with the rows above it.
  for (let at = first - 1; pinned && at >= pinned; at--) {
    setHidden(parts[at], false);
    if (!fits()) {
      setHidden(parts[at], true);
      break;
    }
  }
  return 0;
}

/**
 * @param {HTMLElement} box
 * @returns {boolean} Whether the box is back on its first page after turning.
 */
export function turn(box) {
  firsts.set(box, arrange(box));
  arrange(box);
  return !firsts.get(box);
}

/** @param {HTMLElement} box @param {HTMLElement} part */
export function turnTo(box, part) {
  if (!isHidden(part)) return;
  firsts.set(box, partsOf(box).indexOf(part));
  arrange(box);
}
