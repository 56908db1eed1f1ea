// Who wins and why, shown in several ways.

import { link } from "../lib/address.js";
import { asFields, rulesOf } from "../lib/game.js";
import { html } from "../lib/html.js";
import { pilesAfter, result } from "../lib/moves.js";
import { ask, askForFile } from "../lib/service.js";
import { say } from "../lib/words.js";
import { useRequest } from "../lib/work.js";
import { Board } from "../parts/board.js";
import { Picture, Steps } from "../parts/figures.js";
import { GameHeading, StartingPiles, useDescription } from "../parts/game-heading.js";
import { Progress, Result } from "../parts/progress.js";
import { useState } from "../vendor/hooks.js";
import { FormulaOfGame } from "./formula.js";
import { AnyGraph, GameGraph } from "./graphs.js";
import { Survey } from "./survey.js";

const WAYS = {
  solution: Solution,
  formula: FormulaOfGame,
  line: BestLine,
  numbers: NumberLine,
  graph: GameGraph,
  survey: Survey,
  arcs: AnyGraph,
};
const SIZES_SHOWN = 60;
const MOVES_AT_A_TIME = 200;
const LONGEST_LINE = 10_000;

/** @param {{ address: Address, gallery: GalleryGame[] }} props */
export function Understand({ address: { game, options }, gallery }) {
  const description = useDescription(game);
  /** @type {Work<Analysis>} */
  const analysis = useRequest((signal) => ask("analyze", asFields(game), signal), game);
  const [shown, Way] = Object.entries(WAYS).find(([name]) => name === options.show) ?? ["solution", Solution];
  /** @param {string} show */
  const tab = (show) =>
    html`<a href=${link({ options: { show } })} aria-current=${show === shown ? "page" : undefined}>${say(`show-${show}`)}</a>`;
  return html`
    ${
      shown === "arcs"
        ? html`<h1 tabindex="-1">${say("show-arcs")}</h1>`
        : html`
      <${GameHeading} game=${game} gallery=${gallery} description=${description}><${StartingPiles} game=${game} problem=${description.problem} range=${options.range} /><//>
      ${!description.problem && html`<${Progress} work=${analysis} />`}
      ${analysis.data && html`<p class="notice verdict" aria-busy=${analysis.isBusy}><b>${say(`status-${analysis.data.status}`)}</b> ${analysis.data.explanation?.summary}</p>`}`
    }
    <nav class="tabs" aria-label=${say("view-understand")}>${Object.keys(WAYS).map(tab)}</nav>
    <section class="card">
      <h2 class="unseen">${say(`show-${shown}`)}</h2>
      <${Way} key=${JSON.stringify(game)} game=${game} options=${options} analysis=${analysis} description=${description} />
    </section>`;
}

/** @param {{ analysis: Work<Analysis> }} props */
function Solution({ analysis: { data, isBusy } }) {
  return data && html`<div aria-busy=${isBusy}><${Steps} explanation=${data.explanation} /></div>`;
}

/** @param {{ game: Game }} props */
function BestLine({ game }) {
  const [wanted, setStep] = useState(0);
  const limit = Math.min(LONGEST_LINE, MOVES_AT_A_TIME * (1 + Math.ceil(wanted / MOVES_AT_A_TIME)));
  const line = useRequest((signal) => ask("line", { ...asFields(game), limit }, signal), limit);
  /** @param {Schemas["Line"]} line */
  function show({ position, status, moves, length, complete, why_over }) {
    const ending =
      status === "draw" ? say("drawn") : `${say(status === "win" ? "won-first" : "won-second")}.`;
    const step = Math.min(wanted, moves.length);
    const count = complete ? moves.length : length;
    const most = Math.min(Number(count ?? moves.length), LONGEST_LINE);
    const [before, last] = [
      moves.slice(0, Math.max(step - 1, 0)).reduce(pilesAfter, /** @type {Count[]} */ (position.piles)),
      moves[step - 1],
    ];
    return html`
      <div class="row">
        <button type="button" aria-disabled=${step === 0} onClick=${() => setStep((step) => Math.max(step - 1, 0))}>${say("previous")}</button>
        <button type="button" class="primary" aria-disabled=${step === most} onClick=${() => setStep((step) => Math.min(step + 1, most))}>${say("next")}</button>
        <input type="range" aria-label=${say("moves")} min="0" max=${most} value=${wanted} onInput=${(/** @type {{ currentTarget: HTMLInputElement }} */ event) => setStep(Number(event.currentTarget.value))} />
      </div>
      <p aria-live="polite">
        <b>${say(count === null ? "line-step-open" : "line-step", { step, count })}</b>${" "}
        ${last && `${say(step % 2 ? "side-first" : "side-second")}: ${last.says} ${result(pilesAfter(before, last))}`}${" "}
        ${step === moves.length && (complete || step === LONGEST_LINE) && html`<i>${complete ? `${why_over} ${ending}` : say("line-goes-on")}</i>`}
      </p>
      <${Board} piles=${last ? pilesAfter(before, last) : before} />`;
  }
  return html`<div class="stepping"><${Result} work=${line} show=${show} /></div>`;
}

/** @param {{ game: Game }} props */
function NumberLine({ game }) {
  const [from, setFrom] = useState(0);
  const fields = { ...rulesOf(game), from, count: SIZES_SHOWN };
  const table = useRequest(
    (signal) => Promise.all([ask("table", fields, signal), askForFile("table?format=svg", fields, signal)]),
    fields,
  );
  if (["method_not_applicable", "invalid_field"].includes(table.problem?.code ?? "")) {
    return html`<p>${say("no-number-line")} <a href=${link({ options: { show: "survey" } })}>${say("show-survey")}</a></p>`;
  }
  /** @param {[{ losing: Count[] }, Blob]} table */
  const show = ([{ losing }, file]) => html`
    <p>${say("losing-sizes", { sizes: losing.join(", ") || "—" })}</p>
    <${Picture} file=${file} label=${say("show-numbers")} />`;
  return html`
    <${Result} work=${table} show=${show} />
    <div class="row">
      <button type="button" aria-disabled=${from === 0} onClick=${() => setFrom(Math.max(from - SIZES_SHOWN, 0))}>${say("previous")}</button>
      <button type="button" onClick=${() => setFrom(from + SIZES_SHOWN)}>${say("next")}</button>
    </div>`;
}
