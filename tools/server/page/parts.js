// A long text is tagged in parts that the server can also explain. So a word's explanation is of the very text that
// gave its sense, and an edit costs one part.

import { ask } from "./api.js";

/** @typedef {{offset: number, text: string}} Part */
/**
 * A word whose `start` and `end` count UTF-16 units in the whole text. `position` counts code points in its part.
 * @typedef {import("./api.js").Word & {part: Part, position: number}} PlacedWord
 */

/** The most that the server explains. */
const PART_BYTES = 16 << 10;
/** Where a part may end, best first: after a paragraph, a sentence, a line or a word. */
const BREAKS = [/\n[^\S\n]*\n\s*/g, /[.!?]["'”’)]*\s+/g, /\n/g, /\s/g];

/** @param {string} text */
export function splitIntoParts(text) {
  /** @type {Part[]} */
  const parts = [];
  const room = new Uint8Array(PART_BYTES);
  for (let offset = 0; offset < text.length; ) {
    // One unit more than can fit, so that a surrogate pair at the edge is seen whole.
    const { read } = new TextEncoder().encodeInto(text.slice(offset, offset + PART_BYTES + 1), room);
    const fitting = text.slice(offset, offset + read);
    const length = offset + read < text.length ? lastBreak(fitting) : read;
    parts.push({ offset, text: fitting.slice(0, length) });
    offset += length;
  }
  return parts;
}

/**
 * The end of the best break in a text's second half, or the text's own end.
 * @param {string} text
 */
function lastBreak(text) {
  const half = text.length >> 1;
  for (const pattern of BREAKS) {
    const last = Array.from(text.slice(half).matchAll(pattern)).at(-1);
    if (last) return half + last.index + last[0].length;
  }
  return text.length;
}

/** Tags parts, and asks only for those that it did not have the last time. */
export class PartTagger {
  #method = "";
  /** @type {Map<string, import("./api.js").Word[]>} */
  #wordsOfText = new Map();

  /**
   * The words of each part.
   * @param {Part[]} parts
   * @param {string} method
   * @param {AbortSignal} signal
   */
  async tag(parts, method, signal) {
    const texts = new Set(method === this.#method ? parts.map((part) => part.text) : []);
    const known = new Map(Array.from(this.#wordsOfText).filter(([text]) => texts.has(text)));
    this.#method = method;
    this.#wordsOfText = known;
    const tagged = [];
    // One at a time, so that a long text does not fill the server's queue.
    for (const part of parts) {
      const words = known.get(part.text) ?? (await ask("tag", { text: part.text, options: { method } }, signal)).words;
      known.set(part.text, words);
      tagged.push(placed(words, part));
    }
    return tagged;
  }
}

/**
 * The server counts code points, and JavaScript's strings do not.
 * @param {import("./api.js").Word[]} words
 * @param {Part} part
 * @returns {PlacedWord[]}
 */
function placed(words, part) {
  const units = [part.offset];
  for (const letter of part.text) units.push(units[units.length - 1] + letter.length);
  return words.map(({ start, end, text, synset, definition }) => {
    return { start: units[start], end: units[end], text, synset, definition, part, position: start };
  });
}
