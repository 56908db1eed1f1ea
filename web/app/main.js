// The frame round the views.

import { go, link, useAddress } from "./lib/address.js";
import { loadGallery } from "./lib/gallery.js";
import { html } from "./lib/html.js";
import { useStored } from "./lib/kept.js";
import { fromTheService } from "./lib/service.js";
import { languages, say, speak } from "./lib/words.js";
import { asProblem, useAction, useRequest } from "./lib/work.js";
import { ProblemText, Progress } from "./parts/progress.js";
import { useEffect, useErrorBoundary, useRef, useState } from "./vendor/hooks.js";
import { render } from "./vendor/preact.js";

/**
 * Each is loaded when it is first shown.
 * @type {Record<string, () => Promise<unknown>>}
 */
const VIEWS = {
  games: async () => (await import("./views/games.js")).Games,
  own: async () => (await import("./views/own-game.js")).OwnGame,
  play: async () => (await import("./views/play.js")).Play,
  understand: async () => (await import("./views/understand.js")).Understand,
  homework: async () => (await import("./views/homework.js")).SetHomework,
  mark: async () => (await import("./views/mark.js")).MarkHomework,
  work: async () => (await import("./views/work.js")).PupilsWork,
};
const TABS = ["games", "play", "understand", "homework", "mark"];

function Page() {
  const address = useAddress();
  const [stored, store] = useStored("language");
  // Going back to an address with another language does not undo a choice.
  const [chosen, choose] = useState("");
  const lang = chosen || address.options.lang || String(stored ?? "");
  /** @param {string} lang */
  const setLanguage = (lang) => {
    store(() => lang);
    choose(lang);
    go({ options: { lang } }, "replaceState");
  };
  const words = useAction();
  useEffect(() => words.start((signal) => speak(lang ? [lang] : navigator.languages, signal)), [lang]);
  // Without the words, only English is at hand.
  if (!languages().length)
    return (
      words.problem && html`<main><p role="alert">The service cannot be reached. Reload the page.</p></main>`
    );
  return html`<${Frame} address=${address} setLanguage=${setLanguage} />`;
}

/** @param {{ address: Address, setLanguage(code: string): void }} props */
function Frame({ address, setLanguage }) {
  const gallery = useRequest(loadGallery, null);
  const shown = Object.keys(VIEWS).includes(address.view) ? address.view : "play";
  // A pupil's link that has lost its end cannot be told from the page's own address.
  const mayBeCutShort = shown !== address.view || !(location.hash || location.search);
  const loaded = useRequest(async () => ({ name: shown, View: await fromTheService(VIEWS[shown]()) }), shown);
  const View = loaded.data?.name === shown && loaded.data.View;
  const first = useRef(true);
  useEffect(() => {
    // A screen reader hears of a new view by its heading.
    if (View && !first.current) document.querySelector("h1")?.focus();
    first.current &&= !View;
  }, [View]);
  document.title = `${say(`view-${shown}`)} · bachet`;
  /** @param {string} view */
  const tab = (view) =>
    html`<a href=${link({ view })} aria-current=${view === (shown === "own" ? "games" : shown) ? "page" : undefined}>${say(`view-${view}`)}</a>`;
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const onChange = (event) => setLanguage(event.currentTarget.value);
  return html`
    <header>
      <p class="brand"><img src="app/icon.svg" alt="" width="28" height="28" />bachet</p>
      ${shown !== "work" && html`<nav class="tabs" aria-label=${say("views")}>${TABS.map(tab)}</nav>`}
      <select aria-label=${say("language")} value=${document.documentElement.lang} onChange=${onChange}>
        ${languages().map(([code, name]) => html`<option value=${code} lang=${code}>${name}</option>`)}
      </select>
    </header>
    <main>
      ${mayBeCutShort && html`<p class="hint lost-link">${say("lost-link")}</p>`}
      ${View ? html`<${Guarded} key=${shown}><${View} address=${address} gallery=${gallery.data ?? []} /><//>` : html`<${Progress} work=${loaded} />`}
      <${Progress} work=${gallery} />
    </main>
    <footer>${shown !== "work" && html`<a href="docs/">${say("for-programmers")}</a>`}</footer>`;
}

/**
 * A view that fails says so, in place of staying half drawn.
 * @param {{ children: View }} props
 */
function Guarded({ children }) {
  const [error] = useErrorBoundary();
  return error ? html`<${ProblemText} problem=${asProblem(error)} />` : children;
}

render(html`<${Page} />`, document.getElementById("page") ?? document.body);
