// The decisions that have been made, each of which can be undone.

import { once } from "../lib/clicks.js";
import { html } from "../lib/html.js";
import { say } from "../lib/words.js";

const SHOWN = 200;

/**
 * @param {Decision} decision
 * @param {Pupil[]} pupils
 */
function inWords({ pupil, question, text, means, verdict, points, paper }, pupils) {
  const name =
    pupils.find(({ variant }) => variant === pupil)?.name ??
    (typeof pupil === "number" ? say("variant", { number: pupil }) : pupil);
  const subject = [name, question && say("question", { number: question }), text && `“${text}”`]
    .filter(Boolean)
    .join(", ");
  if (paper)
    return name ? `${name}: ${say("paper-counts", { id: paper })}` : say("paper-set-aside", { id: paper });
  if (points !== undefined) return `${subject}: ${say("worth", { points })}`;
  if (verdict) return `${subject}: ${say(verdict === "correct" ? "is-right" : "is-wrong")}`;
  return `${subject}: ${means === "win" || means === "loss" ? say(`means-${means}`) : means}`;
}

/** @param {{ order: Order, unused?: number[], revise: Revise }} props */
export function Decisions({ order: { decisions = [], pupils }, unused = [], revise }) {
  if (!decisions.length) return null;
  /** @param {Decision} decision */
  const undo = (decision) =>
    revise((all) => {
      // Another tab may have changed the list, so the decision is found by what it says.
      const place = all.map((other) => JSON.stringify(other)).lastIndexOf(JSON.stringify(decision));
      return all.filter((_, other) => other !== place);
    });
  const newestFirst = [...decisions.entries()]
    .reverse()
    .filter(([index], age) => age < SHOWN || unused.includes(index));
  /** @param {[number, Decision]} entry */
  const show = ([index, decision]) => html`
    <li value=${index + 1}>
      ${inWords(decision, pupils)} ${unused.includes(index) && html`<span class="unread">${say("fits-nothing")}</span>`}
      ${" "}<button type="button" onClick=${once(() => undo(decision))}>${say("undo-decision")}</button>
    </li>`;
  return html`
    <p><button type="button" onClick=${once(() => undo(newestFirst[0][1]))}>${say("undo-last-decision")}</button></p>
    <details open=${unused.length > 0}>
      <summary>${say("decisions", { count: decisions.length })}</summary>
      <ol class="decisions">${newestFirst.map(show)}</ol>
    </details>`;
}
