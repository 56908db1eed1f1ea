import { go, link } from "../lib/address.js";
import { titleOf } from "../lib/gallery.js";
import { asFields, numbersIn, withoutTheUnknown } from "../lib/game.js";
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
 * @returns {Work<Description>}
 */
export const useDescription = (game, delay) =>
  useRequest((signal) => ask("describe", asFields(game), signal), game, delay);

/**
 * The title, and the rules in words.
 * @param {{ game: Game, gallery: GalleryGame[], description: Work<Description>, children?: View }} props
 */
export function GameHeading({ game, gallery, description, children }) {
  return html`
    <div class="heading">
      <div>
        <h1 tabindex="-1">${gallery.length ? titleOf(game, gallery) : say("game")}</h1>
        <p class="lead"><span aria-busy=${description.isBusy}>${description.data?.rules}</span> <a href=${link({ view: "own" })}>${say("change-rules")}</a></p>
      </div>
      ${children}
    </div>
    <${Progress} work=${description} isPlaced=${Boolean(about(description.problem, "piles"))} />`;
}

/**
 * `range` is a survey's, whose varying pile stays as it was typed.
 * @param {{ game: Game, problem?: Problem, range?: string }} props
 */
export function StartingPiles({ game, problem, range = "" }) {
  const [typed, setTyped] = useState(game.piles);
  useEffect(() => setTyped(game.piles), [game.piles]);
  const submit = () => {
    const piles = withoutTheUnknown(typed) ?? typed;
    if (String(numbersIn(piles)) === String(numbersIn(game.piles)) && !problem) return;
    const varying = numbersIn(range).pop();
    const kept = varying ? [...numbersIn(piles).slice(0, -1), varying].join(", ") : "";
    go({ game: { ...game, piles, memory: "" }, options: { range: kept } });
  };
  return html`
    <${Form} submit=${submit} class="starting">
      <${Field} label=${say("starting-piles")} value=${typed} set=${setTyped} problem=${about(problem, "piles")} />
      <button>${say("set-piles")}</button>
    <//>`;
}
