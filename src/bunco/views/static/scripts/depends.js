// Shows and hides the parts of a form that depend on its answers.
import { all, one } from "./dom.js";

/**
 * @param {HTMLFormElement} form
 * @param {string} condition "name value…", which holds if that field has one of those values.
 */
function holds(form, condition) {
  const [name, ...values] = condition.split(" ");
  return values.includes(String(new FormData(form).get(name)));
}

/** Shows each dependent part only while one of its conditions holds. @param {HTMLFormElement} form */
function showWhatApplies(form) {
  for (const part of all("[data-shown], [data-needs]")) {
    part.hidden = !(part.dataset.shown ?? part.dataset.needs ?? "").split("|").some((each) => holds(form, each));
    // Disable a house rule that has no effect, so that it is not submitted.
    if (part.dataset.needs) one("input, select", part).toggleAttribute("disabled", part.hidden);
  }
}

const form = document.querySelector("[data-shown]")?.closest("form");
if (form) {
  form.addEventListener("input", () => showWhatApplies(form));
  showWhatApplies(form);
}
