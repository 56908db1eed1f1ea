// The page's words, from the service's language files.

import { fromTheService, stopIfCancelled } from "./service.js";

/** @type {{ languages: [string, string][], words: Record<string, string> }} */
let loaded = { languages: [], words: {} };

/** Each language's code and its own name. */
export const languages = () => loaded.languages;

/** @param {string} code */
const load = (code) => fromTheService(fetch(`app/words/${code}.json`).then((reply) => reply.json()));

/**
 * Switches to the first of these that the service speaks, or else to English.
 * @param {readonly string[]} wanted
 * @param {AbortSignal} signal
 */
export async function speak(wanted, signal) {
  const english = await load("en");
  const codes = wanted.map((tag) => tag.split("-")[0].toLowerCase());
  const code = codes.find((code) => new Map(english.languages).has(code)) ?? "en";
  const file = code === "en" ? english : await load(code);
  stopIfCancelled(signal);
  loaded = file;
  document.documentElement.lang = code;
  return code;
}

/**
 * @param {string} id
 * @param {Record<string, unknown>} [values]
 */
export function say(id, values = {}) {
  const key = id.replaceAll("_", "-");
  const template = loaded.words[`page-${key}`] ?? loaded.words[key];
  if (template === undefined) console.error(`No words for ${id}`);
  return (template ?? id).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * @param {number} number
 * @param {Intl.NumberFormatOptions} [options]
 */
export const formatted = (number, options) =>
  number.toLocaleString(document.documentElement.lang, { maximumFractionDigits: 2, ...options });
