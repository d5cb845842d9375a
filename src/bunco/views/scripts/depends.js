// A form whose parts depend on its answers.
import { all, one } from "./dom.js";

const form = /** @type {HTMLFormElement} */ (one("[data-shown]").closest("form"));

/** A part marked "name value…" is there only while that field has one of those values. */
function showWhatApplies() {
  for (const part of all("[data-shown], [data-needs]")) {
    const [name, ...values] = (part.dataset.shown ?? part.dataset.needs ?? "").split(" ");
    part.hidden = !values.includes(String(new FormData(form).get(name)));
    // A house rule that has no effect is not sent.
    if (part.dataset.needs) one("input, select", part).toggleAttribute("disabled", part.hidden);
  }
}

form.addEventListener("input", showWhatApplies);
showWhatApplies();
