// Finding a name from a part of it, typed on any keyboard.
import { all } from "./dom.js";

/** @type {Record<"plain" | "spelt_out", Record<string, string>>} The server's own tables. */
const LETTERS = JSON.parse(all("[data-letters]")[0]?.dataset.letters ?? "null");

/** @param {string} text @param {Record<string, string>} table */
const swapped = (text, table) => text.replace(/./g, (letter) => table[letter] ?? letter);

/** @param {string} text */
const plain = (text) => swapped(text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, ""), LETTERS.plain);

/**
 * Every word must be in the name, in any order.
 * @param {string} name
 * @param {string} typed
 */
export function matches(name, typed) {
  const spellings = `${plain(name)} ${plain(swapped(name.toLowerCase(), LETTERS.spelt_out))}`;
  return plain(typed).split(/[\s,]+/).every((word) => spellings.includes(word));
}
