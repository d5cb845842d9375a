// Fills in the house rules when a preset is chosen.
import { one } from "../../static/scripts/dom.js";

/** @returns {Record<string, string>} */
const presetValues = () => JSON.parse(one("[name=preset]:checked").dataset.values ?? "{}");
let preset = presetValues();

/**
 * Apply a preset. Only fields where it differs from the previous preset change, so the host's edits stay.
 * Saved rules overwrite every field.
 * @param {Event} event
 */
function followPreset({ target }) {
  if (!(target instanceof HTMLInputElement) || target.name !== "preset") return;
  const chosen = presetValues();
  if (target.value.includes("/")) preset = {};
  for (const [name, value] of Object.entries(chosen)) {
    if (value !== preset[name]) /** @type {HTMLInputElement} */ (one(`form [name=${name}]`)).value = value;
  }
  preset = chosen;
}

// Use the capture phase to run before the fields that depend on the preset are shown or hidden.
addEventListener("input", followPreset, { capture: true });
