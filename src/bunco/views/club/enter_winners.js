// Offers only the people who came as winners. Anyone who is already picked stays visible.
import { all } from "../static/scripts/dom.js";

function showThoseWhoCame() {
  const came = new Set(all("[name=came]:checked").map((box) => box.getAttribute("value")));
  for (const part of all("[data-person]")) {
    const isPicked = Boolean(part.querySelector(":checked"));
    part.hidden = !came.has(part.dataset.person ?? "") && !isPicked;
  }
}

addEventListener("input", showThoseWhoCame);
showThoseWhoCame();
