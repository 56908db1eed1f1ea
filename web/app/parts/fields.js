// Labelled inputs, each with its refusal beside it.

import { html } from "../lib/html.js";
import { say } from "../lib/words.js";
import { useId } from "../vendor/hooks.js";
import { ProblemText } from "./progress.js";

/**
 * The problem, if it is about the field with this path or about something inside it.
 * @param {Problem | undefined} problem
 * @param {string} path
 */
export const about = (problem, path) =>
  ["", "[", "."].some((next) => `${problem?.field}`.slice(0, path.length + 1) === path + next)
    ? problem
    : undefined;

/**
 * A line of text; or with `rows`, several; or with `choices`, a list to choose from.
 * @param {{ label: string, value?: string, set(value: string): void, hint?: string, problem?: Problem, rows?: number,
 *   choices?: [string, string][], isCode?: boolean, children?: View }} props
 */
export function Field({ label, value = "", set, hint, problem, rows, choices, isCode, children }) {
  const id = useId();
  const shared = {
    id,
    value,
    class: isCode ? "code" : undefined,
    "aria-invalid": Boolean(problem),
    "aria-describedby": `${id}-notes`,
    onInput: (/** @type {{ currentTarget: HTMLInputElement }} */ event) => set(event.currentTarget.value),
  };
  // A browser would keep what is typed for its suggestions, or send it to a spelling service.
  const typed = { ...shared, autocomplete: "off", autocapitalize: "off", spellcheck: false };
  const line = rows ? html`<textarea rows=${rows} ...${typed} />` : html`<input ...${typed} />`;
  return html`
    <div class="field ${rows ? "tall" : ""}">
      <label for=${id}>${label}</label>
      ${choices ? html`<select ...${shared}>${choices.map(([value, text]) => html`<option value=${value}>${text}</option>`)}</select>` : line}
      <div id="${id}-notes">
        ${children}
        ${problem && html`<${ProblemText} problem=${problem} />`}
        ${hint && html`<p class="hint">${hint}</p>`}
      </div>
    </div>`;
}

/**
 * Each value with the words `prefix-value`.
 * @param {string} prefix
 * @param {string[]} values
 * @returns {[string, string][]}
 */
export const choicesOf = (prefix, values) =>
  values.map((value) => [value, say(`${prefix}-${value || "unset"}`)]);

/** @param {{ label: string, checked: boolean, set(checked: boolean): void }} props */
export function Check({ label, checked, set }) {
  return html`<label class="check"><input type="checkbox" checked=${checked} onChange=${() => set(!checked)} />${label}</label>`;
}

/** @param {{ submit(): void, class?: string, children: View }} props */
export function Form({ submit, class: look = "", children }) {
  /** @param {Event} event */
  const onSubmit = (event) => {
    event.preventDefault();
    submit();
  };
  /**
   * The second click of a double click sends nothing.
   * @param {MouseEvent} event
   */
  const onClick = (event) => {
    if (event.detail > 1 && event.target instanceof HTMLButtonElement) event.preventDefault();
  };
  return html`<form class="fields ${look}" onSubmit=${onSubmit} onClick=${onClick}>${children}</form>`;
}
