// Plain words for methods, scores, relations and meanings.

/** @typedef {"probability" | "share" | "none"} ScoreKind */

/** @type {Record<string, [about: string, scores: ScoreKind]>} */
const METHODS = {
  neural: ["reads the sentence with a small neural network, and weighs the nearby words as hybrid does", "probability"],
  hybrid: ["weighs the nearby words with a model that learned from sense-tagged text", "probability"],
  walk: ["prefers the meaning that is best linked, in WordNet, to the nearby words", "share"],
  network: ["grows a network outwards from a sentence’s meanings, and prefers the most central one", "share"],
  similarity: ["prefers the meaning that is most like those of the nearby words", "share"],
  paths: ["finds WordNet’s short paths between a sentence’s meanings, and prefers the best connected one", "share"],
  chains: ["gives a noun the meaning that is most related to the text’s other nouns", "share"],
  "first-sense": ["always takes a word’s commonest meaning, whatever the words around it", "none"],
};

/** @type {(method: string) => string} */
export const aboutMethod = (method) => METHODS[method]?.[0] ?? "";
/** @type {(method: string) => ScoreKind} */
export const scoreKind = (method) => METHODS[method]?.[1] ?? "share";

/** What a relation's target is to its source. */
const RELATIONS = new Map(
  Object.entries({
    hypernym: "is a kind of",
    hyponym: "has the kinds",
    instance_hypernym: "is an instance of",
    instance_hyponym: "has the instances",
    holo_member: "is a member of",
    mero_member: "has the members",
    holo_part: "is a part of",
    mero_part: "has the parts",
    holo_substance: "is a substance of",
    mero_substance: "is made of",
    domain_topic: "belongs to the topic",
    has_domain_topic: "is the topic of",
    domain_region: "is used in",
    has_domain_region: "is the region of",
    exemplifies: "is used as",
    is_exemplified_by: "is the usage of",
    antonym: "is the opposite of",
    derivation: "shares its root with",
    pertainym: "pertains to",
    participle: "is the participle of",
    attribute: "is a quality or value of",
    entails: "entails",
    causes: "causes",
    also: "see also",
    verb_group: "is grouped with",
    similar: "is similar to",
    similarity: "is like",
  }),
);

/** @type {(name: string) => string} */
export const withSpaces = (name) => name.replaceAll("_", " ");
/** @type {(relation: string) => string} */
export const relationName = (relation) => RELATIONS.get(relation) ?? withSpaces(relation);
/** @type {(relation: string) => string} */
export const relationToOne = (relation) => relationName(relation).replace(/^(has the \w+)s$/, "$1");

/** @type {Record<string, string>} */
const PARTS_OF_SPEECH = { n: "noun", v: "verb", a: "adjective", s: "adjective", r: "adverb" };
/** @type {(letter: string) => string} */
export const partOfSpeechName = (letter) => PARTS_OF_SPEECH[letter] ?? letter;

const GIST_LETTERS = 26;

/**
 * A definition's opening words, short enough to stand under a word.
 * @param {string} definition
 */
export function gist(definition) {
  const core = definition.replace(/^\([^)]*\)\s*(?=\S)/, "").replace(/^(an?|the) /, "");
  const clause = core.split(/;| \(/)[0];
  if (clause.length <= GIST_LETTERS) return clause;
  return `${clause.slice(0, GIST_LETTERS + 1).replace(/[\s,]+\S*$/, "")}…`;
}
