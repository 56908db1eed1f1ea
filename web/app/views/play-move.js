// Making one move: by a click on a stick, from a list, or typed.

import { inWords, numbersIn } from "../lib/game.js";
import { html } from "../lib/html.js";
import { ask } from "../lib/service.js";
import { say } from "../lib/words.js";
import { useAction } from "../lib/work.js";
import { asClick, Board } from "../parts/board.js";
import { Field, Form } from "../parts/fields.js";
import { Progress, Result } from "../parts/progress.js";
import { useState } from "../vendor/hooks.js";

const BUTTONS = 30;

/** @param {{ position: Position, legal?: LegalMoves, play(move: Move): void }} props */
export function MoveChooser({ position, legal, play }) {
  const { piles } = position;
  const moves = legal?.moves ?? [];
  // Two moves may leave the same piles and differ in what the game remembers.
  const clicks = moves.map((move) => JSON.stringify(asClick(move, piles)));
  const others = moves.filter((_, index) => !clicks[index] || clicks.indexOf(clicks[index]) < index);
  const areAllShown = !legal || (legal.total === moves.length && others.length <= BUTTONS);
  return html`
    <${Board} piles=${piles} moves=${moves} play=${play} />
    ${
      areAllShown
        ? others.length > 0 &&
          html`
        <div class="row choices" role="group" aria-label=${say("moves")}>
          ${others.map((move) => html`<button type="button" class="primary" onClick=${() => play(move)}>${inWords(move, piles.length)}</button>`)}
        </div>`
        : html`<${TypedMove} position=${position} play=${play} />`
    }`;
}

/** @param {{ position: Position, play(move: Move): void }} props */
function TypedMove({ position, play }) {
  const [typed, setTyped] = useState({ pile: "1", take: "", to: "", memory: "" });
  const check = useAction();
  const { pile, take, to, memory } = typed;
  const move = position.ruleset
    ? { to: numbersIn(to), memory: memory ? numbersIn(memory) : undefined }
    : { pile, take };
  const submit = () =>
    check.start(async (signal) => {
      /** @type {Review} */
      const review = await ask("review", { position, moves: [move] }, signal);
      signal.throwIfAborted();
      play(review.moves[0].move);
    });
  /** @param {keyof typeof typed} name */
  const bound = (name) => ({
    label: say(`move-${name}`),
    value: typed[name],
    set: (/** @type {string} */ value) => setTyped({ ...typed, [name]: value }),
  });
  const problem = check.problem?.field ? check.problem : undefined;
  return html`
    <${Form} submit=${submit}>
      ${!position.ruleset && position.piles.length > 1 && html`<${Field} ...${bound("pile")} />`}
      <${Field} ...${bound(position.ruleset ? "to" : "take")} problem=${problem} />
      ${position.memory && html`<${Field} ...${bound("memory")} />`}
      <button class="primary">${say("make-move")}</button>
    <//>
    <${Progress} work=${check} isPlaced=${Boolean(problem)} />`;
}

/** @param {{ position: Position }} props */
export function Hint({ position }) {
  const hint = useAction();
  return html`
    <button type="button" onClick=${() => hint.start((signal) => ask("analyze", position, signal))}>${say("hint")}</button>
    <div class="whole" aria-live="polite">
      <${Result} work=${hint} show=${(/** @type {Analysis} */ { explanation }) => html`<p class="notice">${explanation.summary}</p>`} />
    </div>`;
}
