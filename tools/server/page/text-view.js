// The tagged text: each word is a button with its meaning under it. Only what changed is drawn again.

import { byId, make } from "./dom.js";
import { gist } from "./glossary.js";

/** @typedef {import("./parts.js").Part} Part */
/**
 * A word as it is shown. `rival` is the other method's definition, where that differs.
 * @typedef {{start: number, end: number, text: string, definition: string, rival?: string, isCorrected: boolean}} Label
 */
/**
 * A word with the text before it. `key` tells whether it has changed.
 * @typedef {{key: string, gap: Text, button: HTMLElement}} Piece
 */
/** @typedef {{element: HTMLElement, pieces: Piece[], tail: Text}} Block */

const area = byId("tagged", HTMLElement);

/** @type {Block[]} one for each part */
const blocks = [];
/** @type {HTMLElement[]} one for each word */
let buttons = [];
/** @type {HTMLElement | undefined} */
let pressed;

/**
 * @param {Part[]} parts
 * @param {Label[][]} labels those of each part
 */
export function drawText(parts, labels) {
  for (const { element } of blocks.splice(parts.length)) element.remove();
  parts.forEach((part, place) => updateBlock((blocks[place] ??= addBlock()), part, labels[place]));
  buttons = blocks.flatMap((block) => block.pieces.map((piece) => piece.button));
}

function addBlock() {
  const tail = new Text();
  return { element: area.appendChild(make("div", "", tail)), pieces: [], tail };
}

/** @type {(block: Block, part: Part, labels: Label[]) => void} */
function updateBlock(block, part, labels) {
  /** @type {(place: number) => number} */
  const gapStart = (place) => (place > 0 ? labels[place - 1].end - part.offset : 0);
  const gaps = labels.map((label, place) => part.text.slice(gapStart(place), label.start - part.offset));
  const keys = labels.map((own, place) => [gaps[place], own.text, own.definition, own.rival, own.isCorrected].join("\0"));

  const old = block.pieces;
  const most = Math.min(old.length, keys.length);
  let head = 0;
  while (head < most && old[head].key === keys[head]) head++;
  let foot = 0;
  while (foot < most - head && old.at(-1 - foot)?.key === keys.at(-1 - foot)) foot++;

  const fresh = labels.slice(head, labels.length - foot).map((label, place) => {
    return { key: keys[head + place], gap: new Text(gaps[head + place]), button: makeButton(label) };
  });
  const next = old[old.length - foot]?.gap ?? block.tail;
  for (const { gap, button } of old.splice(head, old.length - head - foot, ...fresh)) {
    gap.remove();
    button.remove();
  }
  next.before(...fresh.flatMap(({ gap, button }) => [gap, button]));
  const tail = part.text.slice(gapStart(labels.length));
  if (block.tail.data !== tail) block.tail.data = tail;
}

/** @param {Label} label */
function makeButton({ text, definition, rival, isCorrected }) {
  const button = make("button", isCorrected ? "corrected" : "", make("span", "", text));
  button.append(make("small", "", isCorrected ? "✎ " : "", gist(definition)));
  if (rival !== undefined) button.append(make("small", "rival", "≠ ", gist(rival)));
  button.classList.toggle("differs", rival !== undefined);
  button.title = definition;
  button.tabIndex = -1;
  button.ariaPressed = "false";
  return button;
}

/**
 * Marks the word that is explained. Tab reaches only that one.
 * @param {number} place
 */
export function markSelected(place) {
  if (pressed) Object.assign(pressed, { ariaPressed: "false", tabIndex: -1 });
  pressed = buttons[place];
  if (pressed) Object.assign(pressed, { ariaPressed: "true", tabIndex: 0 });
}

/** @param {(place: number) => void} choose */
export function onWordChosen(choose) {
  /** @type {(event: Event) => number} */
  const placeOf = ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    return button ? buttons.indexOf(button) : -1;
  };
  /** @type {(place: number) => void} */
  const goTo = (place) => {
    // The words of a text that has changed since cannot be explained.
    if (!buttons[place] || area.ariaBusy === "true") return;
    buttons[place].focus();
    choose(place);
  };
  area.onclick = (event) => goTo(placeOf(event));
  area.onkeydown = (event) => {
    const place = placeOf(event);
    const next = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: buttons.length - 1 }[event.key];
    if (next === undefined || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goTo(next);
  };
}
