// Making one move: by a click on a stick, from a list, or typed.

import { once } from "../lib/clicks.js";
import { numbersIn } from "../lib/game.js";
import { html } from "../lib/html.js";
import { asPlayed, inWords, result } from "../lib/moves.js";
import { ask } from "../lib/service.js";
import { say } from "../lib/words.js";
import { useAction, useRequest } from "../lib/work.js";
import { asTap, Board } from "../parts/board.js";
import { Field, Form } from "../parts/fields.js";
import { Progress, Result } from "../parts/progress.js";
import { useRef, useState } from "../vendor/hooks.js";

const BUTTONS = 30;

/** @param {{ position: Position, legal?: LegalMoves, play(move: Move): void }} props */
export function MoveChooser({ position, legal, play }) {
  const { piles, ruleset } = position;
  const moves = legal?.moves ?? [];
  const taps = moves.map((move) => asTap(piles, move));
  // Once sticks can go from the middle, the piles stay rows, however short they get.
  const areRows = useRef(false);
  areRows.current ||= taps.some((tap) => tap?.taken && tap.right);
  // Two moves may leave the same piles and differ in what the game remembers.
  const spelled = taps.map((tap) => JSON.stringify(tap));
  const others = moves.filter((_, index) => !taps[index] || spelled.indexOf(spelled[index]) < index);
  const areAllShown = !legal || (legal.total === moves.length && others.length <= BUTTONS);
  const how = !taps.some(Boolean)
    ? ""
    : areRows.current
      ? "pins"
      : taps.some((tap) => tap?.right)
        ? "gaps"
        : "sticks";
  /** @param {Move} move */
  const button = (move) => html`
    <button type="button" class="primary" onClick=${once(() => play(move))}>
      ${inWords(piles, move, ruleset)} <small>${result(piles, move)}${move.memory && others.some((other) => other !== move && String(other.to) === String(move.to)) && ` | ${move.memory.join(", ")}`}</small>
    </button>`;
  return html`
    <${Board} piles=${piles} moves=${moves} areRows=${areRows.current} play=${play} />
    ${areAllShown && others.length > 0 && html`<div class="row choices" role="group" aria-label=${say("moves")}>${others.map(button)}</div>`}
    ${how && html`<p class="hint">${say(`how-${how}`)}</p>`}
    ${legal && html`<details open=${!areAllShown}><summary>${say("type-a-move")}</summary><${TypedMove} position=${position} play=${play} /></details>`}`;
}

/** @param {{ position: Position, play(move: Move): void }} props */
function TypedMove({ position, play }) {
  const [typed, setTyped] = useState({ pile: "1", take: "", to: "", memory: "" });
  const check = useAction();
  const { pile, take, to, memory } = typed;
  /** @type {Move} */
  const move = position.ruleset
    ? { to: numbersIn(to), memory: memory ? numbersIn(memory) : undefined }
    : { pile, take };
  const submit = () =>
    check.start(async (signal) => {
      /** @type {Review} */
      const review = await ask("review", { position, moves: [move] }, signal);
      signal.throwIfAborted();
      play(asPlayed(position.piles, [review.moves[0].move], [move]).moves[0]);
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
  const hint = useRequest((signal) => ask("analyze", { ...position, explain: false }, signal), position);
  /** @param {Analysis} analysis */
  const show = ({ status, best_move: best }) =>
    best &&
    html`<p class="notice">${say(`hint-${status}`, { move: `${inWords(position.piles, best, position.ruleset)} (${result(position.piles, best)})` })}</p>`;
  return html`<${Result} work=${hint} show=${show} />`;
}
