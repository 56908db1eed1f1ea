// The view, the game and the moves so far, kept after the # of the address.

import { useEffect, useState } from "../vendor/hooks.js";

const GAME_FIELDS = ["piles", "m", "min", "takes", "ruleset", "memory", "convention"];
/** Left out, these would mean another game. So they stay even if they are empty. */
export const NEEDED_FIELDS = ["piles", "takes", "ruleset"];
/** The editor begins with this, so that no game of one's own has the last move lose unasked. */
export const PLAIN_GAME = { piles: "20", m: "3" };
export const FORT_BOYARD = { ...PLAIN_GAME, convention: "misere" };
/** These options are about one start, and those about one game. */
const OF_A_START = ["moves", "range", "claim"];
const OF_A_GAME = ["show", "outcome", "length", "poor_move", "pick", "task", "kernel"];

/** A pupil's link is freed of what a mail filter has encoded, and of the full stop of the sentence round it. */
function fragment() {
  const text = location.hash.slice(1);
  if (!text.startsWith("work")) return text;
  const decoded = text.replace(/%[0-7][\dA-F]/gi, decodeURIComponent).replaceAll("&amp;", "&");
  return decoded.replace(/(%[\dA-F]{2}|[^\w-])+$/i, "");
}

/** @returns {Address} */
function read() {
  const [view, ...query] = fragment().split("?");
  const pairs = [...new URLSearchParams(query.join("?") || location.search)];
  const game = Object.fromEntries(pairs.filter(([name]) => GAME_FIELDS.includes(name)));
  const options = Object.fromEntries(pairs.filter(([name]) => !GAME_FIELDS.includes(name)));
  const usual = view === "own" ? PLAIN_GAME : FORT_BOYARD;
  return { view: view || "play", game: "piles" in game ? game : usual, options };
}

/**
 * The present address with these changes. Another start begins with no moves, and another game with no tab or filter.
 * @param {Partial<Address>} changes
 */
export function link(changes) {
  const now = read();
  const rules = GAME_FIELDS.filter((name) => !["piles", "memory"].includes(name));
  const hasOtherRules = rules.some((name) => (changes.game?.[name] ?? "") !== (now.game[name] ?? ""));
  const dropped = changes.game ? [...OF_A_START, ...(hasOtherRules ? OF_A_GAME : [])] : [];
  const fields = {
    ...(changes.game ?? now.game),
    ...Object.fromEntries(Object.entries(now.options).filter(([name]) => !dropped.includes(name))),
    ...changes.options,
  };
  const query = new URLSearchParams(
    Object.entries(fields).filter(([name, value]) => value || [...NEEDED_FIELDS, "arcs"].includes(name)),
  );
  return `#${changes.view ?? now.view}?${query.toString().replaceAll("%2C", ",")}`;
}

/**
 * @param {Partial<Address>} changes
 * @param {"pushState" | "replaceState"} [how]
 */
export function go(changes, how = "pushState") {
  history[how](null, "", link(changes));
  dispatchEvent(new Event("hashchange"));
}

export function useAddress() {
  const [, redraw] = useState({});
  useEffect(() => addEventListener("hashchange", () => redraw({})), []);
  return read();
}
