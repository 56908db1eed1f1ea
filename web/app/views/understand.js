// Who wins and why, shown in several ways.

import { link } from "../lib/address.js";
import { asFields, inWords, rulesOf } from "../lib/game.js";
import { html } from "../lib/html.js";
import { ask, askForFile } from "../lib/service.js";
import { say } from "../lib/words.js";
import { useRequest } from "../lib/work.js";
import { Board } from "../parts/board.js";
import { Picture, Steps } from "../parts/figures.js";
import { GameHeading, useAnalysis } from "../parts/game-heading.js";
import { Result } from "../parts/progress.js";
import { useState } from "../vendor/hooks.js";
import { AnyGraph, GameGraph } from "./graphs.js";
import { Survey } from "./survey.js";

const WAYS = {
  solution: Solution,
  line: BestLine,
  numbers: NumberLine,
  graph: GameGraph,
  survey: Survey,
  arcs: AnyGraph,
};
const SIZES_SHOWN = 60;

/** @param {{ address: Address, gallery: GalleryGame[] }} props */
export function Understand({ address: { game, options }, gallery }) {
  const analysis = useAnalysis(game);
  const [shown, Way] = Object.entries(WAYS).find(([name]) => name === options.show) ?? ["solution", Solution];
  /** @param {string} show */
  const tab = (show) =>
    html`<a href=${link({ options: { show } })} aria-current=${show === shown ? "page" : undefined}>${say(`show-${show}`)}</a>`;
  return html`
    <${GameHeading} game=${game} gallery=${gallery} analysis=${analysis} />
    ${analysis.data && html`<p class="notice verdict" aria-busy=${analysis.isBusy}><b>${say(`status-${analysis.data.status}`)}</b> ${analysis.data.explanation.summary}</p>`}
    <nav class="tabs" aria-label=${say("view-understand")}>${Object.keys(WAYS).map(tab)}</nav>
    <section class="card">
      <h2>${say(`show-${shown}`)}</h2>
      <${Way} key=${JSON.stringify(game)} game=${game} options=${options} analysis=${analysis.data} />
    </section>`;
}

/** @param {{ analysis?: Analysis }} props */
function Solution({ analysis }) {
  return analysis && html`<${Steps} explanation=${analysis.explanation} />`;
}

/** @param {{ game: Game }} props */
function BestLine({ game }) {
  const [step, setStep] = useState(0);
  const line = useRequest((signal) => ask("line", asFields(game), signal), game);
  /** @param {{ position: Position, moves: Move[], complete: boolean }} line */
  function show({ position, moves, complete }) {
    /** @type {(piles: Count[], move: Move) => Count[]} */
    const after = (piles, { pile, take = 0, to }) =>
      to ?? piles.map((size, index) => (index + 1 === pile ? String(BigInt(size) - BigInt(take)) : size));
    const last = moves[step - 1];
    return html`
      <div class="row">
        <button type="button" aria-disabled=${step === 0} onClick=${() => setStep((step) => Math.max(step - 1, 0))}>${say("previous")}</button>
        <button type="button" class="primary" aria-disabled=${step === moves.length} onClick=${() => setStep((step) => Math.min(step + 1, moves.length))}>${say("next")}</button>
      </div>
      <p aria-live="polite">
        <b>${say("line-step", { step, count: moves.length })}</b>${" "}
        ${last && `${say(step % 2 ? "side-first" : "side-second")}: ${inWords(last, position.piles.length)}`}${" "}
        ${step === moves.length && html`<i>${say(complete ? "line-over" : "line-goes-on")}</i>`}
      </p>
      <${Board} piles=${moves.slice(0, step).reduce(after, position.piles)} />`;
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
