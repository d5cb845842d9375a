// The "New night" form: a preset fills in the house rules, and the outlook follows the typing.
import "../../widgets/guest_list/guest_list.js";
import "../stakes/stakes.js";
import { all, one } from "../../static/scripts/dom.js";

const form = /** @type {HTMLFormElement} */ (one("#setup"));

/** @returns {Record<string, string>} */
const presetValues = () => JSON.parse(one("[name=preset]:checked").dataset.values ?? "{}");
let preset = presetValues();

/**
 * A preset changes only what it disagrees with the last one on, so that the host's own choices stay.
 * Saved rules change everything.
 * @param {Event} event
 */
function followPreset({ target }) {
  if (!(target instanceof HTMLInputElement) || target.name !== "preset") return;
  const chosen = presetValues();
  if (target.value.includes("/")) preset = {};
  for (const [name, value] of Object.entries(chosen)) {
    if (value !== preset[name]) /** @type {HTMLInputElement} */ (one(`[name=${name}]`, form)).value = value;
  }
  preset = chosen;
}

function offerToForget() {
  one("#forget-rules").hidden = !String(new FormData(form).get("preset")).includes("/");
}

// Elsewhere Enter starts the night, which nobody who is naming her rules means.
one("[name=rules-name]").onkeydown = (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  one("details [value=save-rules]").click();
};

let asking = false;
let outdated = false;

/** An estimate can take a second, so one is asked for at a time, and then only the latest. */
async function showOutlook() {
  outdated = asking;
  if (asking) return;
  asking = true;
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  // Only the ticks count, and the rest of a long list would be sent for each letter typed.
  const body = new URLSearchParams(fields.filter(([name]) => !/^(review$|row-)/.test(name ?? "")));
  const answer = await fetch("/outlook", { method: "POST", body }).catch(() => null);
  const html = answer?.ok ? await answer.text().catch(() => "") : "";
  asking = false;
  if (outdated) return showOutlook();
  if (String(body.get("prizes")) !== new FormData(form).get("prizes")) return;
  const parts = document.createElement("template");
  parts.innerHTML = html;
  for (const part of all("[data-for]", parts.content)) one(`#${part.dataset.for}`).innerHTML = part.innerHTML;
  dispatchEvent(new Event("redrawn"));
}

// A reload must not cost the guest list.
const names = /** @type {HTMLTextAreaElement} */ (one("[name=names]"));
try {
  names.value ||= sessionStorage.getItem("bunco-names") ?? "";
  names.oninput = () => sessionStorage.setItem("bunco-names", names.value);
  form.onsubmit = () => sessionStorage.removeItem("bunco-names");
} catch {}

let pause = 0;
// Before the fields that depend on it are shown or hidden.
form.addEventListener("input", followPreset, { capture: true });
form.addEventListener("input", () => {
  // It stays readable, and in its place, but no longer shouts.
  for (const problem of all(".problem")) problem.classList.add("old");
  offerToForget();
  clearTimeout(pause);
  pause = setTimeout(showOutlook, 200);
});
offerToForget();
showOutlook();
