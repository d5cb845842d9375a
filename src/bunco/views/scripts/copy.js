// Buttons that copy a field, or hand a link to the phone's share sheet.
import { all, one } from "./dom.js";

for (const button of all("[data-copies], [data-shares]")) {
  button.onclick = async () => {
    const { copies, shares, done = "" } = button.dataset;
    // She may close the sheet without sending anything.
    if (shares && navigator.share) return navigator.share({ url: shares }).catch(() => {});
    await copy(button, shares ?? /** @type {HTMLInputElement} */ (one(`#${copies}`)).value);
    button.textContent = done;
    button.focus();
  };
}

/** @param {HTMLElement} button @param {string} text */
function copy(button, text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // Plain http has no clipboard, only the old way.
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  button.after(field);
  field.select();
  document.execCommand("copy");
  field.remove();
}
