// Extends live.js for a night's pages: sends the commands in the outbox, and shows answers and cues.
import { markBusyButtons } from "./buttons.js";
import { setServerTime } from "./countdown.js";
import { celebrate } from "./cues.js";
import { one } from "./dom.js";
import { hooks, send } from "./live.js";
import { showNotices } from "./notices.js";
import * as outbox from "./outbox.js";
import { Sender } from "./sender.js";

const night = one("#night").dataset;
// Tabs share the outbox, so a page that sends no commands, such as the board, must leave it alone.
const sends = "sends" in night;
const sender = new Sender(send);

hooks.shown = ({ now, answers = [], cues = [] }) => {
  if (now) setServerTime(now);
  for (const answer of answers) sender.answered(answer);
  outbox.changed();
  if (cues.length) celebrate(cues);
};

if (sends) {
  hooks.opened = () => sender.restart();
  // Access was lost. Show the taps that can no longer be sent, and reload once they are dismissed.
  hooks.unwelcome = () => {
    const refusal = { code: "wrong-key", message: night.unwelcome ?? "" };
    for (const item of outbox.waiting()) outbox.save({ ...item, refusal });
    addEventListener("outbox", () => outbox.items().length || location.reload());
    outbox.changed();
  };
  addEventListener("outbox", () => {
    sender.pump();
    markBusyButtons();
    showNotices(sender.trouble);
  });
  outbox.changed();
}
