// Handles buttons that copy a field, or pass a link or a message to the phone's share sheet.
import { all, around, copyOf, one } from "./dom.js";

addEventListener("click", async (event) => {
  const button = around(event, "[data-copies], [data-shares], [data-sends-text]");
  if (!button) return;
  const { copies, shares: url, sendsText: message, done = "" } = button.dataset;
  const text = url ?? message ?? /** @type {HTMLInputElement} */ (one(`#${copies}`)).value;
  if (!copies && (await share(url ? { url } : { text }))) return;
  const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
  const field = copied ? null : showSelected(button, text);
  // The Clipboard API is missing over plain HTTP, and some in-app browsers refuse it. execCommand may still work.
  if (field && !document.execCommand("copy")) return;
  // In-app browsers can also report a copy that they did not make, so leave the text visible in them.
  if (!navigator.clipboard) field?.remove();
  else if (field) return;
  button.textContent = done;
  button.focus();
});

/** @param {ShareData} what @returns {Promise<boolean>} Whether the share sheet opened. */
async function share(what) {
  if (!navigator.share) return false;
  // An AbortError means that the sheet was closed without sending anything.
  return navigator.share(what).then(() => true, (error) => error.name === "AbortError");
}

/** Shows the text selected, so that it can be copied by hand. @param {HTMLElement} button @param {string} text */
function showSelected(button, text) {
  for (const earlier of all(".by-hand")) earlier.remove();
  const field = one(".by-hand", copyOf("by-hand"));
  const box = /** @type {HTMLTextAreaElement} */ (one("textarea", field));
  box.value = text;
  (button.closest(".buttons") ?? button).after(field);
  box.focus();
  box.select();
  return field;
}
