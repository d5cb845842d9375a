// A phone that sees the night end keeps step with the board, and gives no prize away before it.
import { all } from "./dom.js";

/** @param {string} name A time in the style sheet, which the board goes by too. */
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
