// Saving a homework, and opening one that was saved.

import { html } from "../lib/html.js";
import { asFile, isUnsaved, openDraft, settled, useDraft } from "../lib/order.js";
import { save } from "../lib/service.js";
import { say } from "../lib/words.js";
import { FileChooser } from "../parts/files.js";
import { ProblemText } from "../parts/progress.js";
import { useState } from "../vendor/hooks.js";

/** The function that it gives fails unless the file is a saved homework. */
export function useOpening() {
  const { draft, replace } = useDraft();
  return async (/** @type {File} */ file) => {
    const opened = await openDraft(file);
    if (!isUnsaved(draft) || confirm(say("confirm-open"))) replace(opened);
  };
}

/** @param {{ children?: View }} props */
export function OpenHomework({ children }) {
  const open = useOpening();
  const [hasFailed, setFailed] = useState(false);
  /** @param {File} file */
  const take = (file) =>
    open(file).then(
      () => setFailed(false),
      () => setFailed(true),
    );
  return html`
    <div class="row"><${FileChooser} class="button" accept=".json" take=${take}>${say("open-homework")}<//>${children}</div>
    ${hasFailed && html`<${ProblemText} problem=${{ code: "no-homework" }} />`}`;
}

/** @param {{ code?: string }} props */
export function SaveHomework({ code }) {
  const { draft, change } = useDraft();
  const saveFile = () =>
    change((draft) => {
      const saved = asFile(settled(draft));
      save(
        new Blob([saved], { type: "application/json" }),
        `${["homework", code].filter(Boolean).join("-")}.json`,
      );
      return { ...settled(draft), saved };
    });
  const isBehind = draft?.isSet && isUnsaved(draft);
  return html`
    <div role="status">${isBehind && html`<p class="notice">${say(draft.saved ? "saved-file-is-old" : "not-saved")}</p>`}</div>
    <button type="button" class=${isUnsaved(draft) || !draft?.saved ? "primary" : undefined} onClick=${saveFile}>${say("save-homework")}</button>`;
}
