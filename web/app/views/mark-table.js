// A homework's marks as a table, in which any of them can be changed.

import { html } from "../lib/html.js";
import { distinction } from "../lib/pupils.js";
import { formatted, say } from "../lib/words.js";
import { Field, Form } from "../parts/fields.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { percent } from "./mark-report.js";

const PAGE = 200;

/**
 * All of a decision but its points. It holds only for the paper that is shown.
 * @param {number} pupil
 * @param {number} question
 * @param {Mark} [result]
 * @returns {Decision}
 */
export const pointsDecision = (pupil, question, result) => ({
  pupil,
  question,
  seen: result?.paper ? [result.paper] : [],
});

/** @param {{ worth?: number, now?: Mark, set(award: Decision): void, children?: View }} props */
export function PointsForm({ worth = Infinity, now, set, children }) {
  const [typed, setTyped] = useState(
    now?.total === undefined ? "" : formatted(now.total, { useGrouping: false }),
  );
  const [comment, setComment] = useState(now?.comment ?? "");
  const [wasSent, setSent] = useState(false);
  const points = Number(typed.replace(",", "."));
  const fits = /^\s*\d+([.,]\d{0,3})?\s*$/.test(typed) && points <= worth;
  const submit = () => {
    setSent(true);
    if (fits) set({ points, ...(comment.trim() && { comment }) });
  };
  const problem =
    wasSent && !fits
      ? { code: "points", message: say("need-points", { most: formatted(worth) }) }
      : undefined;
  return html`
    <${Form} submit=${submit}>
      <${Field} label=${say("field-points")} value=${typed} set=${setTyped} problem=${problem} />
      <${Field} label=${say("comment")} value=${comment} set=${setComment} />
      <button type="submit">${say("set-points")}</button>${children}
    <//>`;
}

/** @param {{ marks: Marks, order: Order, revise: Revise }} props */
export function MarkTable({ marks: { results, summary }, order, revise }) {
  const [chosen, choose] = useState(
    /** @type {{ pupil: Pupil, question: number } | undefined} */ (undefined),
  );
  const [shown, setShown] = useState(PAGE);
  const byVariant = new Map(results.map((result) => [result.id, result]));
  const questions = summary.questions ?? [];
  const nameOf = (/** @type {Pupil} */ { name, variant }) => name ?? say("variant", { number: variant });
  /** @param {Pupil} pupil */
  const row = (pupil) => {
    const result = byVariant.get(pupil.variant);
    /** @param {Summary} question */
    const cell = ({ id = 1 }) => {
      const { total, review, decided } = result?.questions?.[id - 1] ?? {};
      const mark = review ? "?" : total === undefined ? "—" : formatted(total);
      return html`<td><button type="button" class=${decided ? "decided" : undefined} aria-label="${nameOf(pupil)}, ${say("question", { number: id })}: ${mark}"
        onClick=${() => choose({ pupil, question: id })}>${mark}</button></td>`;
    };
    return html`
      <tr>
        <th scope="row">${nameOf(pupil)} <small>${distinction(pupil, order.pupils)}</small></th>
        <td>${percent(result?.score)}</td>
        <td>${result?.total === undefined ? "—" : `${formatted(result.total)} / ${formatted(result.points ?? 0)}`}</td>
        ${questions.map(cell)}
      </tr>`;
  };
  return html`
    <p class="hint">${say("hint-change-mark")}</p>
    ${
      chosen &&
      html`<${ChangeMark} key="${chosen.pupil.variant} ${chosen.question}" name=${nameOf(chosen.pupil)} variant=${chosen.pupil.variant} question=${chosen.question}
        result=${byVariant.get(chosen.pupil.variant)} worth=${results[0]?.questions?.[chosen.question - 1].points} revise=${revise} close=${() => choose(undefined)} />`
    }
    <div class="scrolls" tabindex="0" role="group" aria-label=${say("totals")}>
      <table class="marks">
        <thead>
          <tr>
            ${["pupil", "score", "field-points"].map((words) => html`<th scope="col">${say(words)}</th>`)}
            ${questions.map(({ id }) => html`<th scope="col">${say("question", { number: id })}</th>`)}
          </tr>
        </thead>
        <tbody>${order.pupils.slice(0, shown).map(row)}</tbody>
        <tfoot>
          <tr>
            <th scope="row">${say("figure-mean")}</th><td>${percent(summary.mean_score)}</td><td />
            ${questions.map(({ mean_score }) => html`<td>${percent(mean_score)}</td>`)}
          </tr>
        </tfoot>
      </table>
    </div>
    ${order.pupils.length > shown && html`<p><button type="button" onClick=${() => setShown(shown + PAGE)}>${say("more-pupils")}</button></p>`}`;
}

/** @param {{ name: string, variant: number, question: number, result?: Mark, worth?: number, revise: Revise, close(): void }} props */
function ChangeMark({ name, variant, question, result, worth, revise, close }) {
  const now = result?.questions?.[question - 1];
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => panel.current?.querySelector("input")?.focus(), []);
  /** @type {Revise} */
  const finish = (revised) => {
    revise(revised);
    close();
  };
  const isAboutThis = (/** @type {Decision} */ decision) =>
    decision.points !== undefined && decision.pupil === variant && decision.question === question;
  return html`
    <section class="notice change" ref=${panel}>
      <h3>${name}. ${say("question", { number: question })}</h3>
      ${Object.entries({ ...now?.written, ...now?.review }).map(([part, text]) => html`<p class="wrapped">${say(`ask-${part}`)}: <q>${text}</q></p>`)}
      <${PointsForm} worth=${worth} now=${now} set=${(/** @type {Decision} */ award) => finish((all) => [...all, { ...pointsDecision(variant, question, result), ...award }])}>
        ${now?.decided && html`<button type="button" onClick=${() => finish((all) => all.filter((decision) => !isAboutThis(decision)))}>${say("take-points-back")}</button>`}
        <button type="button" onClick=${close}>${say("cancel")}</button>
      <//>
    </section>`;
}
