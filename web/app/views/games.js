// The gallery.

import { link } from "../lib/address.js";
import { html } from "../lib/html.js";
import { say } from "../lib/words.js";

/** @param {{ gallery: GalleryGame[] }} props */
export function Games({ gallery }) {
  /** @type {(title: string, text: string, href: string) => View} */
  const card = (title, text, href) =>
    html`<li class="card"><h2><a href=${href}>${title}</a></h2><p>${text}</p></li>`;
  return html`
    <h1 tabindex="-1">${say("games-title")}</h1>
    <ul class="gallery">
      ${card(say("own-game"), say("own-lead"), link({ view: "own" }))}
      ${gallery.map(({ title, rules, game }) => card(title, rules, link({ view: "play", game })))}
    </ul>`;
}
