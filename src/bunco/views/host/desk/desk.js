// The desk shows troubleshooting help if no phone has connected after a minute.
import "../../static/scripts/night.js";
import "../../static/scripts/headline.js";
import { stayAwake } from "../../static/scripts/awake.js";
import { one } from "../../static/scripts/dom.js";
import { whenAudible } from "../../static/scripts/sound.js";

const HELP_DELAY = 60_000;
const NO_PHONES_KEY = `bunco-alone/${one("#night").dataset.code}`;
let waited = false;

function offerHelp() {
  const unreached = document.querySelector("[data-unreached]");
  one("#trouble").hidden = !(waited && unreached && !sessionStorage.getItem(NO_PHONES_KEY));
}

setTimeout(() => {
  waited = true;
  offerHelp();
}, HELP_DELAY);
addEventListener("redrawn", offerHelp);

one("#alone").onclick = () => {
  sessionStorage.setItem(NO_PHONES_KEY, "yes");
  offerHelp();
  document.querySelector(".tally button")?.scrollIntoView({ block: "center" });
};

// The laptop sounds the bell for phones that are locked.
whenAudible();
stayAwake();
