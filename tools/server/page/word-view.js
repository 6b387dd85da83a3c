// The selected word: each method's answer, then the candidates, which can be chosen, and the words that counted.

import { NO_MEANING } from "./corrections.js";
import { lookUp } from "./dictionary.js";
import { byId, link, make } from "./dom.js";
import { scoreKind } from "./glossary.js";

/** @typedef {import("./api.js").Candidate} Candidate */
/** @typedef {import("./corrections.js").Meaning} Meaning */
/** @typedef {import("./glossary.js").ScoreKind} ScoreKind */
/** @typedef {{by: string, definition: string}} Answer */

const SCORE_LEGENDS = {
  probability: "A percentage is the method’s estimate of the chance that the meaning is right.",
  share: "A number is the meaning’s share of the method’s total for this word. It is not a probability.",
  none: "They are in the order of how common they are. This method gives no scores.",
};
const NO_INFLUENCE =
  "Of the nearby words that were tried, none moves this score much on its own. The context may still matter: " +
  "several words can say the same, and only “neural” tries small ones such as “to” and “on”.";

const area = byId("word", HTMLElement);
const answers = make("dl", "answers");
const reasons = make("div", "");

export function clearWord() {
  area.replaceChildren();
}

/**
 * Shows a word at once, while its reasons are asked for.
 * @param {string} text
 */
export function drawWord(text) {
  reasons.replaceChildren(make("p", "quiet", "Finding out why…"));
  area.replaceChildren(make("h2", "", text), answers, reasons);
}

/** @param {Answer[]} all */
export function drawAnswers(all) {
  answers.replaceChildren(...all.flatMap(({ by, definition }) => [make("dt", "", by), make("dd", "", definition)]));
}

/** @param {HTMLElement} notice */
export function drawWordFailure(notice) {
  reasons.replaceChildren(make("div", "error", notice));
}

/**
 * @param {string} method
 * @param {import("./api.js").Reasons} why
 * @param {Meaning | undefined} correction
 * @param {(meaning: Meaning | null) => void} correct is given null when the method's own answer is chosen again
 */
export function drawReasons(method, { candidates, influences }, correction, correct) {
  const hasChoice = candidates.length > 1;
  const kind = hasChoice ? scoreKind(method) : "none";
  /** @type {(meaning: Meaning, score: Node | string, ...after: (Node | string)[]) => HTMLElement} */
  const row = (meaning, score, ...after) => {
    const radio = Object.assign(make("input", ""), { type: "radio", name: "meaning" });
    radio.checked = meaning.synset === (correction ?? candidates[0]).synset;
    radio.onchange = () => correct(meaning === candidates[0] ? null : meaning);
    return make("li", "", make("label", "", radio, score, make("span", "", meaning.definition, " ", ...after)));
  };
  const rows = candidates.map((own) => row(own, scoreCell(own.score, kind), senseLink(own.sense)));
  const legend = hasChoice ? SCORE_LEGENDS[kind] : "WordNet has one meaning for it.";
  reasons.replaceChildren(
    make("h3", "", "Its meanings"),
    make("p", "quiet", legend, " Choose another to correct the word."),
    make("ol", kind, ...rows, row(NO_MEANING, make("span", ""))),
  );
  if (kind !== "none") reasons.append(make("h3", "", "What counted"), ...influenceList(influences, kind));
}

/** @type {(sense: string) => HTMLElement} */
const senseLink = (sense) => Object.assign(link(sense, () => lookUp(sense)), { title: "Open in the dictionary" });

/** @type {(score: number, kind: ScoreKind) => HTMLElement} */
function scoreCell(score, kind) {
  if (kind === "none") return make("span", "");
  const percent = (100 * score).toFixed(1);
  // No estimate is certain.
  const probability = { "100.0": ">99.9%", "0.0": "<0.1%" }[percent] ?? `${percent}%`;
  const cell = make("span", "number share", kind === "probability" ? probability : score.toFixed(3));
  cell.style.setProperty("--share", `${percent}%`);
  return cell;
}

/** @type {(influences: import("./api.js").Influence[], kind: ScoreKind) => HTMLElement[]} */
function influenceList(influences, kind) {
  if (influences.length === 0) return [make("p", "quiet", NO_INFLUENCE)];
  const isPercent = kind === "probability";
  const rows = influences.map(({ text, sense, effect }) => {
    const size = isPercent ? Math.abs(100 * effect).toFixed(1) : Math.abs(effect).toFixed(3);
    const points = make("span", "number", effect < 0 ? "−" : "+", size);
    return make("li", "", points, make("span", "", text, " ", sense ? senseLink(sense) : ""));
  });
  const unit = isPercent ? ", in percentage points" : "";
  const legend = `How much each word adds to the top meaning’s number${unit}, found by leaving that word out.`;
  return [make("p", "quiet", legend), make("ul", "", ...rows)];
}
