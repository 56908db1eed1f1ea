// One question of a homework.

import { EXAM_GAMES, titleOf } from "../lib/gallery.js";
import { asFields, numbersIn, rulesOf } from "../lib/game.js";
import { html } from "../lib/html.js";
import { say } from "../lib/words.js";
import { about, Check, choicesOf, Field } from "../parts/fields.js";
import { ProblemText } from "../parts/progress.js";

export const PARTS = [
  "status",
  "move",
  "winning_moves",
  "nim_sum",
  "losing_sizes",
  "grundy_values",
  "kernel",
  "game",
  "formula",
  "starts",
];
const SIZES = ["pile_count", "min_size", "max_size"];

/** @param {Game} game */
const pileCount = (game) => String(numbersIn(game.piles).length);

/**
 * @param {number} id
 * @param {Game} game
 * @returns {Draft}
 */
export function newDraft(id, game) {
  return {
    id,
    source: "chosen",
    ask: ["status", "move"],
    fields: { pile_count: pileCount(game), min_size: "5", max_size: "40", status: "mixed", points: "1" },
  };
}

/**
 * @param {Draft} draft
 * @param {Game} chosen
 * @param {GalleryGame[]} gallery
 */
export function asQuestion({ source, ask, fields }, chosen, gallery) {
  const points = fields.points.replace(",", ".");
  if (source in EXAM_GAMES) return asFields({ exam: source, points });
  return { ...rulesOf(gallery[Number(source)]?.game ?? chosen), ...asFields({ ...fields, points }), ask };
}

/** @param {{ draft: Draft, index: number, game: Game, gallery: GalleryGame[], problem?: Problem, set(draft: Draft): void, remove?(): void }} props */
export function QuestionForm({ draft, index, game, gallery, problem, set, remove }) {
  const isExam = draft.source in EXAM_GAMES;
  const examGames = Object.values(EXAM_GAMES);
  const sources = [
    ["chosen", say("chosen-game", { title: titleOf(game, gallery) })],
    ...gallery
      .filter((known) => !examGames.includes(known.game))
      .map(({ title }, place) => [String(place), title]),
    ...Object.keys(EXAM_GAMES).map((name) => [name, say("exam-tasks", { title: say(`exam-${name}`) })]),
  ];
  /** @param {string} source */
  const setSource = (source) =>
    set({
      ...draft,
      source,
      fields: { ...draft.fields, pile_count: pileCount(gallery[Number(source)]?.game ?? game) },
    });
  const of = (/** @type {string} */ name) => about(problem, `questions[${index}].${name}`);
  /** @param {string} name */
  const bound = (name) => ({
    label: say(`field-${name}`),
    value: draft.fields[name],
    problem: of(name),
    set: (/** @type {string} */ value) => set({ ...draft, fields: { ...draft.fields, [name]: value } }),
  });
  /** @param {string} part */
  // `starts` is about a range of sizes, and so stands alone.
  const check = (part) => html`
    <${Check} label=${say(`ask-${part}`)} checked=${draft.ask.includes(part)}
      set=${(/** @type {boolean} */ checked) => set({ ...draft, ask: PARTS.filter((other) => (other === part ? checked : draft.ask.includes(other) && ![part, other].includes("starts"))) })} />`;
  return html`
    <section class="card" aria-labelledby="question-${draft.id}">
      <div class="row apart">
        <h2 id="question-${draft.id}">${say("question", { number: index + 1 })}</h2>
        ${remove && html`<button type="button" onClick=${remove}>${say("remove")}</button>`}
      </div>
      <${Field} label=${say("game")} value=${draft.source} set=${setSource} choices=${sources} />
      <div class="fields narrow">
        ${
          !isExam &&
          html`
          ${SIZES.map((name) => html`<${Field} ...${bound(name)} />`)}
          <${Field} ...${bound("status")} choices=${choicesOf("drawn", ["mixed", "win", "loss"])} />`
        }
        <${Field} ...${bound("points")} />
      </div>
      ${!isExam && html`<fieldset><legend>${say("what-to-ask")}</legend>${PARTS.map(check)}</fieldset>`}
      ${problem && ![...SIZES, "points"].some(of) && html`<${ProblemText} problem=${problem} />`}
    </section>`;
}
