// The gallery.

import { FORT_BOYARD, link, PLAIN_GAME } from "../lib/address.js";
import { rulesKey } from "../lib/game.js";
import { html } from "../lib/html.js";
import { say } from "../lib/words.js";

/** @param {{ address: Address, gallery: GalleryGame[] }} props */
export function Games({ address, gallery }) {
  // The page opens with Fort Boyard, so nobody has chosen its convention.
  const own =
    rulesKey(address.game) === rulesKey(FORT_BOYARD)
      ? { ...PLAIN_GAME, piles: address.game.piles }
      : undefined;
  /** @type {(title: string, text: string, href: string) => View} */
  const card = (title, text, href) =>
    html`<li class="card"><h2><a href=${href}>${title}</a></h2><p>${text}</p></li>`;
  return html`
    <h1 tabindex="-1">${say("games-title")}</h1>
    <ul class="gallery">
      ${card(say("own-game"), say("own-lead"), link({ view: "own", game: own }))}
      ${gallery.map(({ title, rules, game }) => card(title, rules, link({ view: "play", game })))}
    </ul>`;
}
