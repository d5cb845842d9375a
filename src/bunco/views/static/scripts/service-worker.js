// When the site is unreachable, serves the copy of a card or a pad that keep.js last cached.
const KEPT_PAGE = /^\/n\/\w+\/(card|pad|table\/\d+)$/;
const CHANGES_WHO = /^(\/n\/\w+)(\/enter|\/not-me|\/delete)?$/;
const TIMEOUT = 4000;

addEventListener("install", () => /** @type {any} */ (self).skipWaiting());

addEventListener("fetch", (/** @type {any} */ event) => {
  /** @type {Request} */
  const request = event.request;
  const { pathname } = new URL(request.url);
  const night = pathname.match(CHANGES_WHO);
  if (request.method === "POST" && night) return event.waitUntil(forget(night[1]));
  if (request.method !== "GET") return;
  // Static URLs change with every release, so a cached file is never stale.
  if (pathname.startsWith("/static/")) event.respondWith(caches.match(request).then((kept) => kept ?? fetch(request)));
  else if (request.mode === "navigate" && KEPT_PAGE.test(pathname)) event.respondWith(page(request, pathname));
});

/** @param {Request} request @param {string} pathname */
async function page(request, pathname) {
  const asked = fetch(request);
  const kept = await caches.match(request);
  if (!kept) return asked;
  /** @type {Promise<undefined>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, TIMEOUT));
  const answer = await Promise.race([asked.catch(() => undefined), tooLate]);
  // A 5xx may come from a proxy in front of a server that is down.
  if (!answer || answer.status >= 500) return kept;
  if (!answer.ok && answer.status !== 429) await forget(pathname.split("/", 3).join("/"));
  return answer;
}

/** Deletes a night's cached pages, so that one person's page is not shown to the next. @param {string} night */
async function forget(night) {
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const kept of await cache.keys()) {
      if (new URL(kept.url).pathname.startsWith(`${night}/`)) await cache.delete(kept);
    }
  }
}
