// The piles: small ones as sticks to tap, and large ones as numbers.

import { once } from "../lib/clicks.js";
import { html } from "../lib/html.js";
import { inOnePile, inWords } from "../lib/moves.js";
import { say } from "../lib/words.js";
import { useState } from "../vendor/hooks.js";

const DRAWN_OBJECTS = 40;
const SHOWN_PILES = 40;

/**
 * For a move that can be made on the sticks: its pile, how many stay to the left and to the right, and how many go.
 * @param {Count[]} piles
 * @param {Move} move
 */
export function asTap(piles, move) {
  const cut = inOnePile(piles, move);
  if (!cut || cut.parts.length > 2 || Number(piles[cut.index]) > DRAWN_OBJECTS || cut.index >= SHOWN_PILES)
    return undefined;
  const [left = 0, right = 0] = cut.parts.map(Number);
  return { pile: cut.index, left, right, taken: Number(cut.taken) };
}

/**
 * In a row, sticks are chosen one by one and then taken. Elsewhere one tap takes a stick and all after it.
 * @param {{ piles: Count[], moves?: Move[], areRows?: boolean, play?(move: Move): void }} props
 */
export function Board({ piles, moves = [], areRows, play }) {
  const [chosen, setChosen] = useState({ piles: "", pile: 0, from: 0, to: 0 });
  const block = chosen.piles === String(piles) ? chosen : undefined;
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
   * @type {(pile: number, from: number, to: number) => Move | undefined}
   */
  function taking(pile, from, to) {
    const rest = Number(piles[pile]) - to;
    const own = taps.filter((tap) => tap.pile === pile && tap.taken === to - from);
    const exact = own.find(({ left }) => left === from)?.move;
    const mirrored = own.find(({ left }) => left === rest)?.move;
    return (
      exact ??
      (mirrored?.to && from && rest ? { ...mirrored, to: piles.toSpliced(pile, 1, from, rest) } : mirrored)
    );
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
      onClick: () => setChosen({ piles: from < to ? String(piles) : "", pile, from, to }),
    });
  }

  /** @type {(look: string, move: Move | undefined, text?: number) => View} */
  const playing = (look, move, text) =>
    move && button(look, inWords(piles, move), { onClick: once(() => play?.(move)) }, text);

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
    ${block && html`<p class="confirm"><button type="button" class="primary" disabled=${!move} onClick=${once(() => move && play?.(move))}>${move ? inWords(piles, move) : say("no-such-move")}</button></p>`}`;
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
