// Opening a homework that was saved.

import { html } from "../lib/html.js";
import { openDraft } from "../lib/order.js";
import { say } from "../lib/words.js";
import { FileChooser } from "../parts/files.js";
import { ProblemText } from "../parts/progress.js";
import { useState } from "../vendor/hooks.js";

/** @param {{ set(draft: Draft): void, children?: View }} props */
export function OpenHomework({ set, children }) {
  const [hasFailed, setFailed] = useState(false);
  /** @param {File} file */
  const take = (file) =>
    openDraft(file)
      .then(set)
      .then(
        () => setFailed(false),
        () => setFailed(true),
      );
  return html`
    <div class="row"><${FileChooser} class="button" accept=".json" take=${take}>${say("open-homework")}<//>${children}</div>
    ${hasFailed && html`<${ProblemText} problem=${{ code: "no-homework" }} />`}`;
}
