// Making one move: by a click on a stick, from a list, or typed.

import { once } from "../lib/clicks.js";
import { numbersIn } from "../lib/game.js";
import { html } from "../lib/html.js";
import { pilesAfter, result } from "../lib/moves.js";
import { ask, stopIfCancelled } from "../lib/service.js";
import { say } from "../lib/words.js";
import { useAction, useRequest } from "../lib/work.js";
import { asTap, Board } from "../parts/board.js";
import { Field, Form } from "../parts/fields.js";
import { Progress, Result } from "../parts/progress.js";
import { useState } from "../vendor/hooks.js";

/** More buttons than these are folded away. */
const BUTTONS = 30;

/** @param {{ position: Position, description?: Description, legal?: LegalMoves, play(move: Move): void }} props */
export function MoveChooser({ position, description, legal, play }) {
  const { piles } = position;
  const moves = legal?.moves ?? [];
  const taps = moves.map((move) => asTap(piles, move));
  const areRows = Boolean(description?.rows) || taps.some((tap) => tap?.taken && tap.right);
  // Two moves may look the same on the sticks, and differ in what the game remembers.
  const spelled = taps.map((tap) => JSON.stringify(tap));
  const others = moves.filter((_, index) => !taps[index] || spelled.indexOf(spelled[index]) < index);
  const areAllListed = !legal || legal.total === moves.length;
  const how = areRows ? "pins" : taps.some((tap) => tap?.right) ? "gaps" : "sticks";
  /** @param {ToldMove} move */
  const button = (move) => html`
    <button type="button" class="primary" onClick=${once(() => play(move))}>
      ${move.says} <small>${result(pilesAfter(piles, move))}</small>
    </button>`;
  const buttons = html`<div class="row choices" role="group" aria-label=${say("moves")}>${others.map(button)}</div>`;
  const folded = html`<details class="all-moves"><summary>${say("all-moves")}</summary>${buttons}</details>`;
  return html`
    <${Board} piles=${piles} moves=${moves} areRows=${areRows} orderMatters=${description?.order_matters ?? true} play=${play} />
    ${areAllListed && others.length > 0 && (others.length > BUTTONS ? folded : buttons)}
    ${taps.some(Boolean) && html`<p class="hint">${say(`how-${how}`)}</p>`}
    ${legal && html`<details open=${!areAllListed || others.length > BUTTONS}><summary>${say("type-a-move")}</summary><${TypedMove} position=${position} play=${play} /></details>`}`;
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
      stopIfCancelled(signal);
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

/**
 * The first `count` of the three.
 * @param {{ position: Position, count: number }} props
 */
export function Hints({ position, count }) {
  const work = useRequest((signal) => ask("hint", { position }, signal), position);
  /** @param {Schemas["Hints"]} reply */
  const show = ({ hints }) =>
    html`<ol class="notice hints">${hints.slice(0, count).map((hint) => html`<li>${hint}</li>`)}</ol>`;
  return html`<${Result} work=${work} show=${show} />`;
}
