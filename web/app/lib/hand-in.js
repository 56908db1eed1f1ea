// The code with which a pupil hands in, made with no network. docs/formats.md specifies it.

// Plain http has no `crypto.subtle`.
import { sha256 } from "../vendor/sha256.js";

const CODE_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const MOST_ANSWER_BYTES = 16_384;
const BETWEEN_ANSWERS = "\u001f";
const NOT_PACKED = 0;

/** @param {Iterable<number>} bytes */
function inBase32(bytes) {
  const bits = [...bytes].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  return bits.replace(/.{1,5}/g, (five) => CODE_SIGNS[Number.parseInt(five.padEnd(5, "0"), 2)]);
}

/**
 * Undefined if the answers are too long for one code.
 * @param {{ code: string, pupil: number, name_check: number[] }} paper
 * @param {string[]} answers for each blank of each question in turn
 */
export function handInCode({ code, pupil, name_check }, answers) {
  const tidy = answers.map((answer) => answer.trim().replaceAll(BETWEEN_ANSWERS, " "));
  const bytes = new TextEncoder().encode(tidy.join(BETWEEN_ANSWERS));
  if (bytes.length > MOST_ANSWER_BYTES) return undefined;
  const checked = `BT1-${code}-${pupil}-${inBase32([...name_check, NOT_PACKED, ...bytes])}`;
  return `${checked}-${inBase32(sha256(checked)).slice(0, 6)}`;
}
