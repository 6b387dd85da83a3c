// The reader's corrections, and the file of examples that they make.

import { byId } from "./dom.js";
import { moved } from "./edit.js";
import { recall, remember } from "./memory.js";

/** @typedef {import("./edit.js").Span} Span */
/** @typedef {{sense: string, synset: string, definition: string}} Meaning */
/**
 * `span` is null once the word is gone from the text. Its example is as good as before, and is kept.
 * @typedef {{span: Span | null, meaning: Meaning, example: string}} Correction
 */

/** @type {Meaning} */
export const NO_MEANING = { sense: "none", synset: "", definition: "none of WordNet’s meanings" };

/** How far on each side of a word its sentence is looked for. */
const SENTENCE_REACH = 500;

const save = byId("save", HTMLButtonElement);

/** @type {Correction[]} */
let corrections = [];
/** @type {Map<number | undefined, Correction>} */
let byStart = new Map();

/** @param {Correction[]} all */
function replaceAll(all) {
  corrections = all;
  byStart = new Map(all.map((correction) => [correction.span?.start, correction]));
  remember("corrections", all);
  byId("corrections", HTMLElement).hidden = all.length === 0;
  save.textContent = `Save ${all.length} correction${all.length === 1 ? "" : "s"} as examples`;
}

/** @param {Span} word */
export function correctionOf(word) {
  const correction = byStart.get(word.start);
  return correction?.span?.end === word.end ? correction.meaning : undefined;
}

/**
 * @param {string} text
 * @param {Span} word
 * @param {Meaning | null} meaning null takes a correction back
 */
export function correct(text, { start, end }, meaning) {
  const others = corrections.filter((correction) => correction.span?.start !== start);
  const span = { start, end };
  replaceAll(meaning ? [...others, { span, meaning, example: markedSentence(text, span) }] : others);
}

/** @param {import("./edit.js").Edit} edit */
export function moveCorrections(edit) {
  replaceAll(corrections.map((correction) => ({ ...correction, span: moved(correction.span, edit) })));
}

export function discardCorrections() {
  replaceAll([]);
}

/**
 * A word's sentence on one line, with the word in square brackets and any others escaped.
 * @type {(text: string, word: Span) => string}
 */
function markedSentence(text, word) {
  const origin = Math.max(0, word.start - SENTENCE_REACH);
  // The segmenter ends a sentence at every line break, but in wrapped text only a blank line does.
  const near = text.slice(origin, word.end + SENTENCE_REACH).replace(/(?<=\S *)\n(?! *\n)/g, " ");
  const [start, end] = [word.start - origin, word.end - origin];
  const sentences = new Intl.Segmenter("en", { granularity: "sentence" }).segment(near);
  const last = sentences.containing(end - 1);
  const [before, own, after] = [
    near.slice(sentences.containing(start)?.index, start),
    near.slice(start, end),
    near.slice(end, last && last.index + last.segment.length),
  ].map((piece) => piece.replace(/[[\]\\]/g, "\\$&"));
  return `${before}[${own}]${after}`.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

/**
 * Text as a spreadsheet's cell, which it does not take for a formula.
 * @type {(text: string) => string}
 */
function asCell(text) {
  if (text.startsWith('"')) return `"${text.replaceAll('"', '""')}"`;
  return /^[=+\-@]/.test(text) ? ` ${text}` : text;
}

save.onclick = () => {
  // A use that was corrected again, after its text came back, counts as it was corrected last.
  const senses = new Map(corrections.map(({ example, meaning }) => [example, meaning.sense]));
  const file = new Blob(Array.from(senses, ([example, sense]) => `${asCell(example)}\t${sense}\n`));
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: "examples.tsv" }).click();
  URL.revokeObjectURL(href);
};

replaceAll(recall("corrections") ?? []);
