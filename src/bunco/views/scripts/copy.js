// Buttons that copy a field.
import { all, one } from "./dom.js";

for (const button of all("[data-copies]")) {
  button.onclick = async () => {
    const field = /** @type {HTMLInputElement} */ (one(`#${button.dataset.copies}`));
    field.select();
    // Plain http has no clipboard, only the old way.
    if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
    else document.execCommand("copy");
    button.textContent = button.dataset.done ?? "";
  };
}
