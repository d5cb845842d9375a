// Typing a name and pressing Enter twice checks a guest in, even before the search result has loaded.
import { all, one } from "../static/scripts/dom.js";

const KEY = "bunco-entered-twice";
const search = one("[role=search]");
const box = /** @type {HTMLInputElement} */ (one("input", search));
const [guestButton] = all("button[autofocus]");
let asked = "";

search.addEventListener("submit", (event) => {
  if (asked && asked === box.value) {
    event.preventDefault();
    sessionStorage.setItem(KEY, asked);
  }
  asked = box.value;
});
addEventListener("pageshow", () => (asked = ""));

// Typing while the guest's button has focus starts a new search, so Enter does not check that guest in.
guestButton?.addEventListener("keydown", (event) => {
  if (/^[\p{L}\d]$/u.test(event.key) && !event.ctrlKey && !event.metaKey) {
    box.focus();
    box.select();
  }
});

const twice = sessionStorage.getItem(KEY);
sessionStorage.removeItem(KEY);
if (twice === box.value) guestButton?.click();
