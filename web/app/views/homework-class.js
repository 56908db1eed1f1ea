// The class: its pupils, and a list that is pasted or dropped to change it.

import { once } from "../lib/clicks.js";
import { html } from "../lib/html.js";
import { MOST_PUPILS } from "../lib/order.js";
import { corrected, numbered, recognised, renumbered, withVariants } from "../lib/pupils.js";
import { ask, inMemory } from "../lib/service.js";
import { say } from "../lib/words.js";
import { TYPING, useRequest } from "../lib/work.js";
import { Field } from "../parts/fields.js";
import { FileChooser } from "../parts/files.js";
import { ProblemText, Result } from "../parts/progress.js";
import { useState } from "../vendor/hooks.js";

const ROWS_SHOWN = 500;
/** @type {("name" | "id" | "email")[]} */
const COLUMNS = ["name", "id", "email"];

/** @typedef {(change: (draft: Draft) => Draft) => void} Change */

/**
 * Until the homework is saved or handed out, nobody needs to keep a variant.
 * @param {Draft} draft
 * @param {Partial<Pupil>[]} pupils
 * @returns {Draft}
 */
function withPupils(draft, pupils) {
  const order = withVariants({ ...draft.order, pupils });
  return { ...draft, order: draft.isSet ? order : renumbered(order) };
}

/** @param {{ draft: Draft, change: Change, problem?: Problem }} props */
export function ClassList({ draft, change, problem }) {
  const { pupils } = draft.order;
  const hasNames = pupils.some(({ name }) => name);
  const [dropped, setDropped] = useState(
    /** @type {{ file: File, number: number } | undefined} */ (undefined),
  );
  const typed = draft.pasted ?? "";
  const listed = useRequest(
    (signal) => readList(dropped?.file ?? typed, signal),
    [typed, dropped?.number],
    TYPING,
  );
  const drop = (/** @type {File} */ file) => setDropped({ file, number: Math.random() });
  /** @param {DragEvent} event */
  const onDrop = (event) => {
    if (!event.dataTransfer?.files[0]) return;
    event.preventDefault();
    inMemory(event.dataTransfer.files[0]).then(drop);
  };
  /** @param {string} pasted */
  const type = (pasted) => {
    setDropped(undefined);
    change((draft) => ({ ...draft, pasted }));
  };
  /** @param {(pupils: Pupil[]) => Partial<Pupil>[]} changed */
  const apply = (changed) => {
    setDropped(undefined);
    change((draft) => ({ ...withPupils(draft, changed(draft.order.pupils)), pasted: "" }));
  };
  /** @param {Partial<Pupil>[]} list */
  const preview = (list) =>
    list.length > 0 &&
    html`<${Preview} list=${list} pupils=${pupils} canAdd=${hasNames || draft.isSet} isBusy=${listed.isBusy} apply=${apply} />`;
  return html`
    <section class="card" onDragOver=${(/** @type {Event} */ event) => event.preventDefault()} onDrop=${onDrop}>
      <h2>${say("class")}</h2>
      <p class="count" aria-live="polite">${say(hasNames ? "named-count" : "numbered-count", { count: pupils.length })}</p>
      ${(hasNames || draft.isSet) && html`<${Pupils} draft=${draft} change=${change} />`}
      ${problem && html`<${ProblemText} problem=${problem} />`}
      <${Field} label=${say("class-list")} hint=${say("hint-class-list")} rows="3" value=${typed} set=${type} />
      <div class="row class-file"><${FileChooser} class="button" accept=".xlsx,.ods,.csv,.tsv,.txt" take=${drop}>${say("open-class")}<//></div>
      <${Result} work=${listed} show=${preview} />
    </section>`;
}

/**
 * @param {File | string} list
 * @param {AbortSignal} signal
 * @returns {Promise<Partial<Pupil>[]>}
 */
async function readList(list, signal) {
  if (typeof list === "string" && /^\s*\d*\s*$/.test(list))
    return numbered(Math.min(Number(list), MOST_PUPILS));
  return (await ask("homework/class", list, signal)).pupils;
}

