// The view, the game and the moves so far, kept after the # of the address.

import { useEffect, useState } from "../vendor/hooks.js";

const GAME_FIELDS = ["piles", "m", "min", "takes", "ruleset", "memory", "convention"];
/** Left out, these would mean another game. So they stay even if they are empty. */
export const NEEDED_FIELDS = ["piles", "takes", "ruleset"];
const FORT_BOYARD = { piles: "20", m: "3", convention: "misere" };

/** @returns {Address} */
function read() {
  const [view, ...query] = location.hash.slice(1).split("?");
  const pairs = [...new URLSearchParams(query.join("?") || location.search)];
  const game = Object.fromEntries(pairs.filter(([name]) => GAME_FIELDS.includes(name)));
  const options = Object.fromEntries(pairs.filter(([name]) => !GAME_FIELDS.includes(name)));
  return { view: view || "play", game: "piles" in game ? game : FORT_BOYARD, options };
}

/**
 * The present address with these changes. Another game begins with no moves.
 * @param {Partial<Address>} changes
 */
export function link(changes) {
  const now = read();
  const fields = {
    ...(changes.game ?? now.game),
    ...now.options,
    ...(changes.game && { moves: "", range: "", claim: "" }),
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
