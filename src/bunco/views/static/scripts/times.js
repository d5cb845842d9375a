// Shows times of day in the viewer's time zone, and tells the server that zone, for dates.
import { all } from "./dom.js";

function localize() {
  const language = document.documentElement.lang;
  const locale = navigator.language.startsWith(language) ? navigator.language : language;
  for (const time of all("time[data-at]")) {
    time.textContent = new Date(1000 * Number(time.dataset.at)).toLocaleTimeString(locale, { timeStyle: "short" });
  }
}

const zone = encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone ?? "");
document.cookie = `bunco-zone=${zone}; path=/; max-age=31536000; samesite=lax${location.protocol === "https:" ? "; secure" : ""}`;
addEventListener("redrawn", localize);
localize();
