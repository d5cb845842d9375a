// An open club page follows other people's answers, and turns into her card when the night starts.
import { all } from "../scripts/dom.js";
import { morph } from "../scripts/morph.js";

const LOOK_EVERY = 3000;

async function follow(/** @type {HTMLElement} */ club) {
  const latest = await fetch(`${club.dataset.home}/version`);
  if (latest.status >= 500 || latest.status === 429 || (await latest.text()) === club.dataset.version) return;
  const answer = await fetch(location.href);
  const fresh = new DOMParser().parseFromString(await answer.text(), "text/html").querySelector("#club");
  if (!(fresh instanceof HTMLElement)) return location.assign(answer.url);
  const unfolded = all("details", club).map((each) => each.hasAttribute("open"));
  morph(club, fresh.innerHTML);
  all("details", club).forEach((each, at) => each.toggleAttribute("open", unfolded[at] ?? false));
  club.dataset.version = fresh.dataset.version;
}

for (const club of all("#club:not([data-version=''])")) {
  // A failed look is made up for by the next.
  const look = () => document.hidden || follow(club).catch(() => {});
  setInterval(look, LOOK_EVERY);
  document.addEventListener("visibilitychange", look);
}

for (const zone of /** @type {HTMLInputElement[]} */ (all("[name=timezone]"))) {
  zone.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone;
}
