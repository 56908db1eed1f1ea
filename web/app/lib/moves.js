// What a move does to the piles, and how to say it.

import { say } from "./words.js";

/**
 * @param {Count[]} piles
 * @param {Move} move
 * @returns {Count[]}
 */
export const pilesAfter = (piles, { pile, take = 0, to }) =>
  to ?? piles.map((size, index) => (index + 1 === Number(pile) ? String(BigInt(size) - BigInt(take)) : size));

/**
 * For a move that takes from one pile or splits it: which pile, what is left in its place, and how much is gone.
 * @param {Count[]} piles
 * @param {Move} move
 */
export function inOnePile(piles, move) {
  const [before, after] = [piles, pilesAfter(piles, move)].map((sizes) => sizes.map(BigInt));
  const differs = before.findIndex((size, index) => size !== after[index]);
  const count = after.length - before.length + 1;
  if (
    differs < 0 ||
    count < 0 ||
    !before.slice(differs + 1).every((size, index) => size === after[differs + count + index])
  )
    return undefined;
  const parts = after.slice(differs, differs + count).filter(Boolean);
  const taken = parts.reduce((rest, part) => rest - part, before[differs]);
  return taken < 0 ? undefined : { index: differs, parts, taken };
}

/**
 * "take 2 from the middle", or "double pile 2"
 * @param {Count[]} piles
 * @param {Move} move
 * @param {string} [ruleset]
 */
export function inWords(piles, move, ruleset = "") {
  /** @type {(id: string, index: number, values: Record<string, unknown>) => string} */
  const of = (id, index, values) =>
    say(`did-${id}${piles.length > 1 ? "-in" : ""}`, { ...values, pile: index + 1 });
  const [before, after] = [piles, pilesAfter(piles, move)].map((sizes) => sizes.map(BigInt));
  const cut = inOnePile(piles, move);
  if (cut && cut.parts.length > 1)
    return of(cut.taken ? "middle" : "split", cut.index, { count: cut.taken, parts: cut.parts.join(" + ") });
  if (after.length !== before.length)
    return cut ? of("take", cut.index, { count: cut.taken }) : say("did-leave", { piles: after.join(", ") });
  const numbersAfter = (/** @type {RegExp} */ sign) =>
    [...ruleset.matchAll(sign)].map(([, digits]) => BigInt(digits));
  const [factors, divisors] = [/(?:^|[,;:\n])\s*[*×]\s*([1-9]\d*)/g, /(?:^|[,;:\n])\s*\/\s*([1-9]\d*)/g].map(
    numbersAfter,
  );
  const changes = before.flatMap((size, index) => {
    const now = after[index];
    const [factor, divisor] = [
      factors.find((factor) => size * factor === now),
      divisors.find((divisor) => size / divisor === now),
    ];
    if (now === size) return [];
    if (factor) return of(factor === 2n ? "double" : "multiply", index, { count: factor });
    if (divisor) return of("divide", index, { count: divisor });
    return now > size ? of("add", index, { count: now - size }) : of("take", index, { count: size - now });
  });
  return changes.length > 4
    ? say("did-leave", { piles: after.join(", ") })
    : changes.join(", ") || say("did-pass");
}

/**
 * "→ 3, 1, 3"
 * @param {Count[]} piles
 * @param {Move} move
 */
export const result = (piles, move) => `→ ${pilesAfter(piles, move).join(", ")}`;

/**
 * The position before each move, and after the last. The service may write a move's piles in another order than its
 * player did, and then the player's is kept, so that a row stays as it was tapped.
 * @param {Count[]} start
 * @param {Move[]} checked
 * @param {Move[]} typed
 */
export function asPlayed(start, checked, typed) {
  const sorted = (/** @type {Count[]} */ piles = []) => String(piles.map(String).toSorted());
  const moves = checked.map((move, index) =>
    move.to && sorted(move.to) === sorted(typed[index]?.to) ? { ...move, to: typed[index].to } : move,
  );
  const positions = [start];
  for (const move of moves) positions.push(pilesAfter(positions[positions.length - 1], move));
  return { moves, positions };
}
