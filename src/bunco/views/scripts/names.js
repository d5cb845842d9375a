// Finding a name from a part of it, typed on any keyboard.
import { one } from "./dom.js";

/** @type {Record<string, string>} Letters that Unicode does not take apart, as the server has them. */
const PLAIN = JSON.parse(one("[data-letters]").dataset.letters ?? "{}");

/** @param {string} text */
const plain = (text) => text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "").replace(/./g, (letter) => PLAIN[letter] ?? letter);

/**
 * Every word must be in the name, in any order.
 * @param {string} name
 * @param {string} typed
 */
export function matches(name, typed) {
  const whole = plain(name);
  return plain(typed).split(/[\s,]+/).every((word) => whole.includes(word));
}
