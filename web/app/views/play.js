// A game against the service or a friend. The service referees every move.

import { go } from "../lib/address.js";
import { asFields, readMoves, writeMoves } from "../lib/game.js";
import { html } from "../lib/html.js";
import { asPlayed } from "../lib/moves.js";
import { ask } from "../lib/service.js";
import { say } from "../lib/words.js";
import { useRequest } from "../lib/work.js";
import { choicesOf, Field } from "../parts/fields.js";
import { GameHeading, StartingPiles, useAnalysis } from "../parts/game-heading.js";
import { Progress } from "../parts/progress.js";
import { useState } from "../vendor/hooks.js";
import { Hint, MoveChooser } from "./play-move.js";
import { Record, Situation } from "./play-record.js";

/** @type {Record<string, number>} */
const STRENGTHS = { perfect: 1, good: 0.75, easy: 0.3 };
const LISTED_MOVES = 1_600;

/** @param {{ address: Address, gallery: GalleryGame[] }} props */
export function Play({ address: { game, options }, gallery }) {
  const analysis = useAnalysis(game);
  return html`
    <${GameHeading} game=${game} gallery=${gallery} analysis=${analysis} />
    <${Table} key=${JSON.stringify(game)} game=${game} options=${options} analysis=${analysis} />`;
}

/**
 * @param {Game} game
 * @param {Move[]} typed
 * @param {string[]} sides
 * @param {AbortSignal} signal
 * @returns {Promise<Turn>}
 */
async function loadTurn(game, typed, sides, signal) {
  /** @type {Review[]} */
  const [start, later] = await Promise.all(
    [[], ...(typed.length ? [typed] : [])].map((moves) =>
      ask("review", { position: asFields(game), moves }, signal),
    ),
  );
  const review = later ?? start;
  const { moves, positions } = asPlayed(
    start.position.piles,
    review.moves.map(({ move }) => move),
    typed,
  );
  const position = { ...review.position, piles: positions[moves.length] };
  const isPersons = !review.game_over && sides[moves.length % 2] !== "service";
  return {
    review,
    moves,
    positions,
    position,
    legal: isPersons ? await ask("moves", { ...position, limit: LISTED_MOVES }, signal) : undefined,
  };
}

/** @param {{ game: Game, options: Record<string, string>, analysis: Work<Analysis> }} props */
function Table({ game, options, analysis }) {
  const opponent = [...Object.keys(STRENGTHS), "friend"].includes(options.opponent)
    ? options.opponent
    : "good";
  const sides =
    opponent === "friend"
      ? ["first", "second"]
      : options.begins === "service"
        ? ["service", "you"]
        : ["you", "service"];
  const typed = readMoves(options.moves);
  const loading = useRequest((signal) => loadTurn(game, typed, sides, signal), [typed, sides]);
  // The board stays, whatever the newest reply says.
  const turn = loading.lastData;
  const awaited =
    !loading.isBusy && loading.data && !loading.data.review.game_over && !loading.data.legal
      ? loading.data
      : undefined;
  const replying = useRequest(async (signal) => {
    if (!awaited) return;
    const { reply } = await ask(
      "play",
      { position: awaited.position, strength: STRENGTHS[opponent], seed: String(Math.random()) },
      signal,
    );
    signal.throwIfAborted();
    go({ options: { moves: writeMoves([...awaited.moves, reply]) } }, "replaceState");
  }, awaited?.moves);

  const [hintAt, setHintAt] = useState("");
  const [nextBegins, setNextBegins] = useState("");
  const setMoves = (/** @type {Move[]} */ moves) => go({ options: { moves: writeMoves(moves) } });
  /** @param {string} begins */
  const startAgain = (begins) => {
    setNextBegins("");
    go({ options: { begins: begins === "service" ? begins : "", moves: "" } });
  };
  const lastOwnMove = typed.findLastIndex((_, index) => sides[index % 2] !== "service");
  const isBusy = loading.isBusy || Boolean(awaited && !replying.problem);
  const here = JSON.stringify(turn?.position);
  return html`
    <div class="beside">
      <section class="card table" aria-busy=${isBusy}>
        <div class="row controls">
          <button type="button" disabled=${lastOwnMove < 0} onClick=${() => setMoves(typed.slice(0, lastOwnMove))}>${say("undo")}</button>
          <button type="button" disabled=${!typed.length} onClick=${() => startAgain(nextBegins || sides[0])}>${say("start-again")}</button>
          <button type="button" disabled=${!turn?.legal} onClick=${() => setHintAt(here)}>${say("hint")}</button>
        </div>
        ${
          turn &&
          html`
          <${Situation} turn=${turn} sides=${sides} isSettled=${!isBusy} />
          <${MoveChooser} position=${turn.position} legal=${turn.legal} play=${(/** @type {Move} */ move) => isBusy || setMoves([...turn.moves, move])} />`
        }
        <div class="remarks" aria-live="polite">
          ${turn?.legal && hintAt === here && html`<${Hint} key=${here} position=${turn.position} />`}
          <${Progress} work=${loading} isPlaced=${Boolean(analysis.problem) && !typed.length} />
          <${Progress} work=${replying} />
        </div>
      </section>
      <section class="card">
        <${StartingPiles} game=${game} analysis=${analysis} />
        <div class="fields">
          <${Field} label=${say("opponent")} value=${opponent} choices=${choicesOf("opponent", ["easy", "good", "perfect", "friend"])}
            set=${(/** @type {string} */ opponent) => go({ options: { opponent } }, "replaceState")} />
          ${
            opponent !== "friend" &&
            html`
            <${Field} label=${say("begins")} value=${nextBegins || sides[0]} choices=${choicesOf("side", ["you", "service"])}
              hint=${nextBegins && nextBegins !== sides[0] ? say("hint-next-game") : undefined}
              set=${lastOwnMove < 0 || turn?.review.game_over ? startAgain : setNextBegins} />`
          }
        </div>
        ${turn && turn.moves.length > 0 && html`<${Record} turn=${turn} sides=${sides} />`}
      </section>
    </div>`;
}
