// Matches names against partial input, ignoring case and accents so that any keyboard works.
import { all } from "./dom.js";

/** @type {Record<"plain" | "spelt_out", Record<string, string>>} The letter substitutions that the server uses. */
const LETTERS = JSON.parse(all("[data-letters]")[0]?.dataset.letters ?? "null");

/** @param {string} text @param {Record<string, string>} table */
const swapped = (text, table) => text.replace(/./g, (letter) => table[letter] ?? letter);

/** @param {string} text */
const plain = (text) => swapped(text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, ""), LETTERS.plain);

/**
 * Returns whether every typed word appears in the name, in any order.
 * @param {string} name
 * @param {string} typed
 */
export function matches(name, typed) {
  const spellings = `${plain(name)} ${plain(swapped(name.toLowerCase(), LETTERS.spelt_out))}`;
  return plain(typed).split(/[\s,]+/).every((word) => spellings.includes(word));
}
