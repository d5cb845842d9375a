// The moments of a night, seen, heard and felt: one at a time, and never a backlog.
import { copyOf, one } from "./dom.js";
import { play } from "./sound.js";

/** @typedef {{kind: string, name: string}} Cue */

/** @type {Record<string, {lasts: number, buzz: number[]}>} */
const MOMENTS = {
  start: { lasts: 1000, buzz: [150] },
  bell: { lasts: 2200, buzz: [300, 100, 300, 100, 300] },
  bunco: { lasts: 2000, buzz: [60, 40, 60, 40, 200] },
  champion: { lasts: 5000, buzz: [60, 40, 60, 40, 400] },
  traveller: { lasts: 1400, buzz: [80] },
};

/** @type {Cue[]} */
let queue = [];
let timer = 0;

/** @param {Cue[]} cues From one message. A Bunco that rings the bell is shown first. */
export function celebrate(cues) {
  // The bell stops the room, so it is heard at once and waits behind nothing older.
  const urgent = cues.find((cue) => cue.kind === "bell" || cue.kind === "start");
  if (urgent) announce(urgent);
  queue = (urgent ? cues : [...queue, ...cues]).slice(-2);
  if (urgent || !timer) showNext();
}

/** @param {Cue} cue */
function announce(cue) {
  play(cue.kind);
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(MOMENTS[cue.kind].buzz);
}

function showNext() {
  clearTimeout(timer);
  timer = 0;
  const cue = queue.shift();
  if (!cue) return one("#shout").replaceChildren();
  const { lasts } = MOMENTS[cue.kind];
  const shout = one(".shout", copyOf(`cue-${cue.kind}`));
  shout.style.setProperty("--lasts", `${lasts}ms`);
  // A large room has a Bunco every second, so there it is only a banner.
  const aside = cue.name && document.querySelector("[data-large]");
  shout.classList.toggle("ticker", Boolean(aside));
  if (cue.name) one("[data-part=name]", shout).textContent = cue.name;
  if (cue.name && !aside) announce(cue);
  if (shout.matches(".bunco") && !aside) shout.append(...Array.from({ length: 60 }, confetto));
  one("#shout").replaceChildren(shout);
  timer = setTimeout(showNext, lasts);
}

// Whoever is tapping needs to see what they tap.
addEventListener("pointerdown", () => {
  queue = [];
  showNext();
});

function confetto() {
  const piece = document.createElement("i");
  const spread = () => Math.random() - 0.5;
  piece.style.setProperty("--x", `${spread() * 110}vw`);
  piece.style.setProperty("--y", `${spread() * 110}vh`);
  piece.style.setProperty("--turn", `${spread() * 4}turn`);
  return piece;
}
