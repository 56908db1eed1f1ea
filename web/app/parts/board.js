// The piles: small ones as sticks to click, and large ones as numbers.

import { inWords } from "../lib/game.js";
import { html } from "../lib/html.js";
import { say } from "../lib/words.js";

const DRAWN_OBJECTS = 40;
const SHOWN_PILES = 40;

/**
 * The pile and the take of a move that only makes one drawn pile smaller.
 * @param {Move} move
 * @param {Count[]} piles
 */
export function asClick({ pile, take, to }, piles) {
  const changed = to
    ? piles.flatMap((size, index) => (String(size) === String(to[index]) ? [] : [index]))
    : [Number(pile) - 1];
  const [index] = changed;
  const taken = to ? Number(piles[index]) - Number(to[index]) : Number(take);
  const isDrawn = Number(piles[index]) <= DRAWN_OBJECTS && index < SHOWN_PILES;
  return changed.length === 1 && (to ?? piles).length === piles.length && taken > 0 && isDrawn
    ? { index, taken }
    : undefined;
}

/** @param {{ piles: Count[], moves?: Move[], play?(move: Move): void }} props */
export function Board({ piles, moves = [], play }) {
  const clicks = moves.map((move) => ({ move, ...asClick(move, piles) }));
  /**
   * @param {number} pile
   * @param {number} take
   */
  function stick(pile, take) {
    const click = clicks.find(({ index, taken }) => index === pile && taken === take);
    const label = inWords({ pile: pile + 1, take }, piles.length);
    return click
      ? html`<button type="button" class="stick" aria-label=${label} onClick=${() => play?.(click.move)}>${take}</button>`
      : html`<span class="stick" />`;
  }
  /**
   * @param {Count} size
   * @param {number} pile
   */
  const row = (size, pile) => html`
    <li>
      <p class="size">${piles.length > 1 && html`<small>${say("pile", { pile: pile + 1 })} </small>`}<b>${size}</b></p>
      ${Number(size) <= DRAWN_OBJECTS && html`<div class="sticks">${Array.from({ length: Number(size) }, (_, place) => stick(pile, Number(size) - place))}</div>`}
    </li>`;
  return html`
    <ul class="board" aria-label=${say("piles")}>
      ${piles.slice(0, SHOWN_PILES).map(row)}
      ${piles.length > SHOWN_PILES && html`<li>${piles.slice(SHOWN_PILES).join(", ")}</li>`}
    </ul>`;
}
