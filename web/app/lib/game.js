// Games and moves between the address, the service and a reader's eye.

import { say } from "./words.js";

/**
 * The fields that are filled in, as the service reads them.
 * @param {Record<string, string>} typed
 */
export function asFields(typed) {
  /** @type {Record<string, unknown>} */
  const fields = Object.fromEntries(Object.entries(typed).filter(([, value]) => value.trim()));
  if (typed.memory) fields.memory = typed.memory.split(",");
  if (/^\s*\[\s*\[/.test(typed.takes ?? "")) fields.takes = typed.takes.match(/\[[^[\]]*\]/g)?.map(numbersIn);
  return fields;
}

/** @param {Game} game */
export const rulesOf = (game) => asFields({ ...game, piles: "", memory: "" });

/**
 * Anything else between the separators is kept, for the service to refuse.
 * @param {string} text
 */
export const numbersIn = (text) => text.split(/[\s,;()[\]]+/).filter(Boolean);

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

/**
 * @param {Move} move
 * @param {number} pileCount
 */
export function inWords({ pile = 1, take = 0, to, memory }, pileCount) {
  if (to) return `→ ${to.join(", ")}${memory ? ` | ${memory.join(", ")}` : ""}`;
  return pileCount > 1 ? say("take-from", { take, pile }) : say("take", { take });
}
