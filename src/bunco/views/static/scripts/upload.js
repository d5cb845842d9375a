// Submits the whole form when a file or a column's role is chosen, so that nothing typed is lost.
import { all, one } from "./dom.js";

for (const chooser of /** @type {HTMLInputElement[]} */ (all("[data-submits]"))) {
  chooser.onchange = () => {
    const fits = (chooser.files?.[0]?.size ?? 0) <= Number(chooser.dataset.largest ?? 0);
    chooser.setCustomValidity(fits ? "" : (chooser.dataset.tooLarge ?? ""));
    // Click the button, since Safari 15 lacks requestSubmit.
    if (chooser.reportValidity()) return one(`[value=${chooser.dataset.submits}]`).click();
    chooser.value = "";
    setTimeout(() => chooser.setCustomValidity(""), 4000);
  };
}
