// Dice on screen. The dice tumble first; the score, the turn and the cheering wait until they land.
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

/** When the dice that are shown were thrown. */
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
  // On a slow connection the next dice can come early. They wait for nothing.
  land();
  show({ regions: { "play/dice": dice } });
  held = [{ ...message, regions: others }];
  // A device that is passed around also shows dice that were already lying at another table.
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
