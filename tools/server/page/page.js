// Holds what is on show, and ties the controls to the views.

import { Refusal, ask, askHealth, askText } from "./api.js";
import { correct, correctionOf, discardCorrections, moveCorrections } from "./corrections.js";
import { byId, make } from "./dom.js";
import { findEdit, moved } from "./edit.js";
import { aboutMethod } from "./glossary.js";
import { clearGraph, drawGraph } from "./graph-view.js";
import { addressWith, fromAddress, recall, remember } from "./memory.js";
import { PartTagger, splitIntoParts } from "./parts.js";
import { Task } from "./task.js";
import { acceptTextFiles } from "./text-file.js";
import { drawText, markSelected, onWordChosen } from "./text-view.js";
import { clearWord, drawAnswers, drawReasons, drawWord, drawWordFailure } from "./word-view.js";

/** @typedef {import("./parts.js").PlacedWord} Word */
/**
 * One result of tagging. `words` has those of each part, and `rivalWords` the other method's by their start.
 * @typedef {{text: string, method: string, rival: string, parts: import("./parts.js").Part[], words: Word[][],
 *   rivalWords: Map<number, Word>}} Tagged
 */

const TYPING_PAUSE_MS = 80;
/** @type {Tagged} */
const NOTHING = { text: "", method: "", rival: "", parts: [], words: [], rivalWords: new Map() };

const input = byId("text", HTMLTextAreaElement);
const methodChoice = byId("method", HTMLSelectElement);
const rivalChoice = byId("rival", HTMLSelectElement);
const summary = byId("summary", HTMLElement);
const error = byId("error", HTMLElement);

const taggers = { method: new PartTagger(), rival: new PartTagger() };
let shown = NOTHING;
/** The text before the latest edit. */
let lastText = (input.value = recall("text") ?? input.value);
/** @type {import("./edit.js").Span | null} The word that the user chose. Without one, the last is explained. */
let chosen = recall("chosen");

const results = ["tagged", "word", "graph"].map((id) => byId(id, HTMLElement));
const tagging = new Task(results, (notice) => {
  show(NOTHING);
  summary.replaceChildren();
  error.replaceChildren(notice);
});
const explaining = new Task([], drawWordFailure);

/** @param {number} pauseMs how long to wait for more typing */
function tag(pauseMs = 0) {
  return tagging.run(async (signal) => {
    explaining.cancel();
    summary.textContent = "Tagging…";
    await new Promise((resume) => setTimeout(resume, pauseMs));
    if (methodChoice.length === 0) offerMethods(await askHealth());
    signal.throwIfAborted();

    const text = input.value.toWellFormed();
    const [method, rival] = [methodChoice.value, rivalChoice.value];
    const parts = splitIntoParts(text);
    const [words, rivalWords] = await Promise.all([
      taggers.method.tag(parts, method, signal),
      rival ? taggers.rival.tag(parts, rival, signal) : [],
    ]);
    signal.throwIfAborted();
    error.replaceChildren();
    show({ text, method, rival, parts, words, rivalWords: new Map(rivalWords.flat().map((own) => [own.start, own])) });
  });
}

/** @param {import("./api.js").Health} health */
function offerMethods({ methods, method }) {
  // Two edits may each have asked.
  if (methodChoice.length > 0) return;
  const wanted = methods.find((name) => name === fromAddress("method")) ?? method;
  for (const name of methods) {
    methodChoice.add(new Option(name, name, false, name === wanted));
    rivalChoice.add(new Option(name, name, false, name === fromAddress("rival")));
  }
  describeMethods();
}

function describeMethods() {
  const names = Array.from(new Set([methodChoice.value, rivalChoice.value])).filter(aboutMethod);
  const lines = names.map((name) => make("p", "", make("b", "", name), ` ${aboutMethod(name)}.`));
  byId("about", HTMLElement).replaceChildren(...lines);
}

/**
 * The other method's definition of a word, if it differs.
 * @param {Word} word
 */
function rivalDefinition(word) {
  const other = shown.rivalWords.get(word.start);
  return shown.rival && other?.synset !== word.synset ? (other?.definition ?? "no meaning") : undefined;
}

/** @param {Tagged} tagged */
function show(tagged) {
  shown = tagged;
  drawWords();
  const words = tagged.words.flat();
  const differing = words.filter((word) => rivalDefinition(word) !== undefined).length;
  const legend = differing > 0 ? ` What ${tagged.rival} chose instead is marked ≠.` : "";
  summary.textContent = tagged.rival
    ? `${tagged.method} and ${tagged.rival} disagree on ${differing} of ${words.length} words.${legend}`
    : `Words with a meaning: ${words.length}`;
  const place = words.findIndex(({ start, end }) => chosen && start < chosen.end && chosen.start < end);
  select(place < 0 ? words.length - 1 : place);
}

function drawWords() {
  /** @type {(word: Word) => import("./text-view.js").Label} */
  const label = (word) => {
    const correction = correctionOf(word);
    const definition = (correction ?? word).definition;
    return { ...word, definition, rival: rivalDefinition(word), isCorrected: correction !== undefined };
  };
  drawText(shown.parts, shown.words.map((words) => words.map(label)));
}

/** @param {Word} word */
function answersFor(word) {
  const answers = [{ by: shown.method, definition: word.definition }];
  if (shown.rival) answers.push({ by: shown.rival, definition: rivalDefinition(word) ?? "the same" });
  const correction = correctionOf(word);
  return correction ? [...answers, { by: "you", definition: correction.definition }] : answers;
}

/** @param {number} place */
function select(place) {
  const word = shown.words.flat()[place];
  markSelected(place);
  explaining.cancel();
  clearGraph();
  if (!word) return clearWord();

  const { text, method } = shown;
  /** @type {(meaning: import("./corrections.js").Meaning | null) => void} */
  const correctWord = (meaning) => {
    if (text !== input.value.toWellFormed()) return;
    correct(text, word, meaning);
    drawWords();
    markSelected(place);
    drawAnswers(answersFor(word));
  };
  explaining.run(async (signal) => {
    drawWord(word.text);
    drawAnswers(answersFor(word));
    const request = { text: word.part.text, position: word.position, options: { method } };
    /** @type {[import("./api.js").Explanation, string]} */
    const [{ words, graphs }, svg] = await Promise.all([
      ask("explain", request, signal),
      askText("explain", { ...request, format: "svg" }, signal),
    ]);
    signal.throwIfAborted();
    if (words[0]?.candidates[0].synset !== word.synset) {
      throw new Refusal({ error: "The server now gives this word another meaning. Reload the page." });
    }
    drawReasons(method, words[0], correctionOf(word), correctWord);
    drawGraph(method, graphs[0], svg);
  });
}

function followEdit() {
  const edit = findEdit(lastText, input.value, input.selectionEnd);
  lastText = input.value;
  chosen = moved(chosen, edit);
  moveCorrections(edit);
  remember("text", lastText);
  remember("chosen", chosen);
  tag(TYPING_PAUSE_MS);
}

input.oninput = followEdit;
methodChoice.onchange = rivalChoice.onchange = () => {
  history.replaceState(history.state, "", addressWith({ method: methodChoice.value, rival: rivalChoice.value }));
  describeMethods();
  tag();
};
onWordChosen((place) => {
  const { start, end } = shown.words.flat()[place];
  chosen = { start, end };
  remember("chosen", chosen);
  select(place);
});
byId("discard", HTMLElement).onclick = () => {
  discardCorrections();
  tag();
};
acceptTextFiles(
  (text) => {
    input.value = text;
    followEdit();
  },
  (problem) => error.replaceChildren(problem),
);

tag();
