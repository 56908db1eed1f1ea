// The rule for the losing positions, over a picture of them, and a pupil's own rule put to the test.

import { go } from "../lib/address.js";
import { numbersIn, rulesOf } from "../lib/game.js";
import { html } from "../lib/html.js";
import { ask, isRefused } from "../lib/service.js";
import { say } from "../lib/words.js";
import { useRequest } from "../lib/work.js";
import { about, Field, Form } from "../parts/fields.js";
import { Steps } from "../parts/figures.js";
import { Result } from "../parts/progress.js";
import { useState } from "../vendor/hooks.js";

/** How many sizes of each pile are drawn, by the number of piles. */
const SIDES = [0, 60, 16];

/** @param {{ game: Game, options: Record<string, string>, description: Work<Description> }} props */
export function FormulaOfGame({ game, options, description: { data, isBusy } }) {
  return html`<div aria-busy=${isBusy}>${data && !isBusy && html`<${Rule} game=${game} inPlay=${data.in_play} claim=${options.claim ?? ""} />`}</div>`;
}

/**
 * Like its picture, the rule speaks only of the starts that are `inPlay`.
 * @param {{ game: Game, inPlay: string | null, claim: string }} props
 */
function Rule({ game, inPlay, claim }) {
  const piles = numbersIn(game.piles).length;
  const fields = { ...rulesOf(game), pile_count: piles, where: inPlay };
  /** @type {Work<Formula>} */
  const formula = useRequest((signal) => ask("formula", fields, signal), fields);
  /** @type {Work<Formula | undefined>} */
  const tried = useRequest(
    async (signal) => (claim ? ask("formula", { ...fields, claim }, signal) : undefined),
    [fields, claim],
  );
  const [typed, setTyped] = useState(claim);
  // A verdict is about the rule that was tried, and not about one that has been edited since.
  const isTried = typed.trim() === claim && !tried.isBusy;
  const counterexample = isTried ? tried.data?.claim?.counterexample?.piles : undefined;

  /** @param {Formula} formula */
  const showRule = ({ proved, losing, explanation }) => html`
    <p class="notice rule"><b>${say(proved ? "rule-proved" : losing ? "rule-seen" : "rule-unknown")}</b> ${explanation.summary}</p>
    ${losing && html`<p><code>${losing}</code></p>`}`;
  /** @param {Formula} formula */
  const showVerdict = ({ claim }) => {
    if (!isTried) return null;
    const { piles = [], status = "" } = claim?.counterexample ?? {};
    return html`<p class="notice claim">${say(`claim-${claim?.verdict}${status && `-${status}`}`, { piles: piles.join(", ") })}</p>`;
  };
  const problem = about(tried.problem, "claim");
  return html`
    <${Result} work=${formula} show=${showRule} />
    ${SIDES[piles] > 0 && html`<${Losses} game=${game} piles=${piles} marked=${counterexample} />`}
    <${Form} submit=${() => go({ options: { claim: typed.trim() } }, "replaceState")}>
      <${Field} label=${say("own-rule")} hint=${say(piles > 1 ? "hint-rule-many" : "hint-rule-one")} isCode value=${typed} set=${setTyped} problem=${problem} />
      <button class="primary">${say("try-rule")}</button>
    <//>
    <div aria-live="polite"><${Result} work=${tried} show=${showVerdict} isPlaced=${Boolean(problem)} /></div>
    ${formula.data && html`<details open=${!formula.data.losing}><summary>${say("why")}</summary><${Steps} explanation=${formula.data.explanation} /></details>`}`;
}

/**
 * A strip for one pile, or a grid for two. It moves to wherever the marked start is.
 * @param {{ game: Game, piles: number, marked?: Count[] }} props
 */
function Losses({ game, piles, marked }) {
  const side = BigInt(SIDES[piles]);
  const axes = Array.from({ length: piles }, (_, pile) => {
    const least = (BigInt(marked?.[pile] ?? 0) / side) * side;
    return Array.from({ length: Number(side) }, (_, step) => String(least + BigInt(step)));
  });
  const fields = {
    ...rulesOf(game),
    piles: axes.map((sizes) => `${sizes[0]}..${sizes[sizes.length - 1]}`),
    outcome: "loss",
    explain: false,
  };
  const losses = useRequest(
    (signal) =>
      ask("survey", fields, signal).then(
        ({ answer }) => ({ axes, losing: new Set(answer.map(String)) }),
        // The rule stands without its picture.
        (error) => (isRefused(error) ? undefined : Promise.reject(error)),
      ),
    fields,
  );
  /** @param {{ axes: string[][], losing: Set<string> }} losses */
  function show({ axes: [down, across], losing }) {
    const look = (/** @type {string} */ start) =>
      `${losing.has(start) ? "loses" : ""} ${start === String(marked) ? "marked" : ""}`;
    const sign = (/** @type {string} */ start) =>
      losing.has(start) && html`<span class="unseen">${say("status-loss")}</span>`;
    const row = (/** @type {string} */ a) =>
      html`<tr><th scope="row">${a}</th>${across.map((b) => html`<td class=${look(`${a},${b}`)}>${sign(`${a},${b}`)}</td>`)}</tr>`;
    return html`
      ${
        across
          ? html`<div class="scrolls" tabindex="0" role="group" aria-label=${say("losses")}><table class="losses"><tr><th scope="col">a╲b</th>${across.map((b) => html`<th scope="col">${b}</th>`)}</tr>${down.map(row)}</table></div>`
          : html`<ul class="losses" style=${{ "--digits": down[down.length - 1].length }} aria-label=${say("losses")}>${down.map((size) => html`<li class=${look(size)}>${size} ${sign(size)}</li>`)}</ul>`
      }
      <p class="hint">${say("hint-losses")} ${marked && say("hint-marked")}</p>`;
  }
  return html`<${Result} work=${losses} show=${show} />`;
}
