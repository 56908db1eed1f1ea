// One question of a homework.

import { once } from "../lib/clicks.js";
import { EXAM_GAMES } from "../lib/gallery.js";
import { asFields, numbersIn, rulesOf } from "../lib/game.js";
import { html } from "../lib/html.js";
import { drawnQuestion, kindOf, numbersTaken, PARTS } from "../lib/order.js";
import { ask } from "../lib/service.js";
import { say } from "../lib/words.js";
import { useAction } from "../lib/work.js";
import { about, Check, choicesOf, Field } from "../parts/fields.js";
import { GameChooser } from "../parts/game-chooser.js";
import { ProblemText, Progress } from "../parts/progress.js";
import { useState } from "../vendor/hooks.js";

const SIZES = ["pile_count", "min_size", "max_size"];
/** What the service takes for a field that is left out. */
const DEFAULTS = {
  pile_count: 1,
  min_size: 1,
  max_size: 100,
  status: "mixed",
  points: 1,
  ask: ["status", "move"],
};

/** @param {Game} game */
const fixed = (game) => ({ ...rulesOf(game), piles: game.piles });

/** @type {Record<string, (game: Game) => Question>} */
const KINDS = {
  drawn: drawnQuestion,
  fixed: (game) => ({ ...fixed(game), ask: DEFAULTS.ask }),
  exam: () => ({ exam: "two_piles" }),
  own_exam: (game) => ({ exam: "own", ...fixed(game.ruleset ? game : EXAM_GAMES.two_piles) }),
  graph: () => ({ graph: "a -> b\nb -> c\na -> d\nd -> c", ask: ["kernel"] }),
  text: () => ({ text: "" }),
};

/** @param {{ question: Question, index: number, number: number, game: Game, gallery: GalleryGame[], problem?: Problem, set(question: Question): void, remove?(): void }} props */
export function QuestionForm({ question, index, number, game, gallery, problem, set, remove }) {
  const kind = kindOf(question);
  /** @type {Question} */
  const shown = { ...DEFAULTS, ...question };
  const of = (/** @type {string} */ name) => about(problem, `questions[${index}].${name}`);
  /** @param {string} name */
  const bound = (name) => ({
    label: say(`field-${name}`),
    value: shown[name]?.constructor === Object ? JSON.stringify(shown[name]) : String(shown[name] ?? ""),
    problem: of(name),
    set: (/** @type {string} */ value) =>
      set({ ...(kind === "drawn" && { ask: shown.ask }), ...question, [name]: value }),
  });
  const { m, min, takes, ruleset, convention, ...withoutRules } = question;
  const asking = useAction();
  /**
   * An own exam gets the range that the service finds for its game.
   * @param {Question} changed
   */
  const setWithRange = (changed) => {
    if (changed.exam !== "own") return set(changed);
    asking.start(async (signal) => {
      /** @type {Description} */
      const { starts } = await ask(
        "describe",
        asFields({ ...rulesOf(changed), piles: changed.piles }),
        signal,
      );
      set({ ...changed, piles: starts?.replaceAll(",", ", ") ?? changed.piles });
    });
  };
  /** @param {Game} [chosen] */
  const setGame = (chosen) =>
    chosen &&
    setWithRange({
      ...withoutRules,
      ...(kind === "drawn"
        ? { ...rulesOf(chosen), ask: shown.ask, pile_count: String(numbersIn(chosen.piles).length) }
        : fixed(chosen)),
    });
  const hasParts = ["drawn", "fixed"].includes(kind);
  const asked = /** @type {string[]} */ ([shown.ask].flat());
  /** @param {string} part */
  // `starts` is about a range of sizes, and so stands alone.
  const check = (part) => html`
    <${Check} label=${say(`ask-${part}`)} checked=${asked.includes(part)}
      set=${(/** @type {boolean} */ checked) => set({ ...question, ask: PARTS.filter((other) => (other === part ? checked : asked.includes(other) && ![part, other].includes("starts"))) })} />`;
  const last = number + numbersTaken(question) - 1;
  const [hadOwnWords] = useState(Boolean(question.text));
  return html`
    <section class="card" aria-labelledby="question-${index}">
      <div class="row apart">
        <h2 id="question-${index}">${last > number ? say("questions", { first: number, last }) : say("question", { number })}</h2>
        ${remove && html`<button type="button" onClick=${once(remove)}>${say("remove")}</button>`}
      </div>
      <div class="fields">
        <${Field} label=${say("question-kind")} value=${kind} choices=${choicesOf("question-kind", Object.keys(KINDS))}
          set=${(/** @type {string} */ kind) => setWithRange({ ...KINDS[kind](game), points: question.points })} />
        ${["drawn", "fixed", "own_exam"].includes(kind) && html`<${GameChooser} label=${say("game")} rules=${question} open=${game} gallery=${gallery} set=${setGame} />`}
        ${kind === "exam" && html`<${Field} ...${bound("exam")} choices=${choicesOf("exam", Object.keys(EXAM_GAMES))} />`}
      </div>
      <div aria-busy=${asking.isBusy}><${Progress} work=${asking} /></div>
      ${kind === "fixed" && html`<${Field} ...${bound("piles")} hint=${say("hint-list")} />`}
      ${kind === "own_exam" && html`<${Field} ...${bound("piles")} label=${say("survey-range")} hint=${say("hint-range")} />`}
      ${kind === "graph" && html`<${Field} ...${bound("graph")} rows="5" isCode hint=${say("hint-arcs")} />`}
      ${kind === "text" && html`<${Field} ...${bound("text")} rows="3" hint=${say("hint-only-text")} />`}
      <div class="fields narrow">
        ${
          kind === "drawn" &&
          html`
          ${SIZES.map((name) => html`<${Field} ...${bound(name)} />`)}
          <${Field} ...${bound("status")} choices=${choicesOf("drawn", ["mixed", "win", "loss"])} />
          <${Field} ...${bound("length")} hint=${say("hint-length")} />`
        }
        <${Field} ...${bound("points")} />
      </div>
      ${hasParts && html`<fieldset><legend>${say("what-to-ask")}</legend>${PARTS.map(check)}</fieldset>`}
      ${kind !== "text" && html`<details open=${hadOwnWords}><summary>${say("own-words")}</summary><${Field} ...${bound("text")} rows="3" hint=${say("hint-text", { piles: "{piles}" })} /></details>`}
      ${problem && ![...SIZES, "length", "points", "piles", "graph", "text"].some(of) && html`<${ProblemText} problem=${problem} />`}
    </section>`;
}
