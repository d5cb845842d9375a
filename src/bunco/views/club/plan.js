// Fills in the browser's time zone, and suggests the theme that fits the date until the host picks one.
import { one } from "../static/scripts/dom.js";

/** @param {string} selector */
const input = (selector) => /** @type {HTMLInputElement} */ (one(selector));

input("[name=timezone]").value ||= Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Where seasons overlap, the later one is the better fit. @type {[string, [string, string]][]} */
const seasons = JSON.parse(one("[data-seasons]").dataset.seasons ?? "[]");
let picked = Boolean(document.querySelector(".problem"));
one(".theme-tiles").addEventListener("click", () => (picked = true));

input("[name=starts]").addEventListener("input", () => {
  const day = input("[name=starts]").value.slice(5, 10);
  if (picked || !day) return;
  const fitting = seasons.filter(([, [first, last]]) => (first <= last ? first <= day && day <= last : first <= day || day <= last));
  const tile = input(`[name=theme][value=${fitting.pop()?.[0] ?? "classic"}]`);
  tile.checked = true;
  tile.scrollIntoView({ block: "nearest", inline: "center" });
});
