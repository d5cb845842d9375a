// Passes the picture to the phone's share sheet. Without one, the link downloads it.
import { one } from "../static/scripts/dom.js";

const link = /** @type {HTMLAnchorElement} */ (one("[data-shares-file]"));

// Fetch it ahead of time, since a share sheet opens only right after a tap.
if ("canShare" in navigator) {
  fetch(link.href).then(async (answer) => {
    const files = [new File([await answer.blob()], link.download, { type: "image/png" })];
    if (!answer.ok || !navigator.canShare({ files })) return;
    link.onclick = (event) => {
      event.preventDefault();
      navigator.share({ files }).catch(() => {});
    };
  }, () => {});
}
