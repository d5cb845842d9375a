// Buttons that copy a field, or hand a link or a message to the phone's share sheet.
import { around, one } from "./dom.js";

addEventListener("click", async (event) => {
  const button = around(event, "[data-copies], [data-shares], [data-sends-text]");
  if (!button) return;
  const { copies, shares: url, sendsText: text, done = "" } = button.dataset;
  // She may close the sheet without sending anything.
  if (!copies && navigator.share) return navigator.share(url ? { url } : { text }).catch(() => {});
  await copy(button, url ?? text ?? /** @type {HTMLInputElement} */ (one(`#${copies}`)).value);
  button.textContent = done;
  button.focus();
});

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
