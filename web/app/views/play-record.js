// Where a game stands, and how it got there.

import { html } from "../lib/html.js";
import { inWords, result } from "../lib/moves.js";
import { say } from "../lib/words.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";

/** @type {(turn: Turn, index: number, sides: string[]) => string} */
const told = ({ moves, positions, position }, index, sides) =>
  `${say(`side-${sides[index % 2]}`)}: ${inWords(positions[index], moves[index], position.ruleset)} ${result(positions[index], moves[index])}`;

/** @param {{ turn: Turn, sides: string[], isSettled: boolean }} props */
export function Situation({ turn, sides, isSettled }) {
  const {
    moves,
    position,
    review: { winner, game_over, status },
  } = turn;
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  // The button that made the move is gone, and a keyboard would have to start from the top.
  useEffect(() => {
    if (isSettled && moves.length && document.activeElement === document.body)
      heading.current?.focus({ preventScroll: true });
  }, [isSettled, moves.length]);
  const facts = [
    ...factsOf(position, game_over),
    ...(status === "draw" && !game_over ? [say("endless")] : []),
  ];
  return html`
    <div class="situation" aria-live="polite" aria-atomic="true">
      <h2 ref=${heading} tabindex="-1">${winner ? say(`won-${sides[winner === "first" ? 0 : 1]}`) : game_over ? say("drawn") : say(`turn-${sides[moves.length % 2]}`)}</h2>
      <p class="hint">${moves.length > 0 && told(turn, moves.length - 1, sides)}</p>
      ${facts.length > 0 && html`<p class="facts">${facts.join(" ")}</p>`}
      <p class="unseen">${say("piles")}: ${position.piles.slice(0, 20).join(", ")}</p>
    </div>`;
}

/**
 * What decides the game beside the piles themselves.
 * @param {Position} position
 * @param {boolean} isOver
 */
function factsOf({ piles, memory = [], ruleset = "" }, isOver) {
  const total =
    piles.length > 1 && /\btotal\b/i.test(ruleset)
      ? [say("total", { total: piles.reduce((sum, size) => sum + BigInt(size), 0n) })]
      : [];
  if (isOver) return total;
  if (ruleset === "fibonacci_nim")
    return [say("limit", { most: BigInt(memory[0]) < BigInt(piles[0]) ? memory[0] : piles[0] })];
  const names = [...ruleset.matchAll(/\blet\s+([\p{L}_][\p{L}\d_]*)/giu)].map(([, name]) => name);
  // A game with roles remembers one number more than it names: whose turn it is.
  const role =
    memory.length > names.length ? [say(Number(memory.at(-1)) ? "role-second" : "role-first")] : [];
  return [...total, ...role, ...names.map((name, index) => `${name} = ${memory[index]}.`)];
}

/** @param {{ turn: Turn, sides: string[] }} props */
export function Record({ turn, sides }) {
  const [isAsked, setAsked] = useState(false);
  const { moves, game_over } = turn.review;
  const isReviewed = isAsked || game_over;
  return html`
    <h2>${say(isReviewed ? "review" : "moves")}</h2>
    <p class="hint">${say("starting-piles")}: ${turn.positions[0].join(", ")}</p>
    <ol class="record">
      ${moves.map(
        ({ blunder, comment }, index) => html`
        <li>
          ${told(turn, index, sides)}
          ${isReviewed && html`<p class=${blunder ? "blunder" : "hint"}>${blunder && html`<b>${say("blunder")} </b>`}${comment}</p>`}
        </li>`,
      )}
    </ol>
    ${!game_over && html`<button type="button" onClick=${() => setAsked(!isAsked)}>${say(isAsked ? "hide-review" : "show-review")}</button>`}`;
}
