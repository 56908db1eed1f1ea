// Moves as the service has told them.

/**
 * @param {Count[]} piles
 * @param {Move} move
 * @returns {Count[]}
 */
export const pilesAfter = (piles, { pile, leaves = 0, to }) =>
  to ?? piles.map((size, index) => (index + 1 === Number(pile) ? leaves : size));

/**
 * The piles after each move of a game that has come to these.
 * @param {Count[]} last
 * @param {Move[]} moves
 */
export function pilesAlong(last, moves) {
  const along = [];
  let piles = last;
  for (const { pile, take = 0, leaves = 0, to } of [...moves].reverse()) {
    along.push(to ?? piles);
    piles = pilesAfter(piles, { pile, leaves: String(BigInt(leaves) + BigInt(take)) });
  }
  return along.reverse();
}

/**
 * For a move that changes one pile alone: its index, and the piles that take its place.
 * @param {ToldMove} move
 */
export function inOnePile({ pile = 1, leaves = 0, changes = [{ pile, into: [leaves] }] }) {
  return changes.length === 1 ? { index: changes[0].pile - 1, into: changes[0].into } : undefined;
}

/**
 * "→ 3, 1, 3"
 * @param {Count[]} piles
 */
export const result = (piles) => `→ ${piles.join(", ")}`;
