// The board runs unattended: it fits the screen, turns its pages and reveals the prizes one by one.
import "../static/scripts/night.js";
import { stayAwake } from "../static/scripts/awake.js";
import { all, one } from "../static/scripts/dom.js";
import { send } from "../static/scripts/live.js";
import { play, whenAudible } from "../static/scripts/sound.js";
import { arrange, turn, turnTo } from "./pages.js";

const TURN_EVERY = 8000;

let revealedAt = 0;
setInterval(() => {
  if (Date.now() - revealedAt < TURN_EVERY) return;
  // A large room's tables come from the server a dozen at a time.
  for (const box of all("[data-pages]")) if (turn(box) && "large" in box.dataset) send("turn");
}, TURN_EVERY);

function arrangeAll() {
  const prizes = all(".reveal li");
  prizes.forEach((prize, place) => prize.style.setProperty("--place", String(place)));
  document.body.style.setProperty("--prizes", String(prizes.length));
  all("[data-pages]").forEach(arrange);
}
addEventListener("redrawn", arrangeAll);
new ResizeObserver(arrangeAll).observe(one("main"));

addEventListener("animationstart", ({ animationName, target }) => {
  if (animationName !== "reveal" || !(target instanceof HTMLElement)) return;
  revealedAt = Date.now();
  turnTo(one(".reveal"), target);
  play("prize");
});

one("#wake-sound").hidden = false;
whenAudible().then(() => (one("#wake-sound").hidden = true));
stayAwake();
