// What has come back from the pupils: their messages, a file, and how that file is read. All of it survives a reload.

import { useMemo } from "../vendor/hooks.js";
import { store, useStored } from "./kept.js";

const NAMES = ["messages", "file", "file choices"];

/** @returns {[string, (messages: string) => void]} */
export function useMessages() {
  const [messages, update] = useStored("messages");
  return [String(messages ?? ""), (messages) => update(() => messages || undefined)];
}

/** @returns {[File | undefined, (file?: File) => Promise<void>]} */
export function useFile() {
  const [stored, update] = /** @type {ReturnType<typeof useStored<{ name: string, base64: string }>>} */ (
    useStored("file")
  );
  const file = useMemo(
    () =>
      stored && new File([Uint8Array.from(atob(stored.base64), (sign) => sign.charCodeAt(0))], stored.name),
    [stored],
  );
  /** @param {File} [file] */
  const set = async (file) => {
    const bytes = file && new Uint8Array(await file.arrayBuffer());
    const base64 = btoa(Array.from(bytes ?? [], (byte) => String.fromCharCode(byte)).join(""));
    update(() => file && { name: file.name, base64 });
  };
  return [file, set];
}

/**
 * One of the choices that say how a file is read.
 * @template T
 * @param {string} name
 * @param {T} initial
 * @returns {[T, (value: T) => void]}
 */
export function useChoice(name, initial) {
  const [choices, update] = /** @type {ReturnType<typeof useStored<Record<string, T>>>} */ (
    useStored("file choices")
  );
  return [choices?.[name] ?? initial, (value) => update((choices) => ({ ...choices, [name]: value }))];
}

export function forgetReturns() {
  for (const name of NAMES) store(name, undefined);
}
