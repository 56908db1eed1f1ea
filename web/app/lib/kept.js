import { useState } from "../vendor/hooks.js";

/** @type {Map<string, unknown>} */
const kept = new Map();

/**
 * State that outlives its view. It is only in memory, since it may hold pupils' names and answers.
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
