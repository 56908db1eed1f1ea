// What the service has drawn or explained.

import { html } from "../lib/html.js";
import { say } from "../lib/words.js";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "../vendor/hooks.js";

const ZOOM_STEP = 1.6;

/**
 * As an image, in which nothing can run. It is fitted at first, and can be enlarged.
 * @param {{ file: Blob, label: string }} props
 */
export function Picture({ file, label }) {
  const url = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  const [widths, setWidths] = useState(/** @type {number[]} */ ([]));
  const [frame, image] = [
    useRef(/** @type {HTMLElement | null} */ (null)),
    useRef(/** @type {HTMLImageElement | null} */ (null)),
  ];
  // A graph's corners are empty, so its middle stays in view.
  useLayoutEffect(() => {
    const box = frame.current;
    box?.scrollTo((box.scrollWidth - box.clientWidth) / 2, (box.scrollHeight - box.clientHeight) / 2);
  }, [widths]);
  const enlarge = () =>
    image.current &&
    image.current.width < 2 * image.current.naturalWidth &&
    setWidths([...widths, image.current.width * ZOOM_STEP]);
  return html`
    <figure ref=${frame} class="picture ${widths.length ? "" : "fitted"}" tabindex="0" aria-label=${label}><img ref=${image} src=${url} alt=${label} style=${{ width: widths.length ? `${widths[widths.length - 1]}px` : "" }} /></figure>
    <p class="row">
      <button type="button" onClick=${enlarge}>${say("zoom-in")}</button>
      <button type="button" aria-disabled=${!widths.length} onClick=${() => setWidths(widths.slice(0, -1))}>${say("zoom-out")}</button>
    </p>`;
}

/** @param {{ explanation: Explanation }} props */
export function Steps({ explanation }) {
  const steps = explanation.steps.filter(({ kind }) => kind !== "rules");
  return html`<ol class="steps">${steps.map(({ kind, text }) => html`<li class=${kind}>${text}</li>`)}</ol>`;
}
