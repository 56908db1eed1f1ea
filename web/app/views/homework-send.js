// A homework on its way out: the saved file, the links, and the files to print or import.

import { html } from "../lib/html.js";
import { ask, save } from "../lib/service.js";
import { say } from "../lib/words.js";
import { TYPING, useRequest } from "../lib/work.js";
import { Check } from "../parts/fields.js";
import { Download, ToCopy } from "../parts/files.js";
import { Result } from "../parts/progress.js";
import { useState } from "../vendor/hooks.js";

/** The words, the query and the ending of each file. */
const FILES = [
  ["handouts", "format=html", "html"],
  ["key", "format=html&key=true", "html"],
  ["workbook", "format=xlsx", "xlsx"],
  ["key-workbook", "format=xlsx&key=true", "xlsx"],
  ["moodle", "format=moodle", "xml"],
];

/** Where pupils find the service: the folder that holds this page. */
export const BASE_URL = new URL(".", location.href).href;

/**
 * `code` is missing while the homework has a fault.
 * @param {{ order: Order, code?: string, onSend(): void }} props
 */
export function SendHomework({ order, code, onSend }) {
  const [solutions, setSolutions] = useState(false);
  const [areLinksShown, setLinksShown] = useState(false);
  const named = (/** @type {string} */ words, /** @type {string} */ ending) =>
    `${[words, code].filter(Boolean).join("-")}.${ending}`;
  const saveFile = () => {
    onSend();
    save(
      new Blob([`${JSON.stringify(order, null, 2)}\n`], { type: "application/json" }),
      named("homework", "json"),
    );
  };
  const showLinks = () => {
    onSend();
    setLinksShown(true);
  };
  /** @param {string[]} file */
  const button = ([words, query, ending]) =>
    html`<${Download} label=${say(`file-${words}`)} route="homework?${query}" body=${{ ...order, solutions, base_url: BASE_URL }} name=${named(words, ending)} onStart=${onSend} />`;
  return html`
    <section class="card">
      <h2>${say("step-save")}</h2>
      <p class="hint">${say("hint-save")} ${code && say("homework-code", { code })}</p>
      <button type="button" class="primary" onClick=${saveFile}>${say("save-homework")}</button>
    </section>
    <section class="card">
      <h2>${say("step-send")}</h2>
      <p class="hint">${say("hint-links")}</p>
      ${["localhost", "127.0.0.1", "[::1]"].includes(location.hostname) && html`<p class="notice">${say("only-this-computer")}</p>`}
      ${areLinksShown ? html`<${Links} order=${order} />` : html`<button type="button" class="primary" onClick=${showLinks}>${say("show-links")}</button>`}
      <h3>${say("download")}</h3>
      <div class="row top">${FILES.map(button)}</div>
      <${Check} label=${say("with-solutions")} checked=${solutions} set=${setSolutions} />
      <p class="hint">${say("hint-files")}</p>
    </section>`;
}

/** @param {{ order: Order }} props */
function Links({ order }) {
  const homework = useRequest((signal) => ask("homework", order, signal), order, TYPING);
  /** @param {Homework} homework */
  const show = ({ pupils }) =>
    html`<${ToCopy} label=${say("links")} rows="6" text=${pupils.map(({ name, link }) => `${name}\t${BASE_URL}${link}`).join("\n")} />`;
  return html`<${Result} work=${homework} show=${show} isPlaced=${Boolean(homework.problem?.field)} />`;
}
