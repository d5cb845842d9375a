// A guest list under review: correcting it, searching it, and keeping it across a reload.
import { all } from "../../static/scripts/dom.js";

const KEY = `bunco-review ${location.pathname}`;
const [review] = all("#review");
const form = review?.closest("form");

// Pressing Enter after correcting a name must not submit the form.
review?.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
});

review?.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  if (target.type === "search") return showOnly(target.value.trim().toLowerCase());
  // Typing a name into a row that had none checks that row.
  const checkbox = target.closest(".lines li")?.querySelector("[name=tick]");
  if (target.type === "text" && !target.defaultValue && checkbox instanceof HTMLInputElement) {
    checkbox.checked = target.value.trim() !== "";
  }
});

/** @param {string} wanted */
function showOnly(wanted) {
  for (const names of all(".review .names")) names.toggleAttribute("open", true);
  for (const name of /** @type {HTMLInputElement[]} */ (all(".names [name^=row-]"))) {
    name.closest("li")?.toggleAttribute("hidden", !name.value.toLowerCase().includes(wanted));
  }
}

/** Post the saved form, to get its review back. @param {[string, string][]} fields */
function restore(fields) {
  const again = Object.assign(document.createElement("form"), { method: "post", enctype: "multipart/form-data" });
  for (const [name, value] of [...fields, ["action", "review"]]) {
    again.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  document.body.append(again);
  HTMLFormElement.prototype.submit.call(again);
}

// A reload asks for the empty form, since page.js makes the browser forget what was posted.
// Storage may be full or switched off. Then a reload starts over.
try {
  const saved = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  sessionStorage.removeItem(KEY);
  if (form) {
    if (saved) scrollTo(0, saved.scrolled);
    addEventListener("pagehide", () => {
      const fields = [...new FormData(form)].filter(([, value]) => typeof value === "string");
      sessionStorage.setItem(KEY, JSON.stringify({ fields, scrolled: all(".problem").length ? 0 : scrollY }));
    });
  } else if (saved && arrival?.type === "reload") restore(saved.fields);
} catch {}
