// The card's script. Keeps the screen on, and lists the taps that are waiting to be sent while offline.
import "../../static/scripts/night.js";
import "../../static/scripts/headline.js";
import "../../static/scripts/keep.js";
import "../../static/scripts/unveil.js";
import { stayAwake } from "../../static/scripts/awake.js";
import { all } from "../../static/scripts/dom.js";
import * as outbox from "../../static/scripts/outbox.js";

function showUnsent() {
  const offline = all("#live[data-connected]").length === 0;
  const taps = outbox.waiting().filter(({ button }) => offline && button.roll);
  const list = taps.map(({ button }) => `${button.roll} (${button.who})`).join(", ");
  for (const line of all("#unsent-taps")) line.textContent = list && `${line.dataset.says} ${list}`;
}

addEventListener("outbox", showUnsent);
showUnsent();
stayAwake();
