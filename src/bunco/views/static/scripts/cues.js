// Plays cues, such as the bell or a Bunco, with an overlay, sound and vibration.
// They show one at a time, and older ones are dropped so that no backlog builds up.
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

/** Queues one message's cues. A Bunco that rings the bell is shown before the bell. @param {Cue[]} cues */
export function celebrate(cues) {
  // The bell starts or stops play for everyone, so it sounds at once and discards any older cues.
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
  // A large room has a Bunco every second, so show it there only as a banner.
  const aside = cue.name && document.querySelector("[data-large]");
  shout.classList.toggle("ticker", Boolean(aside));
  if (cue.name) one("[data-part=name]", shout).textContent = cue.name;
  if (cue.name && !aside) announce(cue);
  if (shout.matches(".bunco") && !aside) shout.append(...Array.from({ length: 60 }, confetto));
  one("#shout").replaceChildren(shout);
  timer = setTimeout(showNext, lasts);
}

// A touch dismisses all cues, so that they do not hide the buttons being tapped.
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
