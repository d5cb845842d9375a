// Buttons that send a command, and buttons that first ask a question.
import { all, around, copyOf, one } from "./dom.js";
import * as outbox from "./outbox.js";
import { play } from "./sound.js";

const dialog = /** @type {HTMLDialogElement} */ (one("#dialog"));

addEventListener("click", (event) => {
  const button = around(event, "[data-command], [data-asks], [data-closes]");
  if (!button || button.hasAttribute("aria-disabled")) return;
  if (button.dataset.asks) {
    dialog.replaceChildren(copyOf(button.dataset.asks));
    // The finger that opened it may come down once more on whatever is now beneath it.
    for (const choice of all("button", dialog)) choice.classList.add("settles");
    return dialog.showModal();
  }
  const boxes = /** @type {HTMLInputElement[]} */ ("withTyped" in button.dataset ? all("input", dialog) : []);
  if (!boxes.every((box) => box.reportValidity())) return;
  if (boxes.length) event.preventDefault();
  if (dialog.open || button.matches(".chip")) holdStill();
  dialog.close();
  if (button.dataset.command && !button.hasAttribute("aria-busy")) {
    const table = document.querySelector("[data-table]")?.getAttribute("data-table") ?? "";
    // A tap that is still waiting may yet be refused, and the wrong score must not be locked.
    const shown = "withScores" in button.dataset ? all("[data-score]").map((score) => score.textContent) : [];
    const scores = [...shown, ...boxes.map((box) => box.value)].map(Number);
    const seen = all(".chips [data-key]")[0]?.dataset.key;
    outbox.add({ ...button.dataset, table, seen }, scores.length ? { scores } : {});
    // An iPhone cannot buzz, so a tap that counts is heard as well.
    navigator.vibrate?.(20);
    if (button.dataset.points) play(Number(button.dataset.points) < 0 ? "undo" : "tap");
    outbox.changed();
  }
});

/** Something else is about to be under the finger, and must not get the rest of a double tap. */
function holdStill() {
  one("main").classList.add("held");
  setTimeout(() => one("main").classList.remove("held"), 400);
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
