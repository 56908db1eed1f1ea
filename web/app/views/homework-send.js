// A homework on its way out: the saved file, the links, and the files to print or import.

import { html } from "../lib/html.js";
import { distinction } from "../lib/pupils.js";
import { ask } from "../lib/service.js";
import { say } from "../lib/words.js";
import { TYPING, useRequest } from "../lib/work.js";
import { Check } from "../parts/fields.js";
import { Download, ToCopy } from "../parts/files.js";
import { Result } from "../parts/progress.js";
import { useState } from "../vendor/hooks.js";
import { SaveHomework } from "./homework-file.js";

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
const IS_ON_THIS_COMPUTER = ["localhost", "127.0.0.1", "0.0.0.0", "[::1]"].includes(location.hostname);

/**
 * `code` is missing while the homework is being checked or has a fault. `lastCode` is the last that it had.
 * @param {{ order: Order, code?: string, lastCode?: string, onSend(): void }} props
 */
export function SendHomework({ order, code, lastCode, onSend }) {
  const [solutions, setSolutions] = useState(false);
  // Links of changed questions are shown only on a new press, which notes that they are out.
  const [shownFor, setShownFor] = useState("");
  const named = (/** @type {string} */ words, /** @type {string} */ ending) =>
    `${[words, code].filter(Boolean).join("-")}.${ending}`;
  const showLinks = () => {
    onSend();
    setShownFor(code ?? "");
  };
  /** @param {string[]} file */
  const button = ([words, query, ending]) =>
    html`<${Download} label=${say(`file-${words}`)} route="homework?${query}" body=${{ ...order, solutions, base_url: IS_ON_THIS_COMPUTER ? undefined : BASE_URL }} name=${named(words, ending)} onStart=${onSend} />`;
  const answerFile = html`
    <h3>${say("file-answer")}</h3>
    <p class="hint">${say("hint-answer-file")}</p>
    <${Download} label=${say("file-answer")} route="homework?format=page" body=${order} name=${named("homework", "html")} isMain=${IS_ON_THIS_COMPUTER} onStart=${onSend} />`;
  const links = html`
    <h3>${say("links-heading")}</h3>
    <p class="hint">${say(IS_ON_THIS_COMPUTER ? "only-this-computer" : "hint-links")}</p>
    ${shownFor === lastCode ? html`<${Links} order=${order} />` : html`<button type="button" class=${IS_ON_THIS_COMPUTER ? undefined : "primary"} disabled=${!code} onClick=${showLinks}>${say("show-links")}</button>`}`;
  const ways = IS_ON_THIS_COMPUTER ? [answerFile, links] : [links, answerFile];
  return html`
    <section class="card">
      <h2>${say("step-save")}</h2>
      <p class="hint">${say("hint-save")} ${code && say("homework-code", { code })}</p>
      <${SaveHomework} code=${code} />
    </section>
    <section class="card">
      <h2>${say("step-send")}</h2>
      ${ways.map((way) => html`<div class="way">${way}</div>`)}
      <h3>${say("download")}</h3>
      <div class="row top">${FILES.map(button)}</div>
      <${Check} label=${say("with-solutions")} checked=${solutions} set=${setSolutions} />
      <p class="hint">${say("hint-files")}</p>
    </section>`;
}

/** @param {{ order: Order }} props */
function Links({ order }) {
  const homework = useRequest((signal) => ask("homework", order, signal), order, TYPING);
  const byVariant = new Map(order.pupils.map((pupil) => [pupil.variant, pupil]));
  /** @param {Homework["pupils"][0]} pupil */
  const line = (pupil) => {
    const who = `${pupil.name} ${distinction(byVariant.get(pupil.variant) ?? pupil, order.pupils)}`;
    return `${who.trim()}\t${BASE_URL}${pupil.link}`;
  };
  /** @param {Homework} homework */
  const show = ({ pupils }) =>
    html`<${ToCopy} label=${say("links")} rows="6" text=${pupils.map(line).join("\n")} />`;
  return html`<${Result} work=${homework} show=${show} isPlaced=${Boolean(homework.problem?.field)} />`;
}
