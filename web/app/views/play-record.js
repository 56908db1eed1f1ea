// Where a game stands, and how it got there.

import { html } from "../lib/html.js";
import { pilesAlong, result } from "../lib/moves.js";
import { say } from "../lib/words.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";

/**
 * Each move in words, with who made it and what it left.
 * @type {(turn: Turn, sides: string[]) => string[]}
 */
const told = ({ moves, position }, sides) =>
  pilesAlong(position.piles, moves).map(
    (piles, index) => `${say(`side-${sides[index % 2]}`)}: ${moves[index].says} ${result(piles)}`,
  );

/** @type {(turn: Turn, sides: string[]) => string} */
function headline({ moves, review: { winner, game_over } }, sides) {
  if (!game_over) return say(`turn-${sides[moves.length % 2]}`);
  if (!moves.length) return say("over-at-the-start");
  return winner ? say(`won-${sides[winner === "first" ? 0 : 1]}`) : say("drawn");
}

/** @param {{ turn: Turn, description?: Description, sides: string[], isSettled: boolean }} props */
export function Situation({ turn, description, sides, isSettled }) {
  const { moves, position, review } = turn;
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  // The button that made the move is gone, and a keyboard would have to start from the top.
  useEffect(() => {
    if (isSettled && moves.length && document.activeElement === document.body)
      heading.current?.focus({ preventScroll: true });
  }, [isSettled, moves.length]);
  const facts = [
    ...(description ? factsOf(position, description, review.game_over) : []),
    ...(review.status === "draw" && !review.game_over ? [say("endless")] : []),
    ...(review.why_over ? [review.why_over] : []),
  ];
  return html`
    <div class="situation" aria-live="polite" aria-atomic="true">
      <h2 ref=${heading} tabindex="-1">${headline(turn, sides)}</h2>
      <p class="hint">${told(turn, sides).pop()}</p>
      ${facts.length > 0 && html`<p class="facts">${facts.join(" ")}</p>`}
      <p class="unseen">${say("piles")}: ${position.piles.slice(0, 20).join(", ")}</p>
    </div>`;
}

/**
 * What decides the game beside the piles themselves.
 * @param {Position} position
 * @param {Description} description
 * @param {boolean} isOver
 */
function factsOf({ piles, memory = [], ruleset }, description, isOver) {
  const total =
    piles.length > 1 && description.uses_total
      ? [say("total", { total: piles.reduce((sum, size) => sum + BigInt(size), 0n) })]
      : [];
  if (isOver) return total;
  if (ruleset === "fibonacci_nim")
    return [say("limit", { most: BigInt(memory[0]) < BigInt(piles[0]) ? memory[0] : piles[0] })];
  const role = description.roles
    ? [say(Number(memory[memory.length - 1]) ? "role-second" : "role-first")]
    : [];
  return [...total, ...role, ...description.memory.map((name, index) => `${name} = ${memory[index]}.`)];
}

/** @param {{ start: Count[], turn: Turn, sides: string[] }} props */
export function Record({ start, turn, sides }) {
  const lines = told(turn, sides);
  const [isAsked, setAsked] = useState(false);
  const { moves, game_over } = turn.review;
  const isReviewed = isAsked || game_over;
  return html`
    <h2>${say(isReviewed ? "review" : "moves")}</h2>
    <p class="hint">${say("starting-piles")}: ${start.join(", ")}</p>
    <ol class="record">
      ${moves.map(
        ({ blunder, comment }, index) => html`
        <li>
          ${lines[index]}
          ${isReviewed && html`<p class=${blunder ? "blunder" : "hint"}>${blunder && html`<b>${say("blunder")} </b>`}${comment}</p>`}
        </li>`,
      )}
    </ol>
    ${!game_over && html`<button type="button" onClick=${() => setAsked(!isAsked)}>${say(isAsked ? "hide-review" : "show-review")}</button>`}`;
}
