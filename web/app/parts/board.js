// The piles: small ones as sticks to tap, and large ones as numbers.

import { once } from "../lib/clicks.js";
import { html } from "../lib/html.js";
import { inOnePile } from "../lib/moves.js";
import { say } from "../lib/words.js";
import { useState } from "../vendor/hooks.js";

const DRAWN_OBJECTS = 40;
const SHOWN_PILES = 40;

/**
 * For a move that can be made on the sticks: its pile, how many stay to the left and to the right, and how many go.
 * @param {Count[]} piles
 * @param {ToldMove} move
 */
export function asTap(piles, move) {
  const cut = inOnePile(move);
  if (!cut || Number(piles[cut.index]) > DRAWN_OBJECTS || cut.index >= SHOWN_PILES) return undefined;
  const [left = 0, right = 0, ...more] = cut.into.map(Number).filter(Boolean);
  const taken = Number(piles[cut.index]) - left - right;
  // A move that neither takes a stick nor parts two has nothing to tap.
  const isOnTheSticks = !more.length && (taken > 0 || (taken === 0 && right > 0));
  return isOnTheSticks ? { pile: cut.index, left, right, taken } : undefined;
}

/**
 * In a row, sticks are chosen one by one and then taken. Elsewhere one tap takes a stick and all after it.
 * A board that is played on has one position, so that no choice and no focus outlasts a move.
 * @param {{ piles: Count[], moves?: ToldMove[], areRows?: boolean, orderMatters?: boolean, play?(move: Move): void }} props
 */
export function Board({ piles, moves = [], areRows, orderMatters, play }) {
  const [block, setBlock] = useState(
    /** @type {{ pile: number, from: number, to: number } | undefined} */ (undefined),
  );
  const taps = moves.flatMap((move) => [asTap(piles, move)].flatMap((tap) => (tap ? { move, ...tap } : [])));
  let hasTabStop = false;
  /** @type {(look: string, label: string, rest: object, text?: number) => View} */
  function button(look, label, rest, text) {
    const tabindex = hasTabStop ? -1 : 0;
    hasTabStop = true;
    return html`<button type="button" class=${look} aria-label=${label} tabindex=${tabindex} ...${rest}>${text}</button>`;
  }

  /**
   * The move that takes the sticks from one place up to another. Only one of two mirror images may be listed.
   * @type {(pile: number, from: number, to: number) => (Move & { says: string }) | undefined}
   */
  function taking(pile, from, to) {
    const rest = Number(piles[pile]) - to;
    const own = taps.filter((tap) => tap.pile === pile && tap.taken === to - from);
    const exact = own.find(({ left }) => left === from)?.move;
    const mirrored = own.find(({ left }) => left === rest)?.move;
    if (exact || !mirrored || !from || !rest) return exact ?? mirrored;
    return orderMatters
      ? undefined
      : { ...mirrored, to: [...piles.slice(0, pile), from, rest, ...piles.slice(pile + 1)] };
  }

  /** @type {(pile: number, place: number) => View} */
  function pin(pile, place) {
    const here = block?.pile === pile ? block : undefined;
    const isChosen = Boolean(here && here.from <= place && place < here.to);
    const [from, to] =
      here && isChosen
        ? place === here.from
          ? [place + 1, here.to]
          : [here.from, place]
        : here && (place === here.to || place === here.from - 1)
          ? [Math.min(place, here.from), Math.max(place + 1, here.to)]
          : [place, place + 1];
    const label = say(piles.length > 1 ? "pin-in" : "pin", { number: place + 1, pile: pile + 1 });
    return button("stick pin", label, {
      "aria-pressed": isChosen,
      onClick: () => setBlock(from < to ? { pile, from, to } : undefined),
    });
  }

  /** @type {(look: string, move: (Move & { says: string }) | undefined, text?: number) => View} */
  const playing = (look, move, text) =>
    move && button(look, move.says, { onClick: once(() => play?.(move)) }, text);

  /** @type {(size: number, pile: number) => View} */
  function sticks(size, pile) {
    const isRow = areRows && taps.some((tap) => tap.pile === pile && tap.taken);
    return Array.from({ length: size }, (_, place) => [
      place > 0 && playing("gap", taking(pile, place, place)),
      isRow
        ? pin(pile, place)
        : (playing(
            "stick",
            taps.find((tap) => tap.pile === pile && tap.left === place && !tap.right)?.move,
            size - place,
          ) ?? html`<span class="stick" />`),
    ]);
  }

  /** @type {(size: Count, pile: number) => View} */
  const row = (size, pile) => html`
    <li>
      <p class="size">${piles.length > 1 && html`<small>${say("pile", { pile: pile + 1 })} </small>`}<b>${size}</b></p>
      ${Number(size) <= DRAWN_OBJECTS && html`<div class="sticks">${sticks(Number(size), pile)}</div>`}
    </li>`;
  const move = block && taking(block.pile, block.from, block.to);
  return html`
    <ul class="board ${piles.length > 3 ? "many" : ""}" aria-label=${say("piles")} onKeyDown=${moveFocus}>
      ${piles.slice(0, SHOWN_PILES).map(row)}
      ${piles.length > SHOWN_PILES && html`<li>${piles.slice(SHOWN_PILES).join(", ")}</li>`}
    </ul>
    ${block && html`<p class="confirm"><button type="button" class="primary" disabled=${!move} onClick=${once(() => move && play?.(move))}>${move ? move.says : say("no-such-move")}</button></p>`}`;
}

/**
 * The board is one stop for Tab, and the arrows go from stick to stick.
 * @param {KeyboardEvent & { currentTarget: HTMLElement }} event
 */
function moveFocus(event) {
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const next = buttons[buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step];
  if (!next) return;
  for (const button of buttons) button.tabIndex = button === next ? 0 : -1;
  next.focus();
}
