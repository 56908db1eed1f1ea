// The editor of a game. What is typed is the address's game at once, so every other view has it too.

import { go, link } from "../lib/address.js";
import { asFields } from "../lib/game.js";
import { html } from "../lib/html.js";
import { useKept } from "../lib/kept.js";
import { ask } from "../lib/service.js";
import { say } from "../lib/words.js";
import { TYPING, useAction } from "../lib/work.js";
import { about, choicesOf, Field, Form } from "../parts/fields.js";
import { useDescription } from "../parts/game-heading.js";
import { Progress, Result } from "../parts/progress.js";

/** @type {Record<string, Game>} */
const KINDS = {
  range: { min: "1", m: "4" },
  list: { takes: "1, 3, 4" },
  description: { ruleset: "+1, +3, *2; win if total >= 50" },
};

/** The piles and the description of each. */
const EXAMPLES = {
  race: ["7,31", "+1, *2; win if total >= 77"],
  overshoot: ["10", "+1, *2; lose if total > 60; win if total >= 36"],
  half: ["30", "-k for k in 1..n/2"],
  divisor: ["30", "-k for k in divisors(n) if k < n"],
  split: ["12", "n -> k, n-k for k in 1..n-1 if 2*k != n"],
  two: ["8,7", "a, b -> a-2, b-1"],
  ordered: ["6,3", "[a, b] -> [a-1, b+1]; [a, b] -> [a, b-2]"],
  memory: ["20", "let last = 0; -k for k in 1..5 if k != last set last = k"],
  roles: ["15", "first: -2, -4; second: -1, -3"],
  each: ["3,5,7", "n -> 0 if n == largest; each x -> max(x-1, 0)"],
  choose: ["3,4,5", "choose 1..2 as x -> k for k in 0..x-1"],
  row: ["3,1,4,2", "[.., a, b, ..] -> [abs(a-b)]; [a, ..] -> [a-1]"],
  octal: ["12", "0.137"],
};

/** @param {{ address: Address }} props */
export function OwnGame({ address: { game } }) {
  const kind = "ruleset" in game ? "description" : "takes" in game ? "list" : "range";
  const [earlier, setEarlier] = useKept("other kinds", KINDS);
  const [chosenConvention, setChosenConvention] = useKept("convention", "");
  const rules = useDescription(game, TYPING);
  const leaving = useAction();
  /** @param {Game} changed */
  const set = (changed) => go({ game: { ...changed, memory: "" } }, "replaceState");
  /** @param {string} other */
  const setKind = (other) => {
    const { piles, convention, memory, ...own } = game;
    setEarlier({ ...earlier, [kind]: own });
    // Other moves make another game, which has only a convention that was chosen here.
    set({ piles, ...earlier[other], convention: chosenConvention });
  };
  /** @param {string} name */
  const bound = (name) => ({
    label: say(`field-${name}`),
    value: game[name],
    set: (/** @type {string} */ value) => set({ ...game, [name]: value }),
    problem: about(rules.problem, name),
  });
  /** @param {string} convention */
  const setConvention = (convention) => {
    setChosenConvention(convention);
    set({ ...game, convention });
  };
  /** @param {Description} description */
  const show = ({ rules, why_over }) => html`
    <p class="notice">${rules}</p>
    ${why_over && html`<p class="problem">${say("over-at-the-start")}. ${why_over}</p>`}`;
  /**
   * A game with a fault stays here, where its message is.
   * @param {string} view
   */
  const leave = (view) =>
    leaving.start((signal) =>
      ask("analyze", { ...asFields(game), explain: false }, signal).then(() => go({ view })),
    );
  const column = about(rules.problem, "ruleset")?.column;
  const fields = ["piles", ...Object.keys(KINDS[kind])];
  return html`
    <h1 tabindex="-1">${say("own-game")}</h1>
    <div class="beside">
      <section class="card own">
        <${Form} submit=${() => leave("play")}>
          <${Field} label=${say("field-kind")} value=${kind} set=${setKind} choices=${choicesOf("kind", Object.keys(KINDS))} />
          ${kind === "range" && html`<${Field} ...${bound("min")} /><${Field} ...${bound("m")} hint=${say("hint-m")} />`}
          ${kind === "list" && html`<${Field} ...${bound("takes")} hint=${say("hint-list")} />`}
          ${kind === "description" && html`<${Field} ...${bound("ruleset")} rows="3" isCode hint=${say("hint-ruleset")}>${column && html`<${Mistake} text=${game.ruleset} column=${column} />`}<//>`}
          <${Field} ...${bound("piles")} hint=${say("hint-list")} />
          ${rules.lastData?.convention_matters !== false && html`<${Field} ...${bound("convention")} set=${setConvention} value=${game.convention || rules.lastData?.game.convention || "normal"} choices=${choicesOf("convention", ["normal", "misere"])} />`}
          <div class="whole" aria-live="polite">
            <${Result} work=${rules} isPlaced=${fields.some((name) => about(rules.problem, name))} show=${show} />
            ${!rules.problem && html`<${Progress} work=${leaving} />`}
          </div>
          <div class="row">
            <button class="primary">${say("play-this")}</button>
            <button type="button" class="primary" onClick=${() => leave("understand")}>${say("understand-this")}</button>
          </div>
        <//>
      </section>
      <section class="card">
        <h2>${say("examples")}</h2>
        <ul class="examples">
          ${Object.entries(EXAMPLES).map(([name, [piles, ruleset]]) => html`<li><a href=${link({ game: { piles, ruleset } })} onClick=${() => scrollTo(0, 0)}>${say(`example-${name}`)}</a> <code>${ruleset}</code></li>`)}
        </ul>
      </section>
    </div>`;
}

/** @param {{ text: string, column: number }} props */
function Mistake({ text, column }) {
  const [before, rest] = [[...text].slice(0, column - 1).join(""), [...text].slice(column - 1).join("")];
  const marked = rest.match(/^([\p{L}\d_]+|.)/su)?.[0] ?? "";
  return html`<p class="code mistake">${before}<mark>${marked || " "}</mark>${rest.slice(marked.length)}</p>`;
}
