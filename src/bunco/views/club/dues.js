// Checks off dues without leaving the page, so that a whole list can be tapped quickly.
import { around, copyOf, one } from "../static/scripts/dom.js";
import { morph } from "../static/scripts/morph.js";

let sending = Promise.resolve();

/** @param {URLSearchParams} body */
async function send(body) {
  const answer = await fetch(location.href, { method: "POST", body }).catch(() => null);
  if (!answer) return document.body.append(copyOf("unsent"));
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  morph(one("main"), one("main", page).innerHTML);
}

addEventListener("click", (event) => {
  const form = around(event, ".dues button")?.closest("form");
  if (!form) return;
  event.preventDefault();
  // The second half of a double tap would undo the first.
  if (event.detail > 1) return;
  const body = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  sending = sending.then(() => send(body)).catch(() => document.body.append(copyOf("unsent")));
});
