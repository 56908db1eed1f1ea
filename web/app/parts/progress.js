// What a person sees of work that is running, refused or cancelled.

import { html } from "../lib/html.js";
import { say } from "../lib/words.js";
import { useEffect, useState } from "../vendor/hooks.js";

/** Quicker work would only flicker. In milliseconds. */
const NOTICEABLE = 500;
const WORTH_RETRYING = ["cancelled", "unreachable", "busy"];

/**
 * A problem with no message is the page's own.
 * @param {{ problem: Problem }} props
 */
export function ProblemText({ problem: { code, message, cause } }) {
  return html`<p class="problem" role="alert">${message ?? say(`problem-${code}`, { cause })}</p>`;
}

/**
 * `isPlaced` says that the problem already stands beside a field.
 * @param {{ work: Work<unknown>, isPlaced?: boolean }} props
 */
export function Progress({ work: { isBusy, problem, cancel, retry }, isPlaced }) {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = setTimeout(() => setSlow(isBusy), NOTICEABLE);
    return () => clearTimeout(timer);
  }, [isBusy]);
  return html`
    <div role="status" class="progress">
      ${isBusy && isSlow && html`<p class="row"><span class="spinner" />${say("working")}<button type="button" onClick=${cancel}>${say("cancel")}</button></p>`}
    </div>
    ${problem && !isPlaced && html`<${ProblemText} problem=${problem} />`}
    ${problem && WORTH_RETRYING.includes(problem.code) && html`<p><button type="button" onClick=${retry}>${say("retry")}</button></p>`}`;
}

/**
 * @template T
 * @param {{ work: Work<T>, show(data: T): View, isPlaced?: boolean }} props
 */
export function Result({ work, show, isPlaced }) {
  return html`
    <${Progress} work=${work} isPlaced=${isPlaced} />
    <div aria-busy=${work.isBusy}>${work.data !== undefined && show(work.data)}</div>`;
}
