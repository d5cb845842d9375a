// Fills in the browser's time zone for a new club.
import { all } from "../static/scripts/dom.js";
import "../host/stakes/stakes.js";
import "../widgets/guest_list/guest_list.js";

for (const zone of /** @type {HTMLInputElement[]} */ (all("[name=timezone]"))) {
  zone.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone;
}
