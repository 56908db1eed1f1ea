// What is left to the teacher, one item at a time.

import { once } from "../lib/clicks.js";
import { html } from "../lib/html.js";
import { formatted, say } from "../lib/words.js";
import { Field, Form } from "../parts/fields.js";
import { useState } from "../vendor/hooks.js";
import { percent } from "./mark-report.js";
import { PointsForm, pointsDecision } from "./mark-table.js";

const NAMES_SHOWN = 5;

/** @typedef {{ item: Undecided, marks: Marks, pupils: Pupil[], decide(decision: Decision): void }} Props */

/** @param {{ marks: Marks, pupils: Pupil[], isBusy: boolean, decide(decision: Decision): void }} props */
export function Queue({ marks, pupils, isBusy, decide }) {
  const items = marks.undecided ?? [];
  const [skipped, setSkipped] = useState(0);
  if (!items.length) return html`<h2 role="status">${say("marks-are-final")}</h2><p>${say("hint-final")}</p>`;
  const item = items[skipped % items.length];
  const Item = { unreadable: Unreadable, by_hand: ByHand }[item.kind] ?? Papers;
  // Until the marks come back, the buttons belong to an item that has just been settled.
  return html`
    <div class="row apart">
      <h2 role="status">${say("left-to-decide", { count: items.length })}</h2>
      ${items.length > 1 && html`<button type="button" onClick=${() => setSkipped(skipped + 1)}>${say("skip")}</button>`}
    </div>
    <fieldset class="item" disabled=${isBusy}>
      <${Item} key=${JSON.stringify(item)} item=${item} marks=${marks} pupils=${pupils} decide=${decide} />
    </fieldset>`;
}

/** @type {(label: string, decide: () => void) => View} */
const choice = (label, decide) => html`<button type="button" onClick=${once(decide)}>${label}</button>`;

/** @param {{ item: Undecided }} props */
function Answer({ item: { text, part, question, example, pupils = [] } }) {
  const number = example?.question ?? question;
  const others = pupils.slice(1, NAMES_SHOWN).join(", ") + (pupils.length > NAMES_SHOWN ? "…" : "");
  return html`
    <h3>${pupils[0]}${number && `. ${say("question", { number })}`}${part && `: ${say(`ask-${part}`)}`}</h3>
    ${example && html`<p class="hint wrapped">${example.asked}</p>`}
    <p class="wrapped">${say("written")} <b><q>${text}</q></b></p>
    ${example?.right && html`<p>${say("right-answer")} <b>${example.right}</b></p>`}
    ${others && html`<p class="hint">${say("also-written-by", { names: others })}</p>`}`;
}

/** @param {Props} props */
function Unreadable({ item, decide }) {
  const { part, text, example, variants = [] } = item;
  const [meaning, setMeaning] = useState("");
  const ofAll = { part, text };
  // The others had other positions, so a verdict on this answer says nothing of theirs.
  const isForOne = !example?.holds_for_all;
  const ofThese = { ...ofAll, question: example?.question, ...(isForOne && { pupil: variants[0] }) };
  const verdicts =
    part === "status"
      ? [
          ...["win", "loss"].map((means) => choice(say(`means-${means}`), () => decide({ ...ofAll, means }))),
          choice(say("is-wrong"), () => decide({ ...ofAll, verdict: "wrong" })),
        ]
      : [
          choice(say("is-right"), () => decide({ ...ofThese, verdict: "correct" })),
          choice(say("is-wrong"), () => decide({ ...ofThese, verdict: "wrong" })),
          isForOne &&
            variants.length > 1 &&
            choice(say("wrong-for-all"), () => decide({ ...ofAll, verdict: "wrong" })),
        ];
  return html`
    <${Answer} item=${item} />
    <p class="row">${verdicts}</p>
    ${
      part !== "status" &&
      html`<${Form} submit=${() => meaning.trim() && decide({ ...ofAll, question: example?.question, means: meaning })}>
        <${Field} label=${say("read-it-as")} value=${meaning} set=${setMeaning} />
        <button type="submit">${say("read-so")}</button>
      <//>`
    }`;
}

/** @param {Props} props */
function ByHand({ item, marks, decide }) {
  const { question = 1, variants: [variant] = [] } = item;
  const result = marks.results.find(({ id }) => id === variant);
  const worth = result?.questions?.[question - 1].points ?? 0;
  const decision = pointsDecision(variant, question, result);
  const quick = [1, 0.5, 0].map((share) =>
    choice(say("points-of", { earned: formatted(share * worth), points: formatted(worth) }), () =>
      decide({ ...decision, points: share * worth }),
    ),
  );
  return html`
    <${Answer} item=${item} />
    <p class="row">${quick}</p>
    <${PointsForm} worth=${worth} set=${(/** @type {Decision} */ award) => decide({ ...decision, ...award })} />`;
}

/** @param {Props} props */
function Papers({ item: { kind, text, papers = [], pupils: names = [], variants = [] }, pupils, decide }) {
  const isDamaged = kind.startsWith("damaged");
  const labelOf = (/** @type {Pupil} */ { name, variant, id, email }) =>
    [name ?? say("variant", { number: variant }), id ?? email ?? `#${variant}`].join(" · ");
  const choices = [
    ["", say("column-unset")],
    ...pupils.map((pupil) => [String(pupil.variant), labelOf(pupil)]),
  ];
  /** @param {PaperFacts} paper */
  const show = ({ id, score, source, number, line }) => {
    // If that pupil has another paper, the choice between them comes next.
    const give = (/** @type {number} */ pupil) => decide({ pupil, paper: id, seen: [id] });
    const count = () => decide({ pupil: variants[0], paper: id, seen: papers.map((paper) => paper.id) });
    const candidates =
      kind === "unknown_pupil" ? pupils.filter(({ variant }) => variants.includes(variant)) : [];
    return html`
      <li>
        <b>${say(source === "file" ? "row" : "line", { number })}</b>${score !== null && ` · ${say("score")}: ${percent(score)}`}
        <p class="code hint">${line}</p>
        <p class="row">
          ${kind === "several_papers" && choice(say("this-counts"), count)}
          ${candidates.map((pupil) => choice(labelOf(pupil), () => give(pupil.variant)))}
          ${choice(say("set-aside"), () => decide({ paper: id }))}
        </p>
        ${
          !isDamaged &&
          (kind === "unknown_pupil" || papers.length === 1) &&
          html`<${Field} label=${say("give-to")} choices=${choices} set=${(/** @type {string} */ variant) => variant && give(Number(variant))} />`
        }
      </li>`;
  };
  const words =
    kind === "several_papers" && papers.length === 1 ? "code-in-another-row" : `undecided-${kind}`;
  return html`
    <h3>${kind === "unknown_pupil" ? text : names[0]}</h3>
    <p>${say(words)}</p>
    <ul class="papers">${papers.map(show)}</ul>`;
}
