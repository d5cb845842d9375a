// The dice screen's script. Animates each roll, and holds back the score, the turn and the cues until the dice land.
import "../../static/scripts/night.js";
import "../../static/scripts/unveil.js";
import { stayAwake } from "../../static/scripts/awake.js";
import { all, one } from "../../static/scripts/dom.js";
import { hooks, show } from "../../static/scripts/live.js";
import { play } from "../../static/scripts/sound.js";

const game = one("#game");
const LANDS_AFTER = 1000 * Number(game.dataset.rollSeconds);

/** @type {import("../../static/scripts/live.js").Message[]} */
let held = [];
let timer = 0;

/** Returns the time at which the dice on screen were thrown. */
const thrownAt = () => Number(all(".felt")[0]?.dataset.at ?? 0);
let latest = thrownAt();

function land() {
  clearTimeout(timer);
  timer = 0;
  game.classList.remove("tumbling");
  for (const message of held.splice(0)) show(message);
}

hooks.received = (message) => {
  const { "play/dice": dice, ...others } = message.regions ?? {};
  if (dice === undefined) return timer ? void held.push(message) : show(message);
  // On a slow connection the next roll can arrive mid-animation. End the current one and show the new roll at once.
  land();
  show({ regions: { "play/dice": dice } });
  held = [{ ...message, regions: others }];
  // A device that is passed around can also show an older roll from another table. Animate only new rolls.
  const isNew = thrownAt() > latest;
  latest = Math.max(latest, thrownAt());
  if (message.assets || !isNew) return land();
  play("dice");
  game.classList.add("tumbling");
  timer = setTimeout(land, LANDS_AFTER);
};

let whose = "";
addEventListener("redrawn", () => {
  const now = all(".turn")[0]?.dataset.turn ?? "";
  if (now && now !== whose) {
    play("turn");
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  }
  whose = now;
});

addEventListener("keydown", (event) => {
  const [button] = all("#go");
  if (button && event.target === document.body && [" ", "Enter"].includes(event.key)) {
    event.preventDefault();
    if (!event.repeat) button.click();
  }
});

stayAwake();
