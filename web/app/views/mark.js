// Marking: which homework it is, and what came back.

import { html } from "../lib/html.js";
import { asRequest, useDraft } from "../lib/order.js";
import { useChoice, useFile, useMessages } from "../lib/returns.js";
import { ask, inMemory } from "../lib/service.js";
import { say } from "../lib/words.js";
import { useRequest } from "../lib/work.js";
import { choicesOf, Field } from "../parts/fields.js";
import { FileChooser } from "../parts/files.js";
import { Result } from "../parts/progress.js";
import { StorageNotice } from "../parts/storage-notice.js";
import { OpenHomework, useOpening } from "./homework-file.js";
import { MarkReturns } from "./mark-homework.js";
import { MarkSheet } from "./mark-sheet.js";

/** @param {{ address: Address, gallery: GalleryGame[] }} props */
export function MarkHomework({ address: { game }, gallery }) {
  const { draft } = useDraft();
  const open = useOpening();
  const [messages, setMessages] = useMessages();
  const [file, setFile] = useFile();
  // It is empty until the teacher, or the file's own columns, have said which.
  const [against, setAgainst] = useChoice("against", "");
  const order = draft?.isSet ? asRequest(draft.order) : undefined;
  const sample = order && { ...order, pupils: 1, next_variant: 1, decisions: [] };
  /** @type {Work<Homework | undefined>} */
  const homework = useRequest(async (signal) => sample && ask("homework", sample, signal), sample);

  /** @param {File} [dropped] */
  const replaceFile = (dropped) => setFile(dropped).then(() => setAgainst(""));
  /** @param {File} dropped */
  const take = (dropped) =>
    (/\.json$/i.test(dropped.name) ? open(dropped) : Promise.reject()).catch(() => replaceFile(dropped));
  /** @param {DragEvent} event */
  const onDrop = (event) => {
    if (!event.dataTransfer?.files[0]) return;
    event.preventDefault();
    inMemory(event.dataTransfer.files[0]).then(take);
  };
  /** @param {Homework} homework */
  const named = ({ code }) =>
    order &&
    html`<p><b>${order.title}</b> ${say("homework-code", { code })} ${say("named-count", { count: order.pupils.length })}</p>`;
  const isByItself = file && (!order || against === "sheet");
  const hasReturns = file || messages.trim() || order?.decisions?.length;
  return html`
    <h1 tabindex="-1">${say("mark-title")}</h1>
    <p class="lead">${say("mark-lead")}</p>
    <${StorageNotice} words="teacher-not-kept" />
    <div class="stack" onDragOver=${(/** @type {Event} */ event) => event.preventDefault()} onDrop=${onDrop}>
      <section class="card">
        ${order ? html`<${Result} work=${homework} show=${named} />` : html`<p class=${messages && !file ? "notice" : undefined}>${say("open-to-mark")}</p>`}
        <${OpenHomework}>${file && html`<button type="button" onClick=${() => replaceFile()}>${say("remove-file", { name: file.name })}</button>`}<//>
      </section>
      <div class="halves">
        <section class="card"><${Field} label=${say("messages")} hint=${say("hint-messages")} rows="4" value=${messages} set=${setMessages} /></section>
        <${FileChooser} class="card drop" accept=".xlsx,.ods,.csv,.tsv,.txt" take=${take}>
          <b>${say("drop")}</b> <span class="hint">${file?.name ?? say("hint-drop")}</span>
        <//>
      </div>
      ${isByItself && html`<${MarkSheet} file=${file} game=${game} gallery=${gallery} />`}
      ${!isByItself && order && Boolean(hasReturns) && html`<${MarkReturns} order=${order} homework=${homework.data} messages=${messages} file=${file} leave=${() => against || setAgainst("sheet")} />`}
      ${file && order && html`<section class="card"><${Field} label=${say("against")} value=${against || "homework"} set=${setAgainst} choices=${choicesOf("against", ["homework", "sheet"])} /></section>`}
    </div>`;
}
