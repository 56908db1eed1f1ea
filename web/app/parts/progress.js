// What a person sees of work that is running, refused or cancelled.

import { html } from "../lib/html.js";
import { say } from "../lib/words.js";
import { useEffect, useState } from "../vendor/hooks.js";

/** Quicker work would only flicker. In milliseconds. */
const NOTICEABLE = 500;
const WORTH_RETRYING = ["cancelled", "unreachable", "busy"];
const TOLD = [
  ...WORTH_RETRYING,
  "beyond_limits",
  "method_not_applicable",
  "no_such_position",
  "malformed_body",
];

/** @param {{ problem: Problem }} props */
export function ProblemText({ problem: { code, message, detail, field = "" } }) {
  // The field's own name means nothing to a reader, who sees its label.
  const cause = detail.replace(`\`${field}\``, "This").replaceAll("`", "");
  const told = message ?? say(`problem-${TOLD.includes(code) ? code : "other"}`);
  return html`<p class="problem" role="alert">${told} ${!message && html`<span lang="en">${cause}</span>`}</p>`;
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
