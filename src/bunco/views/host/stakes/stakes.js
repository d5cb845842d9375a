// Adds a row to the list of prizes.
import { copyOf, one } from "../../static/scripts/dom.js";

one("#add-prize").onclick = () => {
  one("#prize-rows").append(copyOf("prize-row"));
  one("#prize-rows > :last-child select").focus();
};
