// The "New night" form, whose outlook refreshes as the host types.
import "./presets.js";
import "../../widgets/guest_list/guest_list.js";
import "../stakes/stakes.js";
import { all, one } from "../../static/scripts/dom.js";

const form = /** @type {HTMLFormElement} */ (one("#setup"));

function offerToForget() {
  one("#forget-rules").hidden = !String(new FormData(form).get("preset")).includes("/");
}

// In this field, Enter saves the rules instead of starting the night.
one("[name=rules-name]").onkeydown = (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  one("details [value=save-rules]").click();
};

let asking = false;
let outdated = false;

/** Refresh the outlook. It can take a second, so send one request at a time and skip outdated ones. */
async function showOutlook() {
  outdated = asking;
  if (asking) return;
  asking = true;
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  // From a reviewed list only the checkboxes matter. Omit the rest, which would be resent on each edit.
  const body = new URLSearchParams(fields.filter(([name]) => !/^(review$|row-|role-|counts-)/.test(name ?? "")));
  const answer = await fetch("/outlook", { method: "POST", body }).catch(() => null);
  const html = answer?.ok ? await answer.text().catch(() => "") : "";
  asking = false;
  if (outdated) return showOutlook();
  if (String(body.get("prizes")) !== new FormData(form).get("prizes")) return;
  const parts = document.createElement("template");
  parts.innerHTML = html;
  for (const part of all("[data-for]", parts.content)) {
    for (const place of all(`#${part.dataset.for}`)) place.innerHTML = part.innerHTML;
  }
  dispatchEvent(new Event("redrawn"));
}

// Keep the guest list across a reload.
const names = /** @type {HTMLTextAreaElement} */ (one("[name=names]"));
try {
  names.value ||= sessionStorage.getItem("bunco-names") ?? "";
  names.oninput = () => sessionStorage.setItem("bunco-names", names.value);
  form.onsubmit = () => sessionStorage.removeItem("bunco-names");
} catch {}

let pause = 0;
form.addEventListener("input", () => {
  // Once the form is edited, tone down an error message but leave it in place.
  for (const problem of all(".problem")) problem.classList.add("old");
  offerToForget();
  clearTimeout(pause);
  pause = setTimeout(showOutlook, 200);
});
offerToForget();
showOutlook();
