// A homework as the teacher edits it, as it is sent, and as it is saved.

import { asFields, numbersIn, rulesOf } from "./game.js";
import { useStored } from "./kept.js";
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
const NEWEST_FORMAT = 2;

/** @returns {[Draft | undefined, (draft: Draft | undefined) => void]} */
export const useDraft = () => useStored("homework");

/**
 * @param {Game} game
 * @returns {Draft}
 */
export function newDraft(game) {
  // With the seed a pupil could get the key, so it must be hard to guess.
  const secret = Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => (byte % 32).toString(32));
  const seed = `${new Date().toISOString().slice(0, 10)} ${secret.join("")}`;
  return {
    classList: "",
    order: { seed, version: NEWEST_FORMAT, pupils: UNNAMED_PUPILS, questions: [drawnQuestion(game)] },
  };
}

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
  if ("graph" in question) return "graph";
  return "text" in question && Object.keys(question).every((name) => ["text", "points"].includes(name))
    ? "text"
    : "drawn";
}

/**
 * On several lines, one comma in each is taken for "Lee, Ann".
 * @param {string} classList
 * @returns {string[] | number}
 */
export function pupilsIn(classList) {
  const lines = classList.split("\n").filter((line) => line.trim());
  if (lines.length === 1 && /^\s*\d+\s*$/.test(lines[0])) return Number(lines[0]);
  const isRunOn = lines.length === 1 || lines.some((line) => /,.*,|;|,\s*$/.test(line));
  const names = lines
    .flatMap((line) => (isRunOn ? line.split(/[,;]/) : line))
    .map((name) => name.replace(/\s+/g, " ").trim());
  return names.some(Boolean) ? names.filter(Boolean) : UNNAMED_PUPILS;
}

/** @param {Order} order */
export const pupilCount = ({ pupils }) => (Array.isArray(pupils) ? pupils.length : Number(pupils));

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
  const { seed, version, title, lang, pupils, questions } = parseExactly(await file.text());
  const isWhole =
    seed !== undefined &&
    pupils &&
    questions.length &&
    questions.every((/** @type {unknown} */ question) => question?.constructor === Object);
  if (!isWhole || typeof (title ?? "") !== "string") throw new TypeError();
  const classList = Array.isArray(pupils) ? pupils.join("\n") : String(pupils);
  return { classList, isSet: true, order: { seed, version, title, lang, pupils, questions } };
}
