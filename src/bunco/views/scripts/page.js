// What every page does: the menu, and one submission for one form.
import { around, one } from "./dom.js";

const menu = /** @type {HTMLDetailsElement} */ (one(".menu"));
addEventListener("click", (event) => {
  if (!around(event, ".menu")) menu.open = false;
});
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && menu.open) {
    menu.open = false;
    one("summary", menu).focus();
  }
});

// A double tap would make two nights, or swap two seats and swap them back.
let submitted = -Infinity;
addEventListener("submit", (event) => {
  // A download leaves the page as it is.
  if (around(event, "[data-stays]")) return;
  if (/** @type {HTMLButtonElement | null} */ (event.submitter)?.value.startsWith("export")) return;
  if (performance.now() - submitted < 3000) event.preventDefault();
  else submitted = performance.now();
});
