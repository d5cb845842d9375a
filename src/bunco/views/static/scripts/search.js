// Makes a search box hide the names that do not match its text.
import { all } from "./dom.js";
import { matches } from "./names.js";

for (const box of /** @type {HTMLInputElement[]} */ (all("[data-search]"))) {
  const filter = () => {
    for (const row of all("[data-name]")) {
      row.hidden = !matches(row.dataset.name ?? "", box.value);
    }
  };
  box.addEventListener("input", filter);
  addEventListener("redrawn", filter);
}
