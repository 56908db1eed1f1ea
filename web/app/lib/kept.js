// State that outlives its view.

import { useEffect, useState } from "../vendor/hooks.js";
import { parseExactly } from "./service.js";

/** @type {Map<string, unknown>} */
const kept = new Map();

/**
 * Only in memory.
 * @template T
 * @param {string} name
 * @param {T} initial
 * @returns {[T, (value: T) => void]}
 */
export function useKept(name, initial) {
  const [, redraw] = useState({});
  if (!kept.has(name)) kept.set(name, initial);
  /** @param {T} value */
  const set = (value) => {
    kept.set(name, value);
    redraw({});
  };
  return [/** @type {T} */ (kept.get(name)), set];
}

/**
 * What was last read from the storage, or written to it. An entry that the browser refused has no `text`.
 * @type {Map<string, { text?: string | null, value: unknown }>}
 */
const stored = new Map();
/** @type {Set<() => void>} */
const watchers = new Set();
const PREFIX = "bachet ";

function tellWatchers() {
  for (const watcher of watchers) watcher();
}

// Another tab has written.
addEventListener("storage", tellWatchers);

function useRedraws() {
  const [, redraw] = useState({});
  useEffect(() => {
    const watcher = () => redraw({});
    watchers.add(watcher);
    return () => watchers.delete(watcher);
  }, []);
}

/** @param {string} name */
function newest(name) {
  const known = stored.get(name);
  const text = ifAllowed(() => localStorage.getItem(PREFIX + name)) ?? null;
  if (known && (known.text === undefined || known.text === text)) return known.value;
  const value = text === null ? undefined : ifAllowed(() => parseExactly(text));
  stored.set(name, { text, value });
  return value;
}

/**
 * Setting it to `undefined` removes it.
 * @param {string} name
 * @param {unknown} value
 */
export function store(name, value) {
  const text = ifAllowed(() => {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    return localStorage.getItem(PREFIX + name);
  });
  stored.set(name, { text, value });
  tellWatchers();
}

/**
 * Also in this browser, for the next visit. A change starts from the newest value, so that no tab undoes another's.
 * @template T
 * @param {string} name
 * @returns {[T | undefined, (change: (value: T | undefined) => T | undefined) => void]}
 */
export function useStored(name) {
  useRedraws();
  const now = () => /** @type {T | undefined} */ (newest(name));
  return [now(), (change) => store(name, change(now()))];
}

/** True if the browser keeps nothing, or has had no room for something. */
export function useIsForgetful() {
  useRedraws();
  useEffect(() => store("probe", true), []);
  return [...stored.values()].some(({ text, value }) => text === undefined && value !== undefined);
}

/**
 * A browser may have no storage, or no room in it.
 * @template T
 * @param {() => T} use
 */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
