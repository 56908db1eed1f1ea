// Requests as state: each can be cancelled, and a late reply never overwrites a newer one.

import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { Refusal } from "./service.js";

/** How long typing must pause before it is checked, in milliseconds. */
export const TYPING = 250;

/**
 * Anything but a refusal is a fault of the page itself.
 * @param {unknown} error
 * @returns {Problem}
 */
export function asProblem(error) {
  if (error instanceof Refusal) return error.problem;
  console.error(error);
  return { code: "fault", cause: String(error) };
}

/**
 * For work that a person starts.
 * @template T
 * @returns {Work<T> & { start(run: (signal: AbortSignal) => Promise<T>): void }}
 */
export function useAction() {
  const [state, setState] = useState(
    /** @type {{ data?: T, lastData?: T, problem?: Problem, isBusy: boolean }} */ ({ isBusy: false }),
  );
  const latest = useRef({ controller: new AbortController(), again: () => {} });
  useEffect(() => () => latest.current.controller.abort(), []);

  /** @param {(signal: AbortSignal) => Promise<T>} run */
  function start(run) {
    const controller = new AbortController();
    latest.current.controller.abort();
    latest.current = { controller, again: () => start(run) };
    setState(({ data, lastData }) => ({ data, lastData, isBusy: true }));
    run(controller.signal)
      .then(
        (data) => ({ data, lastData: data }),
        (error) => ({ problem: asProblem(error) }),
      )
      .then(
        (outcome) =>
          controller.signal.aborted || setState(({ lastData }) => ({ lastData, ...outcome, isBusy: false })),
      );
  }

  function cancel() {
    latest.current.controller.abort();
    setState(({ lastData }) => ({ lastData, problem: { code: "cancelled" }, isBusy: false }));
  }

  return { ...state, start, cancel, retry: () => latest.current.again() };
}

/**
 * For work that runs again whenever its inputs or the language change.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} run
 * @param {unknown} inputs
 * @param {number} [delay]
 * @returns {Work<T>}
 */
export function useRequest(run, inputs, delay = 0) {
  const work = /** @type {ReturnType<typeof useAction<T>>} */ (useAction());
  const wanted = JSON.stringify([inputs, document.documentElement.lang]);
  const [started, setStarted] = useState("");
  useEffect(() => {
    setStarted(wanted);
    work.start(async (signal) => {
      if (delay && started) await new Promise((resolve) => setTimeout(resolve, delay));
      return run(signal);
    });
  }, [wanted]);
  return started === wanted ? work : { ...work, problem: undefined, isBusy: true };
}
