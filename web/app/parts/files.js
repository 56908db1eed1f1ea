// Files and text on their way in and out.

import { copyFrom } from "../lib/clipboard.js";
import { html } from "../lib/html.js";
import { askForFile, inMemory, save } from "../lib/service.js";
import { say } from "../lib/words.js";
import { useAction } from "../lib/work.js";
import { useRef, useState } from "../vendor/hooks.js";
import { Progress } from "./progress.js";

/**
 * Each has a request of its own, so that none cancels another.
 * @param {{ label: string, route: string, body: object, name: string, isMain?: boolean, onStart?(): void }} props
 */
export function Download({ label, route, body, name, isMain, onStart }) {
  const download = useAction();
  const start = () => {
    onStart?.();
    download.start(async (signal) => save(await askForFile(route, body, signal), name));
  };
  return html`
    <div>
      <button type="button" class=${isMain ? "primary" : undefined} onClick=${start}>${label}</button>
      <${Progress} work=${download} />
    </div>`;
}

/** @param {{ class: string, accept: string, take(file: File): void, children: View }} props */
export function FileChooser({ class: look, accept, take, children }) {
  /** @param {{ currentTarget: HTMLInputElement }} event */
  const onChange = async ({ currentTarget: input }) => {
    if (input.files?.[0]) take(await inMemory(input.files[0]));
    // Else choosing the same file again, once it is mended, would do nothing.
    input.value = "";
  };
  return html`<label class=${look}><input class="unseen" type="file" accept=${accept} onChange=${onChange} />${children}</label>`;
}

/**
 * The text is shown too, since a browser may refuse the clipboard.
 * @param {{ label: string, text: string, rows: string }} props
 */
export function ToCopy({ label, text, rows }) {
  const [outcome, setOutcome] = useState({ text: "", words: "" });
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const copy = async () =>
    setOutcome({ text, words: box.current && (await copyFrom(box.current)) ? "copied" : "copy-by-hand" });
  return html`
    <div class="field"><textarea ref=${box} class="code to-copy" readonly rows=${rows} aria-label=${label} value=${text} onFocus=${() => box.current?.select()} /></div>
    <p class="row"><button type="button" class="primary" onClick=${copy}>${say("copy")}</button><span role="status">${outcome.text === text && say(outcome.words)}</span></p>`;
}
