// Keeps a page's regions up to date over its connection, and shows a message while it is offline.
import { connect } from "./connection.js";
import { one } from "./dom.js";
import { morph } from "./morph.js";

// Shorter outages are not shown.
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

/** Callbacks that a page can override. A replacement for `received` must call `show`, immediately or later. */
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
