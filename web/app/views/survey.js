// "For which starting sizes…?"

import { go } from "../lib/address.js";
import { asList, rulesOf, withoutTheUnknown } from "../lib/game.js";
import { html } from "../lib/html.js";
import { ask, askForFile, isRefused } from "../lib/service.js";
import { say } from "../lib/words.js";
import { TYPING, useRequest } from "../lib/work.js";
import { about, Check, choicesOf, Field } from "../parts/fields.js";
import { Picture, Steps } from "../parts/figures.js";
import { useDescription } from "../parts/game-heading.js";
import { Progress, Result } from "../parts/progress.js";
import { useState } from "../vendor/hooks.js";
import { ExamTasks } from "./exam.js";

const PICKS = ["all", "least", "greatest", "two_least", "two_greatest", "least_and_greatest", "count", "sum"];

/** @param {{ game: Game, options: Record<string, string> }} props */
export function Survey({ game, options }) {
  // With `17, S` the service says which sizes S may have.
  const piles = withoutTheUnknown(options.range ?? "");
  const described = useDescription({ ...game, piles: piles ?? game.piles, memory: "" }, TYPING);
  const known = described.lastData;
  if (!known)
    return html`<div aria-busy=${described.isBusy}><${Progress} work=${described} isPlaced /></div>`;
  const usual = (known.starts ?? game.piles).replaceAll(",", ", ");
  const isUsual = options.range === undefined || piles !== undefined;
  const note =
    isUsual && [piles && say("range-used", { range: usual }), known.starts_note].filter(Boolean).join(" ");
  return html`
    <div aria-busy=${described.isBusy}>
      <${Questions} game=${game} options=${options} range=${isUsual ? usual : options.range} note=${note}
        hasExam=${known.has_end_clause} problem=${piles && described.problem} />
    </div>`;
}

/** @param {{ game: Game, options: Record<string, string>, range: string, note?: string, hasExam: boolean, problem?: Problem }} props */
function Questions({ game, options, range, note, hasExam, problem }) {
  const {
    // A lone space stands for a field that was emptied, since the address drops what is empty.
    range: typed = range,
    length = "",
    poor_move = "",
    // The first player may throw away a won game too.
    outcome = poor_move ? "any" : "loss",
    pick = "all",
  } = options;
  const fields = {
    ...rulesOf(game),
    piles: asList(range),
    outcome: outcome === "any" ? null : outcome,
    length: length.trim() || null,
    poor_move: Boolean(poor_move),
    pick,
  };
  /** A range may be too wide for a grid, and still have an answer. */
  const noGrid = (/** @type {unknown} */ error) => (isRefused(error) ? undefined : Promise.reject(error));
  const survey = useRequest(
    async (signal) => [
      await ask("survey", fields, signal),
      await askForFile("survey?format=svg", fields, signal).catch(noGrid),
    ],
    fields,
    TYPING,
  );
  const setter = (/** @type {string} */ name) => (/** @type {string} */ value) =>
    go({ options: { [name]: value } }, "replaceState");
  const ofRange = problem ?? about(survey.problem, "piles");
  const ofLength = about(survey.problem, "length");
  /** @param {[{ explanation: Explanation }, Blob | undefined]} survey */
  const show = ([{ explanation }, grid]) => html`
    <p class="notice" aria-live="polite">${explanation.summary}</p>
    ${grid && html`<${Picture} file=${grid} label=${say("survey-grid")} />`}
    <${Steps} explanation=${explanation} />`;
  const [wasFiltered] = useState(
    !hasExam || ["outcome", "length", "poor_move", "pick"].some((name) => name in options),
  );
  return html`
    <div class="fields">
      <${Field} label=${say("survey-range")} hint=${note || say("hint-range")} value=${typed === " " ? "" : typed} set=${(/** @type {string} */ value) => setter("range")(value || " ")} problem=${ofRange} />
    </div>
    ${hasExam && !ofRange && html`<${ExamTasks} game=${game} range=${range} options=${options} />`}
    <details open=${wasFiltered}>
      <summary>${say("own-question")}</summary>
      <div class="fields">
        <${Field} label=${say("survey-outcome")} value=${outcome} set=${setter("outcome")} choices=${choicesOf("outcome", ["win", "loss", "draw", "any"])} />
        <${Field} label=${say("survey-length")} hint=${say("hint-length")} value=${length} set=${setter("length")} problem=${ofLength} />
        <${Field} label=${say("survey-pick")} value=${pick} set=${setter("pick")} choices=${choicesOf("pick", PICKS)} />
      </div>
      <${Check} label=${say("survey-poor-move")} checked=${Boolean(poor_move)} set=${(/** @type {boolean} */ checked) => setter("poor_move")(checked ? "1" : "")} />
      <div class="filtered"><${Result} work=${survey} show=${show} isPlaced=${Boolean(ofRange ?? ofLength)} /></div>
    </details>`;
}
