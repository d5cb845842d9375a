// Keeps a page's regions up to date over its connection, and says when it is offline.
import { connect } from "./connection.js";
import { one } from "./dom.js";
import { morph } from "./morph.js";

// A shorter drop is not worth mentioning.
const MENTION_OFFLINE_AFTER = 1500;

const live = one("#live");
let offlineTimer = 0;

/** @typedef {{assets?: string, now?: number, regions?: Record<string, string>, answers?: any[], cues?: any[]}} Message */

/** @param {Message} message */
export function show(message) {
  for (const [name, html] of Object.entries(message.regions ?? {})) morph(one(`[data-region="${name}"]`), html);
  live.dataset.connected = "";
  dispatchEvent(new Event("redrawn"));
  hooks.shown(message);
}

/** A page replaces these to take part. Its own `received` must call `show`, now or later. */
export const hooks = {
  opened() {},
  received: show,
  /** @type {(message: Message) => void} */
  shown: () => {},
  // The reloaded page says why it is not admitted.
  unwelcome: () => location.reload(),
};

export const send = connect(live.dataset.socket ?? "", {
  opened: () => hooks.opened(),
  unwelcome: () => hooks.unwelcome(),
  received(message) {
    if (message.assets && message.assets !== live.dataset.assets) return location.reload();
    clearTimeout(offlineTimer);
    offlineTimer = 0;
    one("#offline").hidden = true;
    hooks.received(message);
  },
  lost() {
    delete live.dataset.connected;
    offlineTimer ||= setTimeout(() => (one("#offline").hidden = false), MENTION_OFFLINE_AFTER);
  },
});
