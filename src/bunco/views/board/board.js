// The board looks after itself: it fits the screen, turns its pages and reveals the prizes one by one.
import { stayAwake } from "../scripts/awake.js";
import { all, one } from "../scripts/dom.js";
import { send } from "../scripts/live.js";
import { play, whenAudible } from "../scripts/sound.js";

const TURN_EVERY = 8000;

/** @param {HTMLElement} box Scrolls it to the first thing that is cut off, or back to the top. */
function turnPage(box) {
  const frame = box.getBoundingClientRect();
  const top = frame.top + (box.querySelector("thead")?.offsetHeight ?? 0);
  const cut = all(":scope > .panel, :scope > ul > li, tbody tr", box)
    .map((part) => part.getBoundingClientRect())
    .find((part) => part.bottom > frame.bottom + 2 && part.top > top + 2);
  box.scrollTop = cut ? box.scrollTop + cut.top - top : 0;
}

let revealedAt = 0;
setInterval(() => {
  // A large room's tables come a page at a time.
  if (all("[data-large]").length) send("turn");
  if (Date.now() - revealedAt > TURN_EVERY) all("[data-pages]:not([data-large])").forEach(turnPage);
}, TURN_EVERY);

/** @param {HTMLElement} box Makes its text a little smaller, if that saves turning pages. */
function shrinkToFit(box) {
  const scrolled = box.scrollTop;
  // A large room's pages are turned by the server, so each must fit whole.
  const smallest = "large" in box.dataset ? 0.4 : 0.65;
  for (let shrink = 1; shrink > smallest; shrink -= 0.08) {
    box.style.setProperty("--shrink", String(shrink));
    if (box.scrollHeight <= box.clientHeight + 1) break;
  }
  box.scrollTop = scrolled;
}

function arrange() {
  const prizes = all(".reveal li");
  prizes.forEach((prize, place) => prize.style.setProperty("--place", String(place)));
  document.body.style.setProperty("--prizes", String(prizes.length));
  all("[data-pages]").forEach(shrinkToFit);
}
addEventListener("redrawn", arrange);
addEventListener("resize", arrange);
arrange();

addEventListener("animationstart", ({ animationName, target }) => {
  if (animationName !== "reveal" || !(target instanceof HTMLElement)) return;
  revealedAt = Date.now();
  const box = one(".reveal");
  box.scrollTop = target.offsetTop + target.offsetHeight - box.clientHeight;
  play("prize");
});

one("#wake-sound").hidden = false;
whenAudible().then(() => (one("#wake-sound").hidden = true));
stayAwake();
