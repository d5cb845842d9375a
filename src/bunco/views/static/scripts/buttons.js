// Handles buttons that send a command, and buttons that first open a dialog.
import { all, around, copyOf, one } from "./dom.js";
import * as outbox from "./outbox.js";
import { play } from "./sound.js";

const dialog = /** @type {HTMLDialogElement} */ (one("#dialog"));
/** @type {Map<string | undefined, number[]>} Refused scores by command, to refill the form for correction. */
const refused = new Map();

addEventListener("outbox", () => {
  for (const { refusal, command, button } of outbox.items()) {
    if (refusal && command.scores && "withTyped" in button) refused.set(button.command, command.scores);
  }
});

addEventListener("click", (event) => {
  const button = around(event, "[data-command], [data-asks], [data-closes]");
  if (!button || button.hasAttribute("aria-disabled")) return;
  if (button.dataset.asks) {
    dialog.replaceChildren(copyOf(button.dataset.asks));
    // Ignore the second half of a double tap, which could land on one of the dialog's buttons.
    for (const choice of all("button", dialog)) choice.classList.add("settles");
    const scores = refused.get(all("[data-with-typed]", dialog)[0]?.dataset.command) ?? [];
    scores.forEach((score, at) => all("input", dialog)[at].setAttribute("value", `${score}`));
    return dialog.showModal();
  }
  const boxes = /** @type {HTMLInputElement[]} */ ("withTyped" in button.dataset ? all("input", dialog) : []);
  if (!boxes.every(validateScore)) return;
  if (boxes.length) event.preventDefault();
  if (dialog.open || button.matches(".chip")) blockTaps("held");
  else if (!button.dataset.points) blockTaps("sent");
  dialog.close();
  if (button.dataset.command && !button.hasAttribute("aria-busy")) {
    const table = document.querySelector("[data-table]")?.getAttribute("data-table") ?? "";
    // Send the scores shown. A waiting tap may still be refused, and a different score must not be confirmed.
    const shown = "withScores" in button.dataset ? all("[data-score]").map((score) => score.textContent) : [];
    const scores = [...shown, ...boxes.map((box) => box.value)].map(Number);
    const seen = all(".chips [data-key]")[0]?.dataset.key;
    if (boxes.length) forgetRefused(button.dataset.command);
    outbox.add({ ...button.dataset, table, seen }, scores.length ? { scores } : {});
    // An iPhone cannot vibrate, so a scoring tap also plays a sound.
    navigator.vibrate?.(20);
    if (button.dataset.points) play(Number(button.dataset.points) < 0 ? "undo" : "tap");
    outbox.changed();
  }
});

/** Returns whether a score is valid, and shows the reason if not. @param {HTMLInputElement} box */
function validateScore(box) {
  box.setCustomValidity(Number(box.value) < Number(box.dataset.least) ? (box.dataset.tooFew ?? "") : "");
  return box.reportValidity();
}

/**
 * Blocks taps briefly, so that the second half of a double tap does not hit whatever appears under the finger.
 * @param {"held" | "sent"} how "held" blocks everything in `main`. "sent" blocks only links and buttons that open a dialog.
 */
function blockTaps(how) {
  one("main").classList.add(how);
  setTimeout(() => one("main").classList.remove(how), 400);
}

/** Discards the earlier refusals of a command that is being sent again. @param {string} command */
function forgetRefused(command) {
  refused.delete(command);
  for (const item of outbox.items()) if (item.refusal && item.button.command === command) outbox.discard(item);
}

/** Marks buttons with a waiting command as busy, so each is sent once. Point keys are exempt: five +1 taps score 5. */
export function markBusyButtons() {
  const busy = outbox.waiting().filter((item) => !item.command.type.endsWith("roll") || !item.button.points);
  const commands = new Set(busy.map((item) => item.button.command));
  for (const button of all("[data-command]")) {
    if (commands.has(button.dataset.command)) button.setAttribute("aria-busy", "true");
    else button.removeAttribute("aria-busy");
  }
}
