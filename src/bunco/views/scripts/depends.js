// A form whose parts depend on its answers.
import { all, one } from "./dom.js";

const form = /** @type {HTMLFormElement} */ (one("[data-shown]").closest("form"));

/** @param {string} condition "name value…": that field has one of those values. */
function holds(condition) {
  const [name, ...values] = condition.split(" ");
  return values.includes(String(new FormData(form).get(name)));
}

/** A part is there only while one of its conditions holds. */
function showWhatApplies() {
  for (const part of all("[data-shown], [data-needs]")) {
    part.hidden = !(part.dataset.shown ?? part.dataset.needs ?? "").split("|").some(holds);
    // A house rule that has no effect is not sent.
    if (part.dataset.needs) one("input, select", part).toggleAttribute("disabled", part.hidden);
  }
}

form.addEventListener("input", showWhatApplies);
showWhatApplies();
