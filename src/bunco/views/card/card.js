// The card stays on, and says what it has taken and not yet been able to send.
import { stayAwake } from "../scripts/awake.js";
import { all } from "../scripts/dom.js";
import * as outbox from "../scripts/outbox.js";

function showUnsent() {
  const offline = all("#live[data-connected]").length === 0;
  const taps = outbox.waiting().filter(({ button }) => offline && button.roll);
  const list = taps.map(({ button }) => `${button.roll} (${button.who})`).join(", ");
  for (const line of all("#unsent-taps")) line.textContent = list && `${line.dataset.says} ${list}`;
}

addEventListener("outbox", showUnsent);
showUnsent();
stayAwake();
