// What the service has drawn or explained.

import { html } from "../lib/html.js";
import { useEffect, useMemo } from "../vendor/hooks.js";

/**
 * As an image, in which nothing can run.
 * @param {{ file: Blob, label: string }} props
 */
export function Picture({ file, label }) {
  const url = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return html`<figure class="picture" tabindex="0" aria-label=${label}><img src=${url} alt=${label} /></figure>`;
}

/** @param {{ explanation: Explanation }} props */
export function Steps({ explanation }) {
  const steps = explanation.steps.filter(({ kind }) => kind !== "rules");
  return html`<ol class="steps">${steps.map(({ kind, text }) => html`<li class=${kind}>${text}</li>`)}</ol>`;
}
