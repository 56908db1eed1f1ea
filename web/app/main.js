// The frame round the five views.

import { go, link, useAddress } from "./lib/address.js";
import { loadGallery } from "./lib/gallery.js";
import { html } from "./lib/html.js";
import { languages, say, speak } from "./lib/words.js";
import { useAction, useRequest } from "./lib/work.js";
import { Progress } from "./parts/progress.js";
import { useEffect, useRef } from "./vendor/hooks.js";
import { render } from "./vendor/preact.js";
import { Games } from "./views/games.js";
import { SetHomework } from "./views/homework.js";
import { MarkHomework } from "./views/mark.js";
import { Play } from "./views/play.js";
import { Understand } from "./views/understand.js";

const VIEWS = { games: Games, play: Play, understand: Understand, homework: SetHomework, mark: MarkHomework };

function Page() {
  const address = useAddress();
  const { lang } = address.options;
  const words = useAction();
  useEffect(() => words.start((signal) => speak(lang ? [lang] : navigator.languages, signal)), [lang]);
  // Without the words, only English is at hand.
  if (!languages().length)
    return (
      words.problem && html`<main><p role="alert">The service cannot be reached. Reload the page.</p></main>`
    );
  return html`<${Frame} address=${address} />`;
}

/** @param {{ address: Address }} props */
function Frame({ address }) {
  const gallery = useRequest(loadGallery, null);
  const [shown, View] = Object.entries(VIEWS).find(([name]) => name === address.view) ?? ["play", Play];
  const first = useRef(true);
  useEffect(() => {
    // A screen reader hears of a new view by its heading.
    if (!first.current) document.querySelector("h1")?.focus();
    first.current = false;
  }, [shown]);
  document.title = `${say(`view-${shown}`)} · bachet`;
  /** @param {string} view */
  const tab = (view) =>
    html`<a href=${link({ view })} aria-current=${view === shown ? "page" : undefined}>${say(`view-${view}`)}</a>`;
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const onChange = (event) => go({ options: { lang: event.currentTarget.value } }, "replaceState");
  return html`
    <header>
      <p class="brand"><img src="app/icon.svg" alt="" width="28" height="28" />bachet</p>
      <nav class="tabs" aria-label=${say("views")}>${Object.keys(VIEWS).map(tab)}</nav>
      <select aria-label=${say("language")} value=${document.documentElement.lang} onChange=${onChange}>
        ${languages().map(([code, name]) => html`<option value=${code} lang=${code}>${name}</option>`)}
      </select>
    </header>
    <main>
      <${View} address=${address} gallery=${gallery.data ?? []} />
      <${Progress} work=${gallery} />
    </main>
    <footer><a href="docs/">${say("for-programmers")}</a></footer>`;
}

render(html`<${Page} />`, document.getElementById("page") ?? document.body);
