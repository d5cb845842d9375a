// Redraws the preview as the choices change, or says what is wrong with them.
import { one } from "../static/scripts/dom.js";

const form = /** @type {HTMLFormElement} */ (one("#printing"));
const picture = /** @type {HTMLImageElement} */ (one(".picture"));
const problem = one("#why-not");

picture.onload = () => {
  picture.removeAttribute("aria-busy");
  problem.hidden = true;
};
picture.onerror = async () => {
  const page = await fetch(picture.src).then((answer) => answer.text(), () => "");
  const why = new DOMParser().parseFromString(page, "text/html").querySelector("main p")?.textContent;
  problem.textContent = why ?? "";
  problem.hidden = !why;
};

let pause = 0;
form.addEventListener("input", ({ target }) => {
  clearTimeout(pause);
  const isTyping = target instanceof HTMLInputElement && ["text", "color"].includes(target.type);
  pause = setTimeout(() => {
    const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
    picture.setAttribute("aria-busy", "true");
    picture.src = `/print/preview.png?${new URLSearchParams(fields)}`;
    // A reload keeps the choices.
    history.replaceState(null, "", `/print?${new URLSearchParams(fields)}`);
  }, isTyping ? 600 : 0);
});
