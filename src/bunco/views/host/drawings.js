// A 50/50 is drawn among its own tickets, so typing its sales chooses those, unless the host has chosen.
import "../static/scripts/page.js";
import { all, one } from "../static/scripts/dom.js";

let hasChosen = false;
for (const choice of all("[name=among]")) choice.addEventListener("click", () => (hasChosen = true));
one("[name=takings]").addEventListener("input", () => hasChosen || one("[name=among][value=tickets]").click());
