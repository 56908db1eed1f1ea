import { go, link } from "../lib/address.js";
import { titleOf } from "../lib/gallery.js";
import { asFields, numbersIn } from "../lib/game.js";
import { html } from "../lib/html.js";
import { ask } from "../lib/service.js";
import { say } from "../lib/words.js";
import { useRequest } from "../lib/work.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { about, Field, Form } from "./fields.js";
import { Progress } from "./progress.js";

/**
 * @param {Game} game
 * @param {number} [delay]
 * @returns {Work<Analysis>}
 */
export const useAnalysis = (game, delay) =>
  useRequest((signal) => ask("analyze", asFields(game), signal), game, delay);

/**
 * The title, and the rules in words.
 * @param {{ game: Game, gallery: GalleryGame[], analysis: Work<Analysis>, children?: View }} props
 */
export function GameHeading({ game, gallery, analysis, children }) {
  return html`
    <div class="heading">
      <div>
        <h1 tabindex="-1">${gallery.length ? titleOf(game, gallery) : say("game")}</h1>
        <p class="lead"><span aria-busy=${analysis.isBusy}>${analysis.data?.explanation.steps[0].text}</span> <a href=${link({ view: "own" })}>${say("change-rules")}</a></p>
      </div>
      ${children}
    </div>
    <${Progress} work=${analysis} isPlaced=${Boolean(about(analysis.problem, "piles"))} />`;
}

/**
 * `range` is a survey's, whose varying pile stays as it was typed.
 * @param {{ game: Game, analysis: Work<Analysis>, range?: string }} props
 */
export function StartingPiles({ game, analysis, range }) {
  const [piles, setPiles] = useState(game.piles);
  useEffect(() => setPiles(game.piles), [game.piles]);
  const submit = () => {
    if (String(numbersIn(piles)) === String(numbersIn(game.piles)) && !analysis.problem) return;
    const kept = range ? [...numbersIn(piles).slice(0, -1), range.split(",").at(-1)?.trim()].join(", ") : "";
    go({ game: { ...game, piles, memory: "" }, options: { range: kept } });
  };
  return html`
    <${Form} submit=${submit} class="starting">
      <${Field} label=${say("starting-piles")} value=${piles} set=${setPiles} problem=${about(analysis.problem, "piles")} />
      <button>${say("set-piles")}</button>
    <//>`;
}
