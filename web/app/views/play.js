// A game against the service or a friend. The service referees every move.

import { go } from "../lib/address.js";
import { asFields, inWords, readMoves, writeMoves } from "../lib/game.js";
import { html } from "../lib/html.js";
import { ask } from "../lib/service.js";
import { say } from "../lib/words.js";
import { useRequest } from "../lib/work.js";
import { choicesOf, Field } from "../parts/fields.js";
import { GameHeading, useAnalysis } from "../parts/game-heading.js";
import { Progress } from "../parts/progress.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { Hint, MoveChooser } from "./play-move.js";

/** @type {Record<string, number>} */
const STRENGTHS = { perfect: 1, good: 0.75, easy: 0.3 };
const LISTED_MOVES = 1_600;
const SEED = String(Math.random());

/** @param {{ address: Address, gallery: GalleryGame[] }} props */
export function Play({ address: { game, options }, gallery }) {
  const opponent = [...Object.keys(STRENGTHS), "friend"].includes(options.opponent)
    ? options.opponent
    : "good";
  const sides =
    opponent === "friend"
      ? ["first", "second"]
      : options.begins === "service"
        ? ["service", "you"]
        : ["you", "service"];
  const moves = readMoves(options.moves);
  const analysis = useAnalysis(game);
  const turn = useRequest(
    async (signal) => {
      /** @type {Review} */
      const review = await ask("review", { position: asFields(game), moves }, signal);
      if (review.game_over) return { review };
      if (sides[moves.length % 2] !== "service")
        return { review, legal: await ask("moves", { ...review.position, limit: LISTED_MOVES }, signal) };
      const { reply } = await ask(
        "play",
        { position: review.position, strength: STRENGTHS[opponent], seed: SEED },
        signal,
      );
      signal.throwIfAborted();
      go({ options: { moves: writeMoves([...moves, reply]) } }, "replaceState");
      return { review };
    },
    [game, moves, sides],
  );

  const setMoves = (/** @type {Move[]} */ played) => go({ options: { moves: writeMoves(played) } });
  const lastOwnMove = moves.findLastIndex((_, index) => sides[index % 2] !== "service");
  const { review, legal } = turn.data ?? {};
  return html`
    <${GameHeading} game=${game} gallery=${gallery} analysis=${analysis} />
    <div class="beside">
      <section class="card" aria-busy=${turn.isBusy}>
        ${
          review &&
          html`
          <${Situation} review=${review} sides=${sides} isSettled=${!turn.isBusy} />
          <${MoveChooser} position=${review.position} legal=${legal} play=${(/** @type {Move} */ move) => turn.isBusy || setMoves([...moves, move])} />`
        }
        <${Progress} work=${turn} isPlaced=${Boolean(analysis.problem) && !moves.length} />
        <div class="row">
          <button type="button" disabled=${lastOwnMove < 0} onClick=${() => setMoves(moves.slice(0, lastOwnMove))}>${say("undo")}</button>
          <button type="button" disabled=${!moves.length} onClick=${() => setMoves([])}>${say("start-again")}</button>
          ${review && !review.game_over && html`<${Hint} key=${JSON.stringify([review.position, document.documentElement.lang])} position=${review.position} />`}
        </div>
      </section>
      <section class="card">
        <div class="fields">
          <${Field} label=${say("opponent")} value=${opponent} choices=${choicesOf("opponent", ["easy", "good", "perfect", "friend"])}
            set=${(/** @type {string} */ opponent) => go({ options: { opponent } }, "replaceState")} />
          ${
            opponent !== "friend" &&
            html`
            <${Field} label=${say("begins")} value=${sides[0]} choices=${choicesOf("side", ["you", "service"])}
              set=${(/** @type {string} */ begins) => go({ options: { begins, moves: "" } })} />`
          }
        </div>
        ${review && review.moves.length > 0 && html`<${Record} review=${review} sides=${sides} />`}
      </section>
    </div>`;
}

/** @param {{ review: Review, sides: string[], isSettled: boolean }} props */
function Situation({ review: { moves, position, winner, game_over }, sides, isSettled }) {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  // The button that made the move is gone, and a keyboard would have to start from the top.
  useEffect(() => {
    if (isSettled && moves.length && document.activeElement === document.body)
      heading.current?.focus({ preventScroll: true });
  }, [isSettled, moves.length]);
  const last = moves.at(-1);
  return html`
    <div aria-live="polite" aria-atomic="true">
      <h2 ref=${heading} tabindex="-1">${winner ? say(`won-${sides[winner === "first" ? 0 : 1]}`) : game_over ? say("drawn") : say(`turn-${sides[moves.length % 2]}`)}</h2>
      <p class="hint">${last ? `${say(`side-${sides[(moves.length - 1) % 2]}`)}: ${inWords(last.move, position.piles.length)}` : say("how-to-move")}</p>
      <p class="unseen">${say("piles")}: ${position.piles.slice(0, 20).join(", ")}</p>
    </div>`;
}

/** @param {{ review: Review, sides: string[] }} props */
function Record({ review, sides }) {
  const [isAsked, setAsked] = useState(false);
  const isReviewed = isAsked || review.game_over;
  return html`
    <h2>${say(isReviewed ? "review" : "moves")}</h2>
    <ol class="record">
      ${review.moves.map(
        ({ move, blunder, comment }, index) => html`
        <li>
          ${say(`side-${sides[index % 2]}`)}: ${inWords(move, review.position.piles.length)}
          ${isReviewed && html`<p class=${blunder ? "blunder" : "hint"}>${blunder && html`<b>${say("blunder")} </b>`}${comment}</p>`}
        </li>`,
      )}
    </ol>
    ${!review.game_over && html`<button type="button" onClick=${() => setAsked(!isAsked)}>${say(isAsked ? "hide-review" : "show-review")}</button>`}`;
}
