// Buttons that send a command, and buttons that first ask a question.
import { all, around, copyOf, one } from "./dom.js";
import * as outbox from "./outbox.js";
import { play } from "./sound.js";

const dialog = /** @type {HTMLDialogElement} */ (one("#dialog"));
/** @type {Map<string | undefined, number[]>} Scores that were refused, for her to mend. */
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
    // The finger that opened it may come down once more on whatever is now beneath it.
    for (const choice of all("button", dialog)) choice.classList.add("settles");
    const scores = refused.get(all("[data-with-typed]", dialog)[0]?.dataset.command) ?? [];
    scores.forEach((score, at) => all("input", dialog)[at].setAttribute("value", `${score}`));
    return dialog.showModal();
  }
  const boxes = /** @type {HTMLInputElement[]} */ ("withTyped" in button.dataset ? all("input", dialog) : []);
  if (!boxes.every(canBeRight)) return;
  if (boxes.length) event.preventDefault();
  if (dialog.open || button.matches(".chip")) holdStill("held");
  else if (!button.dataset.points) holdStill("sent");
  dialog.close();
  if (button.dataset.command && !button.hasAttribute("aria-busy")) {
    const table = document.querySelector("[data-table]")?.getAttribute("data-table") ?? "";
    // A tap that is still waiting may yet be refused, and the wrong score must not be locked.
    const shown = "withScores" in button.dataset ? all("[data-score]").map((score) => score.textContent) : [];
    const scores = [...shown, ...boxes.map((box) => box.value)].map(Number);
    const seen = all(".chips [data-key]")[0]?.dataset.key;
    if (boxes.length) forgetRefused(button.dataset.command);
    outbox.add({ ...button.dataset, table, seen }, scores.length ? { scores } : {});
    // An iPhone cannot buzz, so a tap that counts is heard as well.
    navigator.vibrate?.(20);
    if (button.dataset.points) play(Number(button.dataset.points) < 0 ? "undo" : "tap");
    outbox.changed();
  }
});

/** @param {HTMLInputElement} box If not, it says why. */
function canBeRight(box) {
  box.setCustomValidity(Number(box.value) < Number(box.dataset.least) ? (box.dataset.tooFew ?? "") : "");
  return box.reportValidity();
}

/**
 * Something else is about to be under the finger, and must not get the rest of a double tap.
 * @param {"held" | "sent"} how Everything holds still, or only what would open a question.
 */
function holdStill(how) {
  one("main").classList.add(how);
  setTimeout(() => one("main").classList.remove(how), 400);
}

/** @param {string} command It is being sent anew. */
function forgetRefused(command) {
  refused.delete(command);
  for (const item of outbox.items()) if (item.refusal && item.button.command === command) outbox.discard(item);
}

/** Five taps on +1 are five points, but anything else is sent once. */
export function markBusyButtons() {
  const busy = outbox.waiting().filter((item) => !item.command.type.endsWith("roll") || !item.button.points);
  const commands = new Set(busy.map((item) => item.button.command));
  for (const button of all("[data-command]")) {
    if (commands.has(button.dataset.command)) button.setAttribute("aria-busy", "true");
    else button.removeAttribute("aria-busy");
  }
}
