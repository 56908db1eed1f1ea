// The gallery, and a form for a game of one's own.

import { go, link } from "../lib/address.js";
import { html } from "../lib/html.js";
import { useKept } from "../lib/kept.js";
import { say } from "../lib/words.js";
import { TYPING } from "../lib/work.js";
import { about, choicesOf, Field, Form } from "../parts/fields.js";
import { useAnalysis } from "../parts/game-heading.js";
import { Result } from "../parts/progress.js";

/** @type {Record<string, string[]>} */
const FIELDS_OF_KIND = { range: ["min", "m"], list: ["takes"], description: ["ruleset"] };
const FIRST_DRAFT = {
  kind: "range",
  piles: "21",
  min: "1",
  m: "4",
  takes: "1, 3, 4",
  ruleset: "+1, +3, *2; win if total >= 50",
  convention: "normal",
};

/** @param {{ gallery: GalleryGame[] }} props */
export function Games({ gallery }) {
  /** @param {GalleryGame} known */
  const card = ({ title, rules, game }) =>
    html`<li class="card"><h3><a href=${link({ view: "play", game })}>${title}</a></h3><p>${rules}</p></li>`;
  return html`
    <h1 tabindex="-1">${say("games-title")}</h1>
    <div class="beside">
      <section><h2>${say("known-games")}</h2><ul class="gallery">${gallery.map(card)}</ul></section>
      <section><h2>${say("own-game")}</h2><${OwnGame} /></section>
    </div>`;
}

function OwnGame() {
  const [draft, setDraft] = useKept("own game", /** @type {Game} */ (FIRST_DRAFT));
  const names = ["piles", ...FIELDS_OF_KIND[draft.kind], "convention"];
  const game = Object.fromEntries(names.map((name) => [name, draft[name]]));
  const analysis = useAnalysis(game, TYPING);
  /** @param {string} name */
  const bound = (name) => ({
    label: say(`field-${name}`),
    value: draft[name],
    set: (/** @type {string} */ value) => setDraft({ ...draft, [name]: value }),
    problem: about(analysis.problem, name),
  });
  const column = about(analysis.problem, "ruleset")?.column;
  return html`
    <div class="card">
      <${Form} submit=${() => analysis.problem || go({ view: "play", game })}>
        <${Field} ...${bound("kind")} choices=${choicesOf("kind", Object.keys(FIELDS_OF_KIND))} />
        ${draft.kind === "range" && html`<${Field} ...${bound("min")} /><${Field} ...${bound("m")} hint=${say("hint-m")} />`}
        ${draft.kind === "list" && html`<${Field} ...${bound("takes")} hint=${say("hint-list")} />`}
        ${
          draft.kind === "description" &&
          html`
          <${Field} ...${bound("ruleset")} rows="3" isCode hint=${say("hint-ruleset")}>${column && html`<${Mistake} text=${draft.ruleset} column=${column} />`}<//>`
        }
        <${Field} ...${bound("piles")} hint=${say("hint-list")} />
        <${Field} ...${bound("convention")} choices=${choicesOf("convention", ["normal", "misere"])} />
        <button class="primary">${say("play-this")}</button>
      <//>
      <${Result} work=${analysis} isPlaced=${names.some((name) => about(analysis.problem, name))}
        show=${(/** @type {Analysis} */ { explanation }) => html`<p class="hint">${explanation.steps[0].text}</p>`} />
    </div>`;
}

/** @param {{ text: string, column: number }} props */
function Mistake({ text, column }) {
  const [before, rest] = [[...text].slice(0, column - 1).join(""), [...text].slice(column - 1).join("")];
  const marked = rest.match(/^([\p{L}\d_]+|.)/su)?.[0] ?? "";
  return html`<p class="code mistake">${before}<mark>${marked || " "}</mark>${rest.slice(marked.length)}</p>`;
}
