// Choosing a file sends the whole form, so nothing that was typed is lost.
import { all, one } from "./dom.js";

for (const chooser of /** @type {HTMLInputElement[]} */ (all("[data-submits]"))) {
  chooser.onchange = () => {
    const fits = (chooser.files?.[0]?.size ?? 0) <= Number(chooser.dataset.largest);
    chooser.setCustomValidity(fits ? "" : (chooser.dataset.tooLarge ?? ""));
    // Not requestSubmit, which Safari 15 lacks.
    if (chooser.reportValidity()) return one(`[value=${chooser.dataset.submits}]`).click();
    chooser.value = "";
    setTimeout(() => chooser.setCustomValidity(""), 4000);
  };
}
