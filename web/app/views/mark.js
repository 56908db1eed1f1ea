// Marking a filled sheet: the file, which column is which, and the marked file.

import { titleOf } from "../lib/gallery.js";
import { html } from "../lib/html.js";
import { useKept } from "../lib/kept.js";
import { ask, askForFile, save } from "../lib/service.js";
import { say } from "../lib/words.js";
import { TYPING, useAction, useRequest } from "../lib/work.js";
import { about, Check, choicesOf, Field } from "../parts/fields.js";
import { Progress, Result } from "../parts/progress.js";
import { useEffect } from "../vendor/hooks.js";
import { PARTS } from "./homework-question.js";
import { MarkReport } from "./mark-report.js";

const CHARSETS = ["", "windows-1251", "windows-1258", "windows-1252"];

/**
 * @typedef {{ file: File, id: number, columns: string[], needsHelp: boolean, usesGame: boolean, settings: Record<string, string> }} Upload
 */

/** @param {{ address: Address, gallery: GalleryGame[] }} props */
export function MarkHomework({ address: { game }, gallery }) {
  const [upload, setUpload] = useKept("upload", /** @type {Upload | undefined} */ (undefined));
  /** @param {File} [file] */
  const take = (file) =>
    file && setUpload({ file, id: Date.now(), columns: [], needsHelp: false, usesGame: false, settings: {} });
  /** @param {DragEvent} event */
  const onDrop = (event) => {
    event.preventDefault();
    take(event.dataTransfer?.files[0]);
  };
  /** @param {{ currentTarget: HTMLInputElement }} event */
  const onChange = ({ currentTarget: input }) => {
    take(input.files?.[0]);
    // Else choosing the same file again, once it is mended, would do nothing.
    input.value = "";
  };
  return html`
    <h1 tabindex="-1">${say("mark-title")}</h1>
    <p class="lead">${say("mark-lead")}</p>
    <div class="stack" onDragOver=${(/** @type {Event} */ event) => event.preventDefault()} onDrop=${onDrop}>
      <label class="card drop">
        <input class="unseen" type="file" accept=".xlsx,.ods,.csv,.tsv,.txt" onChange=${onChange} />
        <b>${say("drop")}</b> <span class="hint">${upload?.file.name ?? say("hint-drop")}</span>
      </label>
      ${upload && html`<${Marking} key=${upload.id} upload=${upload} set=${setUpload} game=${game} title=${titleOf(game, gallery)} />`}
    </div>`;
}

/** @param {{ upload: Upload, set(upload: Upload): void, game: Game, title: string }} props */
function Marking({ upload, set, game, title }) {
  const fields = { ...(upload.usesGame && game), ...upload.settings };
  // A form, so that not even a header goes into an address.
  const form = new FormData();
  for (const [name, value] of Object.entries({ ...fields, file: upload.file })) form.append(name, value);
  const marks = useRequest((signal) => ask("grade/sheet?format=json", form, signal), fields, TYPING);
  const download = useAction();
  useEffect(() => {
    const columns = (marks.data ?? marks.problem)?.columns ?? upload.columns;
    set({ ...upload, columns, needsHelp: upload.needsHelp || Boolean(marks.problem?.detail) });
  }, [marks.data, marks.problem]);

  /** @param {AbortSignal} signal */
  async function fetchMarked(signal) {
    const marked = await askForFile("grade/sheet", form, signal);
    save(
      marked,
      `${upload.file.name.replace(/\.\w+$/, "")}-marked.${marked.type.includes("csv") ? "csv" : "xlsx"}`,
    );
  }
  /** @param {string} name */
  const bound = (name) => ({
    value: upload.settings[name],
    problem: about(marks.problem, name),
    set: (/** @type {string} */ value) => set({ ...upload, settings: { ...upload.settings, [name]: value } }),
  });
  const columns = [
    ["", say("column-unset")],
    ...upload.columns.filter(Boolean).map((header) => [header, header]),
  ];
  const mapping = (/** @type {string} */ role) =>
    html`<${Field} label=${say(role === "piles" ? "piles" : `ask-${role}`)} choices=${columns} ...${bound(`${role}_column`)} />`;
  /** @param {Marks} marks */
  const show = (marks) => html`
    <${MarkReport} marks=${marks}>
      <button type="button" class="primary" onClick=${() => download.start(fetchMarked)}>${say("file-marked")}</button>
      <${Progress} work=${download} />
    <//>`;
  const lacksAnswers = marks.problem?.code === "malformed_body" && Boolean(marks.problem.columns?.length);
  const lacksPiles = marks.problem?.field === "piles" && !upload.usesGame;
  return html`
    <details class="card" open=${upload.needsHelp}>
      <summary>${say("columns")}</summary>
      ${(lacksAnswers || lacksPiles) && html`<p class="notice" role="alert">${say(lacksAnswers ? "choose-answers" : "choose-piles")}</p>`}
      <div class="fields">${["piles", ...PARTS].map(mapping)}</div>
      <${Check} label=${say("use-game", { title, piles: game.piles })} checked=${upload.usesGame} set=${(/** @type {boolean} */ usesGame) => set({ ...upload, usesGame })} />
      <div class="fields">
        <${Field} label=${say("worksheet")} hint=${say("hint-worksheet")} ...${bound("worksheet")} />
        <${Field} label=${say("charset")} choices=${choicesOf("charset", CHARSETS)} ...${bound("charset")} />
      </div>
    </details>
    <${Result} work=${marks} show=${show} isPlaced=${lacksAnswers || lacksPiles || Object.keys(upload.settings).some((name) => about(marks.problem, name))} />`;
}
