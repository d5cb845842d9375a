// Typing in paper cards by keyboard. A card goes to the outbox, so the next need not wait.
import { all, around, one } from "../scripts/dom.js";
import { matches } from "../scripts/names.js";
import * as outbox from "../scripts/outbox.js";

const form = /** @type {HTMLFormElement} */ (one("#card"));
const fields = /** @type {HTMLInputElement[]} */ (all("input", form));
const [who, ...totals] = fields;
let correcting = "";

/** By the card's number, the whole name, or a part that only one name has. */
function chosen() {
  const typed = who.value.trim().toLowerCase().replace(/^#/, "");
  const options = /** @type {HTMLOptionElement[]} */ (all("#names option"));
  const exact = options.find((each) => each.dataset.player === typed || each.value.toLowerCase() === typed);
  const like = /\D/.test(typed) ? options.filter((each) => matches(each.value, typed)) : [];
  return exact ?? (like.length === 1 ? like[0] : undefined);
}

function showWhose() {
  const player = chosen();
  one("#whose").textContent = player ? `${player.value} #${player.dataset.player}` : "";
  who.setCustomValidity(player ? "" : (form.dataset.unknown ?? ""));
}
who.addEventListener("input", showWhose);

form.addEventListener("keydown", (event) => {
  const at = fields.findIndex((field) => field === event.target);
  if (event.key !== "Enter" || at < 0 || at === fields.length - 1) return;
  event.preventDefault();
  if (fields[at].reportValidity()) {
    fields[at + 1].focus();
    fields[at + 1].select();
  }
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const player = chosen();
  if (!player) return;
  const command = { type: "enter-card", player: Number(player.dataset.player), only_if_new: correcting !== player.dataset.player };
  const typed = totals.filter((field) => field.value).map((field) => [field.name, Number(field.value)]);
  outbox.add({ command: JSON.stringify(command), roll: form.dataset.says, who: player.value }, Object.fromEntries(typed));
  outbox.changed();
  form.reset();
  correcting = "";
  showWhose();
  who.focus();
});

addEventListener("click", (event) => {
  const card = JSON.parse(around(event, "[data-edits]")?.dataset.edits ?? "null");
  if (!card) return;
  for (const field of fields) field.value = card[field.name] ?? "";
  correcting = who.value;
  showWhose();
  totals[0].focus();
  totals[0].select();
});
