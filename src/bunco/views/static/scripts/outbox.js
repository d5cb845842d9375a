// Stores the commands that the server has not yet accepted. Each has its own key in localStorage, so that a reload
// loses none and two tabs never overwrite each other's.
import { one } from "./dom.js";

/**
 * @typedef {object} Item
 * @property {{id: string, type: string, round?: number, command?: string, anyway?: boolean, answers?: string[], scores?: number[]}} command
 * @property {number} order
 * @property {Record<string, string | undefined>} button The data of the button that was tapped.
 * @property {{code: string, message: string, asks?: Record<string, string>}} [refusal]
 *   For a question, `asks` holds the label of each answer.
 */

const PREFIX = `bunco/${one("#night").dataset.code}/`;

/**
 * In-memory fallback for a browser whose storage is blocked or full.
 * @type {Map<string, Item>}
 */
const unstored = new Map();

/** @returns {Item[]} Oldest first. */
export function items() {
  const found = new Map();
  try {
    for (const key of Object.keys(localStorage)) {
      const text = key.startsWith(PREFIX) && localStorage.getItem(key);
      if (text) found.set(key.slice(PREFIX.length), JSON.parse(text));
    }
  } catch {}
  return [...new Map([...found, ...unstored]).values()].sort((a, b) => a.order - b.order);
}

export const waiting = () => items().filter((item) => !item.refusal);

/** @param {Item} item */
export function save(item) {
  try {
    localStorage.setItem(PREFIX + item.command.id, JSON.stringify(item));
    unstored.delete(item.command.id);
  } catch {
    unstored.set(item.command.id, item);
  }
}

/** @param {Item} item */
export function discard(item) {
  unstored.delete(item.command.id);
  try {
    localStorage.removeItem(PREFIX + item.command.id);
  } catch {}
}

/**
 * @param {Item["button"]} button
 * @param {object} fields Extra fields for the button's command.
 */
export function add(button, fields) {
  // randomUUID is not available over plain HTTP.
  const id = [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");
  const order = Math.max(Date.now(), ...items().map((item) => item.order + 1));
  const command = { ...JSON.parse(button.command ?? ""), ...fields, id };
  // A correction must be able to replace this device's earlier report, which may still be in flight.
  const same = (/** @type {any} */ other) => ["type", "round", "table"].every((field) => other[field] === command[field]);
  if (command.only_if_open && waiting().some((item) => same(item.command))) command.only_if_open = false;
  save({ command, order, button });
}

/** Notifies the page that the outbox has changed, or that the regions it is displayed in have. */
export const changed = () => dispatchEvent(new Event("outbox"));

addEventListener("storage", changed);
