// Runs countdowns on the server's clock, so that every screen shows the same second.
import { all } from "./dom.js";

/** @type {number[]} */
let offsets = [];

/** @param {number} now The server's time, in seconds. */
export function setServerTime(now) {
  offsets = [...offsets.slice(-5), now - Date.now() / 1000];
  tick();
}

function tick() {
  // Network delay can only reduce an offset, so the largest is the most accurate.
  const now = Date.now() / 1000 + (offsets.length ? Math.max(...offsets) : 0);
  for (const timer of all("[data-until]")) {
    const left = Math.max(Math.ceil(Number(timer.dataset.until) - now), 0);
    const long = left > 59 || timer.closest(".round-timer, .banner");
    const text = long ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : String(left);
    if (timer.textContent !== text) timer.textContent = text;
  }
  for (const button of all("[data-from]")) button.toggleAttribute("disabled", now < Number(button.dataset.from));
  for (const part of all("[data-switches]")) show(part, now >= Number(part.dataset.switches));
}

/**
 * Swaps an element's content with the alternative HTML in its `data-other` attribute when `due` changes.
 * @param {HTMLElement} part
 * @param {boolean} due
 */
function show(part, due) {
  if (part.classList.contains("due") === due) return;
  part.classList.toggle("due", due);
  [part.innerHTML, part.dataset.other] = [part.dataset.other ?? "", part.innerHTML];
}

tick();
setInterval(tick, 200);
addEventListener("redrawn", tick);
