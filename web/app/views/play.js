// A game against the service or a friend. The service referees every move.

import { go } from "../lib/address.js";
import { asFields, readMoves, writeMoves } from "../lib/game.js";
import { html } from "../lib/html.js";
import { ask, stopIfCancelled } from "../lib/service.js";
import { say } from "../lib/words.js";
import { useRequest } from "../lib/work.js";
import { choicesOf, Field } from "../parts/fields.js";
import { GameHeading, StartingPiles, useDescription } from "../parts/game-heading.js";
import { Progress } from "../parts/progress.js";
import { useState } from "../vendor/hooks.js";
import { Hints, MoveChooser } from "./play-move.js";
import { Record, Situation } from "./play-record.js";

/** @type {Record<string, number>} */
const STRENGTHS = { perfect: 1, good: 0.75, easy: 0.3 };
const LISTED_MOVES = 1_600;
const HINTS = 3;

/** @param {{ address: Address, gallery: GalleryGame[] }} props */
export function Play({ address: { game, options }, gallery }) {
  const description = useDescription(game);
  return html`
    <${GameHeading} game=${game} gallery=${gallery} description=${description} />
    <${Table} key=${JSON.stringify(game)} game=${game} options=${options} description=${description} />`;
}

/**
 * @param {Game} game
 * @param {Move[]} typed
 * @param {string[]} sides
 * @param {AbortSignal} signal
 * @returns {Promise<Turn>}
 */
async function loadTurn(game, typed, sides, signal) {
  /** @type {Review} */
  const review = await ask("review", { ...asFields(game), moves: typed }, signal);
  const { position } = review;
  const moves = review.moves.map(({ move }) => move);
  const isPersons = !review.game_over && sides[moves.length % 2] !== "service";
  const legal = isPersons ? await ask("moves", { position, limit: LISTED_MOVES }, signal) : undefined;
  return { review, moves, position, legal };
}

/** @param {{ game: Game, options: Record<string, string>, description: Work<Description> }} props */
function Table({ game, options, description }) {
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
    stopIfCancelled(signal);
    go({ options: { moves: writeMoves([...awaited.moves, reply]) } }, "replaceState");
  }, awaited?.moves);

  const [hinted, setHinted] = useState({ at: "", count: 0 });
  const [nextBegins, setNextBegins] = useState("");
  const setMoves = (/** @type {Move[]} */ moves) => go({ options: { moves: writeMoves(moves) } });
  /** @param {string} begins */
  const startAgain = (begins) => {
    setNextBegins("");
    go({ options: { begins: begins === "service" ? begins : "", moves: "" } });
  };
  const lastOwnMove = typed.map((_, index) => sides[index % 2] !== "service").lastIndexOf(true);
  const isBusy = loading.isBusy || Boolean(awaited && !replying.problem);
  const here = writeMoves(turn?.moves ?? []);
  const hints = hinted.at === here ? hinted.count : 0;
  const facts = description.isBusy ? undefined : description.data;
  return html`
    <div class="beside">
      <section class="card table" aria-busy=${isBusy}>
        <div class="row controls">
          <button type="button" disabled=${lastOwnMove < 0} onClick=${() => setMoves(typed.slice(0, lastOwnMove))}>${say("undo")}</button>
          <button type="button" disabled=${!typed.length} onClick=${() => startAgain(nextBegins || sides[0])}>${say("start-again")}</button>
          <button type="button" disabled=${!turn?.legal} aria-disabled=${hints === HINTS} onClick=${() => setHinted({ at: here, count: Math.min(hints + 1, HINTS) })}>${say(hints ? "next-hint" : "hint")}</button>
        </div>
        <div aria-live="polite">${turn?.legal && hints > 0 && html`<${Hints} key=${here} position=${turn.position} count=${hints} />`}</div>
        ${
          turn &&
          html`
          <${Situation} turn=${turn} description=${facts} sides=${sides} isSettled=${!isBusy} />
          <${MoveChooser} key=${here} description=${facts} position=${turn.position} legal=${turn.legal} play=${(/** @type {Move} */ move) => isBusy || setMoves([...turn.moves, move])} />`
        }
        <div class="remarks" aria-live="polite">
          <${Progress} work=${loading} isPlaced=${Boolean(description.problem) && !typed.length} />
          <${Progress} work=${replying} />
        </div>
      </section>
      <section class="card">
        <${StartingPiles} game=${game} problem=${description.problem} />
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
        ${turn && turn.moves.length > 0 && html`<${Record} start=${facts?.position?.piles ?? []} turn=${turn} sides=${sides} />`}
      </section>
    </div>`;
}
