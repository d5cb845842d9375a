// Caches the current state of this page for service-worker.js. Plain HTTP has neither caches nor service workers.
import { all, one } from "./dom.js";

const AFTER = 150;
// The same content type and security policy that the server sends with every page.
const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": `default-src 'self'; connect-src 'self' ${location.origin.replace("http", "ws")}; frame-ancestors 'none'` };

// Stop saving once a form is submitted. It may change who is signed in, and a late save would restore the page that
// the service worker just deleted.
let leaving = false;
addEventListener("submit", (event) => (leaving ||= !event.defaultPrevented));
addEventListener("pageshow", () => (leaving = false));

/** Returns the page as a response, without what scripts have added, since they will add it again. */
function copy() {
  const page = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
  for (const part of all("#notices, #shout, #dialog, #waiting", page)) part.replaceChildren();
  for (const name of ["open", "style", "data-connected"]) {
    for (const part of all(`[${name}]`, page)) part.removeAttribute(name);
  }
  one("main", page).classList.remove("held");
  return new Response(`<!doctype html>${page.outerHTML}`, { headers });
}

async function keep() {
  const release = one("#live").dataset.assets ?? "";
  const cache = await caches.open(release);
  const files = performance.getEntriesByType("resource").map(({ name }) => name);
  await cache.addAll([...new Set(files.filter((name) => name.includes(release)))]);
  for (const name of await caches.keys()) if (name !== release) await caches.delete(name);
  await navigator.serviceWorker.register("/service-worker.js");
  let timer = 0;
  const save = () => {
    timer ||= setTimeout(() => {
      timer = 0;
      if (!leaving) cache.put(location.href, copy()).catch(() => {});
    }, AFTER);
  };
  addEventListener("redrawn", save);
  save();
}

// Ignore failures: a browser may refuse to store anything, and the page works without the cache.
if (navigator.serviceWorker) addEventListener("load", () => keep().catch(() => {}));
