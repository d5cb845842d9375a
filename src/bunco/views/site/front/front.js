// Posts the key from the link's fragment, and takes it out of the address bar.
import { one } from "../../static/scripts/dom.js";

function enter() {
  const key = location.hash.slice(1);
  if (!key) return;
  history.replaceState(null, "", location.pathname);
  /** @type {HTMLInputElement} */ (one("[name=key]")).value = decodeURIComponent(key);
  /** @type {HTMLFormElement} */ (one("#enter")).submit();
}

addEventListener("hashchange", enter);
enter();
