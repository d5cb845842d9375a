// The pad's script. Shows each tap at once, marked as waiting until the server accepts it.
// Each button carries its points, so this script knows no rules.
import "../../static/scripts/night.js";
import "../../static/scripts/keep.js";
import "../../static/scripts/unveil.js";
import { stayAwake } from "../../static/scripts/awake.js";
import { all, copyOf, one } from "../../static/scripts/dom.js";
import * as outbox from "../../static/scripts/outbox.js";

function showWaiting() {
  const [sides] = all(".sides");
  if (!sides) return;
  const counted = new Set(all(".chips [data-key]").map((chip) => chip.dataset.key));
  const here = outbox
    .waiting()
    .filter(({ command, button }) => `${command.round}` === sides.dataset.round && button.table === sides.dataset.table);
  // After a reconnect, the score may already include a tap whose answer was lost.
  const rolls = here.filter(({ command }) => command.type.endsWith("roll") && !counted.has(command.id));
  const known = new Set([...counted, ...rolls.map(({ command }) => command.id)]);
  const undos = here.filter(({ command }) => command.type === "undo" && known.has(command.command));

  // Replace the last round's moves with the scores here, since no server update will do it while offline.
  one("main").classList.toggle("tapping", rolls.length > 0);
  for (const score of all("[data-score]")) {
    const taps = [...rolls, ...undos].filter(({ button }) => button.side === score.dataset.score);
    const points = taps.reduce((sum, { button }) => sum + Number(button.points), Number(score.dataset.counted));
    const text = Number.isNaN(points) ? (score.dataset.counted ?? "") : String(points);
    if (score.textContent !== text) score.textContent = text;
    score.classList.toggle("waiting", taps.length > 0);
  }
  showChips(rolls.filter(({ command }) => !undos.some((undo) => undo.command.command === command.id)));
}

/** @param {outbox.Item[]} rolls */
function showChips(rolls) {
  const [list] = all("#waiting");
  if (!list) return;
  const missing = new Map(rolls.map((roll) => [roll.command.id, roll]));
  for (const chip of all("li", list)) {
    if (!missing.delete(chip.dataset.id ?? "")) chip.remove();
  }
  for (const { command, button } of missing.values()) {
    const chip = one("li", copyOf("waiting-chip"));
    chip.dataset.id = command.id;
    one("b", chip).textContent = button.roll ?? "";
    one("span", chip).textContent = button.who ?? "";
    Object.assign(one("button", chip).dataset, {
      command: JSON.stringify({ type: "undo", round: command.round, command: command.id }),
      side: button.side,
      points: -Number(button.points),
      roll: `${list.dataset.undo} ${button.roll}`,
      who: button.who,
    });
    list.prepend(chip);
    one(".chips").scrollLeft = 0;
  }
}

addEventListener("outbox", showWaiting);
showWaiting();
stayAwake(() => (one("#stay-awake").hidden = false));
