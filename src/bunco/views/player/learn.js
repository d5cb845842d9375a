// The practice turn. The first turn is scripted so that it scores before it ends. Later rolls are random.
import { all, one } from "../static/scripts/dom.js";

const panel = one("#try");
const button = one("button", panel);
const ROLL = button.textContent;
/** @type {Record<string, [points: number, rollsAgain: boolean, why: string]>} */
const outcomes = JSON.parse(panel.dataset.outcomes ?? "");
/** @type {number[][]} */
const firstTurn = JSON.parse(panel.dataset.first ?? "");
let total = 0;

button.onclick = () => {
  const dice = firstTurn.shift() ?? [0, 0, 0].map(() => 1 + Math.floor(6 * Math.random()));
  const [points, rollsAgain, why] = outcomes[[...dice].sort().join("")];
  all(".thrown use").forEach((die, at) => die.setAttribute("href", `#die-${dice[at]}`));
  one(".thrown .dice").setAttribute("aria-label", dice.join(", "));
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
    for (const die of all(".thrown .die")) die.animate({ rotate: ["-200deg", "0deg"] }, 300);
  }
  one("#why").textContent = why;
  one("#points").textContent = String((total += points));
  button.textContent = rollsAgain ? ROLL : (button.dataset.again ?? "");
  if (!rollsAgain) total = 0;
};
