// If the night ends while the page is open, reveals the prizes in step with the board, so that none shows early.
import { all } from "./dom.js";

/** @param {string} name A CSS variable that holds a duration in seconds. The board uses the same ones. */
const milliseconds = (name) => 1000 * parseFloat(getComputedStyle(document.body).getPropertyValue(name));

let over = all(".prizes").length > 0;

addEventListener("redrawn", () => {
  const prizes = all(".prizes li");
  if (prizes.length && !over) {
    [...prizes, ...all(".games-won")].forEach((prize, place) => {
      prize.style.visibility = "hidden";
      setTimeout(() => (prize.style.visibility = ""), milliseconds("--first-prize") + milliseconds("--next-prize") * place);
    });
  }
  over = prizes.length > 0;
});
