// A name and Enter twice checks a guest in, also when the fingers are quicker than the wifi.
import { all, one } from "../static/scripts/dom.js";

const KEY = "bunco-entered-twice";
const search = one("[role=search]");
const box = /** @type {HTMLInputElement} */ (one("input", search));
const [hers] = all("button[autofocus]");
let asked = "";

search.addEventListener("submit", (event) => {
  if (asked && asked === box.value) {
    event.preventDefault();
    sessionStorage.setItem(KEY, asked);
  }
  asked = box.value;
});
addEventListener("pageshow", () => (asked = ""));

// Letters typed while her button has the focus are the next name, and the next Enter is not for her.
hers?.addEventListener("keydown", (event) => {
  if (/^[\p{L}\d]$/u.test(event.key) && !event.ctrlKey && !event.metaKey) {
    box.focus();
    box.select();
  }
});

const twice = sessionStorage.getItem(KEY);
sessionStorage.removeItem(KEY);
if (twice === box.value) hers?.click();
