// Says so when work would not survive a reload.

import { html } from "../lib/html.js";
import { useIsForgetful } from "../lib/kept.js";
import { say } from "../lib/words.js";

/** @param {{ words: string }} props */
export function StorageNotice({ words }) {
  return useIsForgetful() && html`<p class="notice" role="alert">${say(words)}</p>`;
}
