// Scrolls to the top when the heading changes. On a phone, the button that ends a round can be far below the heading.
import { one } from "./dom.js";

let heading = one("h1").textContent;
addEventListener("redrawn", () => {
  if (heading !== one("h1").textContent) scrollTo({ top: 0 });
  heading = one("h1").textContent;
});
