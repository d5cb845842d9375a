// Shows times of day in the viewer's time zone.
import { all } from "./dom.js";

function localize() {
  const language = document.documentElement.lang;
  const locale = navigator.language.startsWith(language) ? navigator.language : language;
  for (const time of all("time[data-at]")) {
    time.textContent = new Date(1000 * Number(time.dataset.at)).toLocaleTimeString(locale, { timeStyle: "short" });
  }
}

addEventListener("redrawn", localize);
localize();
