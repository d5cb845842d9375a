// The desk offers help when no phone has got through.
import "../../static/scripts/night.js";
import "../../static/scripts/headline.js";
import { stayAwake } from "../../static/scripts/awake.js";
import { one } from "../../static/scripts/dom.js";
import { whenAudible } from "../../static/scripts/sound.js";

const PATIENCE = 60_000;
const ALONE = `bunco-alone/${one("#night").dataset.code}`;
let waited = false;

function offerHelp() {
  const unreached = document.querySelector("[data-unreached]");
  one("#trouble").hidden = !(waited && unreached && !sessionStorage.getItem(ALONE));
}

setTimeout(() => {
  waited = true;
  offerHelp();
}, PATIENCE);
addEventListener("redrawn", offerHelp);

one("#alone").onclick = () => {
  sessionStorage.setItem(ALONE, "yes");
  offerHelp();
  document.querySelector(".tally button")?.scrollIntoView({ block: "center" });
};

// The laptop sounds the bell for phones that are locked.
whenAudible();
stayAwake();
