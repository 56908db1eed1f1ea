// A homework as the teacher edits it, as it is sent, and as it is saved.

import { useMemo } from "../vendor/hooks.js";
import { asFields, numbersIn, rulesOf } from "./game.js";
import { useStored } from "./kept.js";
import { renumbered, withVariants } from "./pupils.js";
import { parseExactly } from "./service.js";

export const PARTS = [
  "status",
  "move",
  "winning_moves",
  "nim_sum",
  "losing_sizes",
  "grundy_values",
  "kernel",
  "game",
  "formula",
  "starts",
];
const UNNAMED_PUPILS = 10;
export const MOST_PUPILS = 5000;
const NEWEST_FORMAT = 3;

/**
 * A change gets the newest draft, and is dropped if there is none.
 * @returns {{ draft?: Draft, change(change: (draft: Draft) => Draft): void, replace(draft?: Draft): void }}
 */
export function useDraft() {
  const [stored, update] = /** @type {ReturnType<typeof useStored<Draft>>} */ (useStored("homework"));
  // A draft that an earlier release stored has plain names.
  const whole = (/** @type {Draft} */ draft) => ({ ...draft, order: withVariants(draft.order) });
  return {
    draft: useMemo(() => stored && whole(stored), [stored]),
    change: (change) => update((draft) => draft && change({ ...whole(draft), isBlank: false })),
    replace: (draft) => update(() => draft),
  };
}

function newSeed() {
  // With the seed a pupil could get the key, so it must be hard to guess.
  const secret = Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => (byte % 32).toString(32));
  return `${new Date().toISOString().slice(0, 10)} ${secret.join("")}`;
}

/**
 * @param {Game} game
 * @returns {Draft}
 */
export function newDraft(game) {
  const questions = [drawnQuestion(game)];
  return {
    isBlank: true,
    order: withVariants({ seed: newSeed(), version: NEWEST_FORMAT, pupils: UNNAMED_PUPILS, questions }),
  };
}

/**
 * For the same class, with other variants of the same questions.
 * @param {Draft} draft
 * @returns {Draft}
 */
export const nextDraft = ({ order: { lang, pupils, questions } }) => ({
  order: renumbered({ seed: newSeed(), version: NEWEST_FORMAT, lang, pupils, questions }),
});

/**
 * What the saved file would hold now.
 * @param {Draft} draft
 */
export const asFile = ({ order }) => `${JSON.stringify(asRequest(order), null, 2)}\n`;

/** @param {Draft} [draft] */
export const isUnsaved = (draft) => Boolean(draft && !draft.isBlank && draft.saved !== asFile(draft));

/**
 * Notes that pupils may have its links. From now on it also keeps its language.
 * @param {Draft} draft
 * @returns {Draft}
 */
export function handedOut(draft) {
  const { seed, version, questions } = draft.order;
  return { ...settled(draft), out: { seed, version, questions } };
}

/**
 * @param {Draft} draft
 * @returns {Draft}
 */
export const settled = (draft) => ({
  ...draft,
  isSet: true,
  order: { ...draft.order, lang: asRequest(draft.order).lang },
});

/**
 * An exam stands for three questions.
 * @param {Question} question
 */
export const numbersTaken = (question) => (question.exam ? 3 : 1);

/**
 * @param {Game} game
 * @returns {Question}
 */
export function drawnQuestion(game) {
  const sizes = { pile_count: String(numbersIn(game.piles).length), min_size: "5", max_size: "40" };
  return { ...rulesOf(game), ...sizes, ask: ["status", "move"] };
}

/** @param {Question} question */
export function kindOf(question) {
  if (question.exam) return question.exam === "own" ? "own_exam" : "exam";
  if ("piles" in question) return "fixed";
  if ("graph" in question) return "graph";
  return "text" in question && Object.keys(question).every((name) => ["text", "points"].includes(name))
    ? "text"
    : "drawn";
}

/**
 * The body of /v1/homework, which is also the saved file.
 * @param {Order} order
 * @returns {Order}
 */
export function asRequest({ title, lang = document.documentElement.lang, questions, ...rest }) {
  /** @param {Question} question */
  const sent = ({ points, ...question }) => ({
    ...asFields({ ...question, points: typeof points === "string" ? points.replace(",", ".") : points }),
    // Left out, these would silently make it a question on Nim.
    ...(kindOf(question) === "text" && { text: question.text }),
    ...(kindOf(question) === "graph" && { graph: question.graph }),
  });
  return { ...(title?.trim() && { title }), lang, ...rest, questions: questions.map(sent) };
}

/**
 * Throws unless it is a saved homework.
 * @param {File} file
 * @returns {Promise<Draft>}
 */
export async function openDraft(file) {
  const text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  const { seed, version, title, lang, pupils, next_variant, questions, decisions } = parseExactly(text);
  const isObject = (/** @type {unknown} */ value) => value?.constructor === Object;
  const hasPupils = Array.isArray(pupils)
    ? pupils.length > 0 && !pupils.includes(null)
    : pupils > 0 && pupils <= MOST_PUPILS;
  const isWhole =
    seed !== undefined &&
    hasPupils &&
    questions.length &&
    [...questions, ...(decisions ?? [])].every(isObject);
  if (!isWhole || typeof (title ?? "") !== "string") throw new TypeError();
  const draft = handedOut({
    order: withVariants({ seed, version, title, lang, pupils, next_variant, questions, decisions }),
  });
  return { ...draft, saved: asFile(draft) };
}
