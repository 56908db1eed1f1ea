// Games and moves between the address, the service and a reader's eye.

import { NEEDED_FIELDS } from "./address.js";

const LISTS = ["piles", "m", "takes"];
export const RULES = ["m", "min", "takes", "ruleset", "convention"];

/**
 * The fields that are filled in, as the service reads them.
 * @param {Record<string, unknown>} typed
 */
export function asFields(typed) {
  /** @type {Record<string, unknown>} */
  const fields = {};
  for (const [name, value] of Object.entries(typed)) {
    if (value === undefined) continue;
    if (typeof value !== "string") fields[name] = value;
    else if (value.trim() || NEEDED_FIELDS.includes(name))
      fields[name] = name === "memory" ? value.split(",") : LISTS.includes(name) ? asList(value) : value;
  }
  return fields;
}

/**
 * A list, so that `7,100` is two piles. But `1,000` stays text, and the service asks what it means.
 * @param {string} text
 */
export function asList(text) {
  if (/^\s*\[\s*\[/.test(text)) return text.match(/\[[^[\]]*\]/g)?.map(numbersIn);
  return /\d,[1-9]\d\d\b/.test(text) && !/\d[, ]0\d/.test(text)
    ? text
        .split(",")
        .map((item) => item.trim())
        .flatMap((item) => (/\.\.|[–—…]/.test(item) ? item : numbersIn(item)))
    : text;
}

/** @param {Record<string, unknown>} game */
export const rulesOf = (game) => asFields(Object.fromEntries(RULES.map((name) => [name, game[name]])));

/**
 * Equal for two games with the same rules.
 * @param {Record<string, unknown>} game
 */
export const rulesKey = (game) => {
  const { m = "", min = "1", takes = "", ruleset = "", convention = "normal" } = rulesOf(game);
  return [m, min, JSON.stringify(takes).replaceAll('"', ""), ruleset, convention]
    .join("|")
    .replaceAll(" ", "");
};

/**
 * Anything else between the separators is kept, for the service to refuse.
 * @param {string} text
 */
export const numbersIn = (text) =>
  text
    // The spaces in `10^18 + 1` and in `1 .. 69` part nothing.
    .replace(/\s*(\.\.|[\^*×+–—…])\s*/g, "$1")
    .replace(/(\^\d+)\s*([-−])\s*/g, "$1$2")
    .split(/[\s,;()[\]]+/)
    .filter(Boolean);

/**
 * Piles such as `17, S`, with 1 in place of the letter. Undefined if they do not end in one.
 * @param {string} text
 */
export function withoutTheUnknown(text) {
  const piles = numbersIn(text);
  return /^\p{L}$/u.test(piles.pop() ?? "") ? [...piles, "1"].join(", ") : undefined;
}

/**
 * `1t3` takes 3 from pile 1, and `7.8m-3` leaves the piles 7 and 8 with the memory −3.
 * @param {Move[]} moves
 */
export function writeMoves(moves) {
  return moves
    .map(({ pile, take, to, memory }) =>
      to ? to.join(".") + (memory ? `m${memory.join(".")}` : "") : `${pile}t${take}`,
    )
    .join("_");
}

/**
 * @param {string} [text]
 * @returns {Move[]}
 */
export function readMoves(text = "") {
  return text
    .split("_")
    .filter(Boolean)
    .map((move) => {
      const [pile, take] = move.split("t");
      const [to, memory] = move.split("m").map((numbers) => numbers.split("."));
      return take ? { pile, take } : { to, memory };
    });
}
