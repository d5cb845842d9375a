// Keyboard entry of paper cards. Each card is queued in the outbox, so the next can be typed at once.
import "../static/scripts/night.js";
import { all, around, one } from "../static/scripts/dom.js";
import { matches } from "../static/scripts/names.js";
import * as outbox from "../static/scripts/outbox.js";

const form = /** @type {HTMLFormElement} */ (one("#card"));
const fields = /** @type {HTMLInputElement[]} */ (all("input", form));
const [who, ...totals] = fields;
let correcting = "";
let askedAbout = "";

/** Find the player by card number, by full name, or by a part that only one name has. */
function chosen() {
  const typed = who.value.trim().toLowerCase().replace(/^#/, "");
  const options = /** @type {HTMLOptionElement[]} */ (all("#names option"));
  const exact = options.find((each) => each.dataset.player === typed || each.value.toLowerCase() === typed);
  const like = /\D/.test(typed) ? options.filter((each) => matches(each.value, typed)) : [];
  return exact ?? (like.length === 1 ? like[0] : undefined);
}

/** @param {HTMLInputElement} field Gets the focus, with its text selected for overtyping. */
function goTo(field) {
  field.focus();
  field.select();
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
  if (fields[at].reportValidity()) goTo(fields[at + 1]);
});

/** Whether to save the card. An unlikely one must be submitted twice. @param {HTMLOptionElement} player */
function isSure(player) {
  const likely = JSON.parse(one("#names").dataset.likely ?? "{}");
  const high = totals.find((field) => Number(field.value) > likely[field.name]);
  const doubted = "absent" in player.dataset ? who : high;
  const doubt = doubted === who ? form.dataset.absent : form.dataset.high;
  const card = fields.map((field) => field.value).join();
  const asks = Boolean(doubted) && card !== askedAbout;
  askedAbout = asks ? card : "";
  Object.assign(one("#doubt"), { hidden: !asks, textContent: asks ? doubt : "" });
  if (asks && doubted) goTo(doubted);
  return !asks;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const player = chosen();
  if (!player || !isSure(player)) return;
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
  goTo(who.value ? totals[0] : who);
});
