// The choices that say how a dropped sheet is read.

import { html } from "../lib/html.js";
import { say } from "../lib/words.js";
import { choicesOf, Field } from "../parts/fields.js";
import { useEffect, useState } from "../vendor/hooks.js";

const CHARSETS = ["", "windows-1251", "windows-1258", "windows-1252"];

/**
 * @typedef {{ settings: Record<string, string>, set(settings: Record<string, string>): void, columns: string[] }} Reading
 */

/**
 * @param {Reading} reading
 * @param {string} name
 */
export const bound = ({ settings, set }, name) => ({
  value: settings[name],
  set: (/** @type {string} */ value) => set({ ...settings, [name]: value }),
});

/** @param {{ reading: Reading, name: string, label: string }} props */
export function Column({ reading, name, label }) {
  const choices = [
    ["", say("column-unset")],
    ...reading.columns.filter(Boolean).map((header) => [header, header]),
  ];
  const { value, set } = bound(reading, `${name}_column`);
  return html`<${Field} label=${label} choices=${choices} value=${reading.columns.includes(value) ? value : ""} set=${set} />`;
}

/**
 * It opens when it is needed, and then stays open.
 * @param {{ reading: Reading, isNeeded: boolean, children: View }} props
 */
export function Columns({ reading, isNeeded, children }) {
  const [wasNeeded, setNeeded] = useState(false);
  useEffect(() => setNeeded(wasNeeded || isNeeded), [isNeeded]);
  return html`
    <details class="card" open=${wasNeeded}>
      <summary>${say("columns")}</summary>
      <div class="fields">
        <${Column} reading=${reading} name="name" label=${say("class-list")} />
        <${Field} label=${say("worksheet")} hint=${say("hint-worksheet")} ...${bound(reading, "worksheet")} />
        <${Field} label=${say("charset")} choices=${choicesOf("charset", CHARSETS)} ...${bound(reading, "charset")} />
      </div>
      ${children}
    </details>`;
}
