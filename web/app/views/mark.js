// Marking: which homework it is, and what came back.

import { html } from "../lib/html.js";
import { useKept } from "../lib/kept.js";
import { asRequest, openDraft, pupilCount, useDraft } from "../lib/order.js";
import { ask, inMemory } from "../lib/service.js";
import { say } from "../lib/words.js";
import { useRequest } from "../lib/work.js";
import { choicesOf, Field } from "../parts/fields.js";
import { FileChooser } from "../parts/files.js";
import { Result } from "../parts/progress.js";
import { OpenHomework } from "./homework-file.js";
import { MarkCodes, MarkExport } from "./mark-homework.js";
import { MarkSheet } from "./mark-sheet.js";

/** @param {{ address: Address, gallery: GalleryGame[] }} props */
export function MarkHomework({ address: { game }, gallery }) {
  const [draft, setDraft] = useDraft();
  const [messages, setMessages] = useKept("messages", "");
  const [file, setFile] = useKept("upload", /** @type {File | undefined} */ (undefined));
  const [byItself, setByItself] = useKept("marked by itself", /** @type {File | undefined} */ (undefined));
  const against = file && file === byItself ? "sheet" : "homework";
  const setAgainst = (/** @type {string} */ against) => setByItself(against === "sheet" ? file : undefined);
  const order = draft?.isSet ? asRequest(draft.order) : undefined;
  /** @type {Work<Homework | undefined>} */
  const homework = useRequest(
    async (signal) => order && ask("homework", { ...order, pupils: 1 }, signal),
    order,
  );

  /** @param {File} dropped */
  const take = (dropped) =>
    (/\.json$/i.test(dropped.name) ? openDraft(dropped) : Promise.reject()).then(setDraft, () =>
      setFile(dropped),
    );
  /** @param {DragEvent} event */
  const onDrop = (event) => {
    if (!event.dataTransfer?.files[0]) return;
    event.preventDefault();
    inMemory(event.dataTransfer.files[0]).then(take);
  };
  /** @param {string} text */
  const paste = (text) => {
    setFile(undefined);
    setMessages(text);
  };
  /** @param {Homework} homework */
  const named = ({ code }) =>
    order &&
    html`<p><b>${order.title}</b> ${say("homework-code", { code })} ${say("named-count", { count: pupilCount(order) })}</p>`;
  const isOfHomework = order && against === "homework";
  return html`
    <h1 tabindex="-1">${say("mark-title")}</h1>
    <p class="lead">${say("mark-lead")}</p>
    <div class="stack" onDragOver=${(/** @type {Event} */ event) => event.preventDefault()} onDrop=${onDrop}>
      <section class="card">
        ${order ? html`<${Result} work=${homework} show=${named} />` : html`<p class=${messages && !file ? "notice" : undefined}>${say("open-to-mark")}</p>`}
        <${OpenHomework} set=${setDraft} />
      </section>
      <div class="halves">
        <section class="card"><${Field} label=${say("messages")} hint=${say("hint-messages")} rows="4" value=${messages} set=${paste} /></section>
        <${FileChooser} class="card drop" accept=".xlsx,.ods,.csv,.tsv,.txt" take=${take}>
          <b>${say("drop")}</b> <span class="hint">${file?.name ?? say("hint-drop")}</span>
        <//>
      </div>
      ${!file && order && messages.trim() && html`<${MarkCodes} order=${order} messages=${messages} />`}
      ${file && isOfHomework && html`<${MarkExport} order=${order} homework=${homework.data} file=${file} leave=${() => setAgainst("sheet")} />`}
      ${file && !isOfHomework && html`<${MarkSheet} file=${file} game=${game} gallery=${gallery} />`}
      ${file && order && html`<section class="card"><${Field} label=${say("against")} value=${against} set=${setAgainst} choices=${choicesOf("against", ["homework", "sheet"])} /></section>`}
    </div>`;
}