/** @param {{ list: Partial<Pupil>[], pupils: Pupil[], canAdd: boolean, isBusy: boolean, apply(changed: (pupils: Pupil[]) => Partial<Pupil>[]): void }} props */
function Preview({ list, pupils, canAdd, isBusy, apply }) {
  const staying = new Set(recognised(pupils, list).map(({ variant }) => variant));
  const leaving = pupils.filter(({ name, variant }) => name && !staying.has(variant));
  /** @param {Pupil[]} pupils */
  const added = (pupils) => {
    // A typed name that the class has already is a second pupil of that name. An id or an email says otherwise.
    const all = list.some(({ id, email }) => id || email) ? recognised(pupils, list) : list;
    const byVariant = new Map(all.map((pupil) => [pupil.variant, pupil]));
    return [
      ...pupils.map((pupil) => byVariant.get(pupil.variant) ?? pupil),
      ...all.filter(({ variant }) => !variant),
    ];
  };
  /** @param {Partial<Pupil>} pupil */
  const row = (pupil) => html`<tr>${COLUMNS.map((column) => html`<td>${pupil[column]}</td>`)}</tr>`;
  return html`
    <h3>${say("list-understood", { count: list.length })}</h3>
    ${
      list[0].name &&
      html`<div class="scrolls pupils" tabindex="0" role="group" aria-label=${say("list-understood", { count: list.length })}>
        <table class="understood">
          <thead><tr>${COLUMNS.map((column) => html`<th scope="col">${say(`pupil-${column}`)}</th>`)}</tr></thead>
          <tbody>${list.slice(0, ROWS_SHOWN).map(row)}</tbody>
        </table>
      </div>`
    }
    ${leaving.length > 0 && html`<p class="hint">${say("list-leaves-out", { names: leaving.map(({ name }) => name).join(", ") })}</p>`}
    <p class="row">
      ${canAdd && html`<button type="button" class="primary" disabled=${isBusy} onClick=${once(() => apply(added))}>${say("add-to-class")}</button>`}
      <button type="button" class=${canAdd ? undefined : "primary"} disabled=${isBusy} onClick=${once(() => apply((pupils) => recognised(pupils, list)))}>${say("use-as-class")}</button>
    </p>`;
}

/** @param {{ draft: Draft, change: Change }} props */
function Pupils({ draft: { order, out }, change }) {
  /** @param {Pupil} pupil */
  const row = (pupil) => {
    const shown = pupil.name ?? say("variant", { number: pupil.variant });
    const isOther = (/** @type {Pupil} */ { variant }) => variant !== pupil.variant;
    const remove = () => {
      if (out && !confirm(say("confirm-remove-pupil", { name: shown }))) return;
      change((draft) => withPupils(draft, draft.order.pupils.filter(isOther)));
    };
    /** @param {"name" | "id" | "email"} column */
    const box = (column) => {
      /** @param {{ currentTarget: HTMLInputElement }} event */
      const onChange = ({ currentTarget: { value } }) => {
        const edited = (/** @type {Pupil} */ own) =>
          isOther(own) ? own : corrected(own, { [column]: value.trim() || undefined });
        change((draft) => withPupils(draft, draft.order.pupils.map(edited)));
      };
      return html`<td><input key=${`${pupil[column]}`} defaultValue=${pupil[column] ?? ""} aria-label="${shown}: ${say(`pupil-${column}`)}" autocomplete="off" spellcheck=${false} onChange=${onChange} /></td>`;
    };
    return html`
      <tr key=${pupil.variant}>
        <th scope="row">${pupil.variant}</th>${COLUMNS.map(box)}
        <td><button type="button" aria-label="${shown}: ${say("remove")}" disabled=${order.pupils.length < 2} onClick=${once(remove)}>×</button></td>
      </tr>`;
  };
  return html`
    <div class="scrolls pupils" tabindex="0" role="group" aria-label=${say("class")}>
      <table>
        <thead><tr>${["variant", ...COLUMNS].map((column) => html`<th scope="col">${say(`pupil-${column}`)}</th>`)}<td /></tr></thead>
        <tbody>${order.pupils.slice(0, ROWS_SHOWN).map(row)}</tbody>
      </table>
    </div>
    ${order.pupils.length > ROWS_SHOWN && html`<p class="hint">${say("first-pupils-only", { count: ROWS_SHOWN })}</p>`}`;
}
