// Ties a live page together: regions and cues in, the outbox out.
import { markBusyButtons } from "./buttons.js";
import { connect } from "./connection.js";
import { setServerTime } from "./countdown.js";
import { celebrate } from "./cues.js";
import { one } from "./dom.js";
import { morph } from "./morph.js";
import { showNotices } from "./notices.js";
import * as outbox from "./outbox.js";
import { Sender } from "./sender.js";

// A blink of the wifi is not worth mentioning.
const MENTION_OFFLINE_AFTER = 1500;

const live = one("#live");
// A board in another tab of the same browser leaves the outbox alone.
const sends = "sends" in live.dataset;
let offlineTimer = 0;

/** @typedef {{assets?: string, regions?: Record<string, string>, answers?: any[], cues?: any[]}} Message */

/** @param {Message} message */
export function show({ regions = {}, answers = [], cues = [] }) {
  for (const [name, html] of Object.entries(regions)) morph(one(`[data-region="${name}"]`), html);
  for (const answer of answers) sender.answered(answer);
  live.dataset.connected = "";
  dispatchEvent(new Event("redrawn"));
  outbox.changed();
  if (cues.length) celebrate(cues);
}

/** A page may put its own timing in front of `show`. */
export const presenter = { present: show };

export const send = connect(live.dataset.socket ?? "", {
  opened() {
    if (sends) sender.restart();
  },
  received(message) {
    if (message.assets && message.assets !== live.dataset.assets) return location.reload();
    if (message.now) setServerTime(message.now);
    clearTimeout(offlineTimer);
    offlineTimer = 0;
    one("#offline").hidden = true;
    presenter.present(message);
  },
  // Loading the page again tells why, once any taps that can now never be sent have been seen.
  unwelcome() {
    const refusal = { code: "wrong-key", message: live.dataset.unwelcome ?? "" };
    for (const item of sends ? outbox.waiting() : []) outbox.save({ ...item, refusal });
    addEventListener("outbox", () => (sends && outbox.items().length) || location.reload());
    outbox.changed();
  },
  lost() {
    delete live.dataset.connected;
    offlineTimer ||= setTimeout(() => (one("#offline").hidden = false), MENTION_OFFLINE_AFTER);
  },
});
const sender = new Sender(send);

if (sends) {
  addEventListener("outbox", () => {
    sender.pump();
    markBusyButtons();
    showNotices(sender.trouble);
  });
  outbox.changed();
}
