// State that outlives its view.

import { useState } from "../vendor/hooks.js";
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
 * Also in this browser, for the next visit. Setting it to `undefined` removes it from there.
 * @template T
 * @param {string} name
 * @returns {[T | undefined, (value: T | undefined) => void]}
 */
export function useStored(name) {
  const key = `bachet ${name}`;
  const [value, keep] = useKept(
    key,
    kept.has(key) ? undefined : ifAllowed(() => parseExactly(localStorage[key])),
  );
  /** @param {T | undefined} value */
  const set = (value) => {
    keep(value);
    ifAllowed(() =>
      value === undefined ? localStorage.removeItem(key) : localStorage.setItem(key, JSON.stringify(value)),
    );
  };
  return [value, set];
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
