// The games that have a title.

import { rulesKey } from "./game.js";
import { ask } from "./service.js";
import { say } from "./words.js";

const FIRST = ["fort_boyard", "nim"];

/** @type {Record<string, Game>} */
export const EXAM_GAMES = {
  one_pile: { piles: "5", ruleset: "+1, *2; win if total >= 29" },
  two_piles: { piles: "7,31", ruleset: "+1, *2; win if total >= 77" },
  shrinking: { piles: "65", ruleset: "-2, -5, /3; win if total <= 19" },
};

/**
 * @param {AbortSignal} signal
 * @returns {Promise<GalleryGame[]>}
 */
export async function loadGallery(signal) {
  const examGames = Object.entries(EXAM_GAMES);
  /** @type {[Schemas["Rulesets"], Description[]]} */
  const [{ rulesets }, described] = await Promise.all([
    ask("rulesets", {}, signal),
    Promise.all(examGames.map(([, game]) => ask("describe", game, signal))),
  ]);
  const rank = (/** @type {string} */ name) => [...FIRST, name].indexOf(name);
  const named = [...rulesets]
    .sort((one, other) => rank(one.name) - rank(other.name))
    .map(({ name, title, rules, example }) => {
      const game = Object.fromEntries(
        Object.entries(example).map(([field, value]) => [field, String(value)]),
      );
      // Nim's example has a largest take that limits nothing, but would limit larger piles.
      return { title, rules, game: name === "nim" ? { piles: game.piles } : game };
    });
  return [
    ...named,
    ...examGames.map(([name, game], index) => ({
      title: say(`exam-${name}`),
      rules: described[index].rules,
      game,
    })),
  ];
}

/**
 * @param {Record<string, unknown>} game
 * @param {GalleryGame[]} gallery
 */
export const titleOf = (game, gallery) =>
  gallery.find((known) => rulesKey(known.game) === rulesKey(game))?.title ?? say("own-game");
