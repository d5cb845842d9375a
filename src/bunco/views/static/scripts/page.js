// Runs on every page. Handles the menu, and posts each form only once and only if the server is reachable.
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
// Trigger a resize, so that the board refits its content to the screen.
large.addEventListener("change", () => dispatchEvent(new Event("resize")));

let busyUntil = 0;
let reached = false;

// Check the server before posting, since a failed post replaces the page and loses everything that was typed.
addEventListener("submit", async (event) => {
  const form = around(event, "[method=post]");
  const button = /** @type {HTMLButtonElement | null | undefined} */ (event.submitter);
  // Safari before 15.4 has no `event.submitter`, so the button could not be clicked again after the check.
  if (!form || reached || button === undefined) return;
  event.preventDefault();
  event.stopPropagation();
  // Ignore a double tap, which would create two nights, or swap two seats and swap them back.
  if (performance.now() < busyUntil) return;
  busyUntil = Infinity;
  button?.setAttribute("aria-busy", "true");
  const trouble = await checkServer();
  button?.removeAttribute("aria-busy");
  busyUntil = 0;
  if (trouble) return document.body.append(trouble);
  reached = true;
  if (button) button.click();
  else HTMLFormElement.prototype.submit.call(form);
  reached = false;
}, true);

addEventListener("submit", (event) => {
  if (reached && !event.defaultPrevented) busyUntil = performance.now() + 3000;
});

// If the connection drops after this check, the browser shows its error page, and reloading that resends the form.
/** @returns {Promise<Node | null>} An error notice, or null if the server is reachable and can save. */
async function checkServer() {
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

// If this page answers a form, make the browser forget that. Reload and Back then never ask to resend it.
history.replaceState(history.state, "", location.href);

// Come back to the same view after switching language, such as the pad for one's own turns.
for (const link of document.querySelectorAll('a[href^="/language/"]')) {
  if (link instanceof HTMLAnchorElement) link.search += encodeURIComponent(location.search);
}
