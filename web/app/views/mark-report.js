// What marking found: totals, the commonest slips, and the answers that need a person.

import { html } from "../lib/html.js";
import { PARTS } from "../lib/order.js";
import { formatted, say } from "../lib/words.js";
import { ProblemText } from "../parts/progress.js";

const ROWS_SHOWN = 500;

/** @param {number | null} [share] */
export const percent = (share) =>
  typeof share === "number" ? formatted(share, { style: "percent", maximumFractionDigits: 0 }) : "—";

/** @param {Mark} result */
const nameOf = ({ name, id }) => name ?? say("row", { number: id });

/**
 * A homework brings a `table` of its own, and has a queue in place of the answers that need a person.
 * @param {{ marks: Marks, table?: View, children: View }} props
 */
export function MarkReport({
  marks: { results, summary, rules = [], missing = [], unmatched = [], rejected = [], warnings = [] },
  table,
  children,
}) {
  const slips = Object.entries(summary.mistakes).sort(([, one], [, other]) => other - one);
  const toRead = (table ? [] : results).flatMap((result) =>
    (result.questions ?? [result]).flatMap((question) => {
      const where = [nameOf(result), result.questions && say("question", { number: question.id })]
        .filter(Boolean)
        .join(", ");
      const typed = [...PARTS, "text"]
        .filter((part) => question.review?.[part])
        .map(
          (part) =>
            html`<li><b>${where}.</b> ${say(part === "text" ? "ask-text" : `part-${part}`)}: <q>${question.review?.[part]}</q></li>`,
        );
      return question.error
        ? [html`<li><b>${where}.</b> <${ProblemText} problem=${question.error} /></li>`]
        : typed;
    }),
  );
  const figures = {
    marked: summary.graded,
    mean: percent(summary.mean_score),
    unreadable: summary.unreadable,
    errors: summary.errors,
  };
  return html`
    <div class="stack">
      <section class="card">
        <h2>${say("results")}</h2>
        <dl class="figures">${Object.entries(figures).map(([name, value]) => html`<div><dt>${say(`figure-${name}`)}</dt><dd>${value}</dd></div>`)}</dl>
        ${missing.length > 0 && html`<p class="notice">${say("missing", { names: missing.join(", ") })}</p>`}
        ${unmatched.length > 0 && html`<p class="notice">${say("unmatched", { names: unmatched.join(", ") })}</p>`}
        ${rejected.slice(0, ROWS_SHOWN).map(({ name, message }) => html`<p class="notice">${name && html`<b>${name}. </b>`}${message}</p>`)}
        ${warnings.map((warning) => html`<p class="notice">${warning}</p>`)}
        ${rules.length > 0 && html`<h3>${say("rules-used")}</h3><ul class="rules">${rules.map((words) => html`<li>${words}</li>`)}</ul>`}
        <div class="row top">${children}</div>
      </section>
      <div class="beside">
        <section class="card"><h2>${say("totals")}</h2>${table ?? html`<${Totals} results=${results} summary=${summary} />`}</section>
        <div class="stack">
          <section class="card">
            <h2>${say("slips")}</h2>
            ${slips.length ? html`<ul>${slips.map(([slip, count]) => html`<li>${say(`named-slip-${slip}`)}: <b>${count}</b></li>`)}</ul>` : html`<p>${say("nothing")}</p>`}
          </section>
          <section class="card" hidden=${Boolean(table)}>
            <h2>${say("to-read")}</h2>
            ${toRead.length ? html`<ul>${toRead.slice(0, ROWS_SHOWN)}</ul>` : html`<p>${say("nothing")}</p>`}
            ${toRead.length > ROWS_SHOWN && html`<p class="hint">${say("more-rows")}</p>`}
          </section>
        </div>
      </div>
    </div>`;
}

/** @param {{ results: Mark[], summary: Summary }} props */
function Totals({ results, summary }) {
  const questions = summary.questions ?? [];
  /** @param {Mark} result */
  const row = (result) => html`
    <tr>
      <th scope="row">${nameOf(result)}</th>
      <td>${percent(result.score)}</td>
      ${questions.length > 0 && html`<td>${result.total === undefined ? "—" : `${formatted(result.total)} / ${formatted(result.points ?? 0)}`}</td>`}
      ${result.questions?.map(({ score }) => html`<td>${percent(score)}</td>`)}
    </tr>`;
  return html`
    <div class="scrolls" tabindex="0" role="group" aria-label=${say("totals")}>
      <table>
        <thead>
          <tr>
            <th scope="col">${say("pupil")}</th><th scope="col">${say("score")}</th>
            ${questions.length > 0 && html`<th scope="col">${say("field-points")}</th>`}
            ${questions.map(({ id = 0 }) => html`<th scope="col">${say("question", { number: id })}</th>`)}
          </tr>
        </thead>
        <tbody>${results.slice(0, ROWS_SHOWN).map(row)}</tbody>
        <tfoot>
          <tr>
            <th scope="row">${say("figure-mean")}</th><td>${percent(summary.mean_score)}</td>
            ${questions.length > 0 && html`<td />`}${questions.map(({ mean_score }) => html`<td>${percent(mean_score)}</td>`)}
          </tr>
        </tfoot>
      </table>
    </div>
    ${results.length > ROWS_SHOWN && html`<p class="hint">${say("more-rows")}</p>`}`;
}
