import { titleOf } from "../lib/gallery.js";
import { rulesKey } from "../lib/game.js";
import { html } from "../lib/html.js";
import { say } from "../lib/words.js";
import { Field } from "./fields.js";

/**
 * The known games, the one that the page has open, and the present choice. `unset` names the choice of none.
 * @param {{ label: string, rules?: Record<string, unknown>, open: Game, gallery: GalleryGame[], unset?: string, set(game?: Game): void }} props
 */
export function GameChooser({ label, rules, open, gallery, unset, set }) {
  const games = new Map(
    [{ title: say("chosen-game", { title: titleOf(open, gallery) }), game: open }, ...gallery].map(
      (known) => [rulesKey(known.game), known],
    ),
  );
  const value = rules ? rulesKey(rules) : "";
  const choices = [
    ...(unset ? [["", unset]] : []),
    ...(rules && !games.has(value) ? [[value, say("earlier-game")]] : []),
    ...[...games].map(([key, { title }]) => [key, title]),
  ];
  return html`<${Field} label=${label} value=${value} choices=${choices} set=${(/** @type {string} */ key) => set(games.get(key)?.game)} />`;
}
