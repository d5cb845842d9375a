// What every page does: the menu, and forms that are posted once, and only to a server that is there.
import "./copy.js";
import "./depends.js";
import { all, around, copyOf, one } from "./dom.js";
import "./search.js";
import "./times.js";
import "./upload.js";

const LONGEST_WAIT = 8000;

const menu = /** @type {HTMLDetailsElement} */ (one(".menu"));
addEventListener("click", (event) => {
  if (!around(event, ".menu")) menu.open = false;
  for (const notice of all(".unsent")) notice.remove();
});
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && menu.open) {
    menu.open = false;
    one("summary", menu).focus();
  }
});

const large = /** @type {HTMLInputElement} */ (one("#large-print"));
const setPrint = () => document.documentElement.classList.toggle("large-print", large.checked);
large.onchange = setPrint;
try {
  large.checked = Boolean(localStorage.getItem("bunco-large"));
  large.addEventListener("change", () => localStorage.setItem("bunco-large", large.checked ? "yes" : ""));
} catch {}
setPrint();
// The board fits what it shows to the screen.
large.addEventListener("change", () => dispatchEvent(new Event("resize")));

let busyUntil = 0;
let reached = false;

// A post that fails takes the page with it, and all that was typed. So we knock first.
addEventListener("submit", async (event) => {
  const form = around(event, "[method=post]");
  const button = /** @type {HTMLButtonElement | null | undefined} */ (event.submitter);
  // Safari before 15.4 does not say which button to press again.
  if (!form || reached || button === undefined) return;
  event.preventDefault();
  event.stopPropagation();
  // A double tap would make two nights, or swap two seats and swap them back.
  if (performance.now() < busyUntil) return;
  busyUntil = Infinity;
  button?.setAttribute("aria-busy", "true");
  const trouble = await knock();
  button?.removeAttribute("aria-busy");
  busyUntil = 0;
  if (trouble) return document.body.append(trouble);
  reached = true;
  if (button) button.click();
  else HTMLFormElement.prototype.submit.call(form);
  reached = false;
}, true);

addEventListener("submit", (event) => {
  // A download leaves the page as it is.
  const stays = event.defaultPrevented || event.submitter?.matches("[value^=export]");
  if (reached && !stays) busyUntil = performance.now() + 3000;
});

// If the connection drops after this, the browser shows its own page, where reloading sends the form.
/** @returns {Promise<Node | null>} A notice, unless the server is there and can save. */
async function knock() {
  const notice = copyOf("unsent");
  const waiting = new AbortController();
  setTimeout(() => waiting.abort(), LONGEST_WAIT);
  try {
    const { ready, error } = await (await fetch("/healthz", { signal: waiting.signal })).json();
    if (ready) return null;
    one("span", notice).textContent = error.message;
  } catch {}
  return notice;
}
