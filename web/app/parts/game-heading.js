import { go, link } from "../lib/address.js";
import { titleOf } from "../lib/gallery.js";
import { asFields } from "../lib/game.js";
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
 * The title, the rules in words, and the starting piles to change.
 * @param {{ game: Game, gallery: GalleryGame[], analysis: Work<Analysis> }} props
 */
export function GameHeading({ game, gallery, analysis }) {
  const [piles, setPiles] = useState(game.piles);
  useEffect(() => setPiles(game.piles), [game.piles]);
  const problem = about(analysis.problem, "piles");
  return html`
    <div class="heading">
      <div>
        <h1 tabindex="-1">${gallery.length ? titleOf(game, gallery) : say("game")}</h1>
        <p class="lead">${analysis.data?.explanation.steps[0].text} <a href=${link({ view: "games" })}>${say("another-game")}</a></p>
      </div>
      <${Form} submit=${() => piles.trim() && go({ game: { ...game, piles, memory: "" } })}>
        <${Field} label=${say("starting-piles")} value=${piles} set=${setPiles} problem=${problem} />
        <button>${say("set-piles")}</button>
      <//>
    </div>
    <${Progress} work=${analysis} isPlaced=${Boolean(problem)} />`;
}
