// The dictionary. Each look-up is a step in the browser's history, so Back returns to the one before.

import { Refusal, ask } from "./api.js";
import { byId, link, make } from "./dom.js";
import { partOfSpeechName, relationName, withSpaces } from "./glossary.js";
import { addressWith, fromAddress } from "./memory.js";
import { Task } from "./task.js";

/** @typedef {{relation: string, synset: string, synset_name: string}} Relation */
/**
 * @typedef {{form: string, pos: string, sense: string, synset: string, synonyms: string[], definition: string,
 *   examples: string[], relations: Relation[]}} Sense
 */
/**
 * A step in the history. `depth` counts the steps since the dictionary opened.
 * @typedef {{word: string, isTyped: boolean, depth: number}} Visit
 */

const dialog = byId("dictionary", HTMLDialogElement);
const query = byId("query", HTMLInputElement);
const entries = byId("entries", HTMLElement);

const search = new Task([entries], (notice, failure) => {
  const suggestions = failure instanceof Refusal ? failure.suggestions.map(withSpaces) : [];
  if (suggestions.length === 0) return entries.replaceChildren(make("div", "error", notice));
  const links = suggestions.map((word) => link(word, () => lookUp(word)));
  entries.replaceChildren(make("p", "", make("span", "", "It is not in the dictionary. Did you mean:"), ...links));
});

/** Settles once the history is back where it was before the dictionary opened. */
let left = Promise.resolve();

/**
 * @param {string} word a word, an id, or nothing for an empty dictionary
 * @param {boolean} isTyped
 */
export async function lookUp(word, isTyped = false) {
  await left;
  /** @type {Visit} */
  const visit = { word, isTyped, depth: (history.state?.depth ?? 0) + 1 };
  history.pushState(visit, "", addressWith({ lookup: word }));
  show(visit);
}

/** @param {Visit | null} visit */
function show(visit) {
  search.cancel();
  if (!visit) return dialog.close();
  if (!dialog.open) dialog.showModal();
  query.value = visit.isTyped ? visit.word : "";
  entries.replaceChildren(make("p", "quiet", visit.word ? "Looking it up…" : "Type a word, in any inflection."));
  if (!visit.word) return query.focus();
  search.run(async (signal) => {
    /** @type {{senses: Sense[]}} */
    const { senses } = await ask("lookup", { word: visit.word, relations: true, suggest: true }, signal);
    query.value ||= withSpaces(senses[0].form);
    // A synset's id gives a sense for each of its words.
    entries.replaceChildren(...Array.from(Map.groupBy(senses, (sense) => sense.synset).values(), makeEntry));
    entries.focus({ preventScroll: true });
    dialog.scrollTo(0, 0);
  });
}

/** @param {Sense[]} senses those of one synset */
function makeEntry(senses) {
  const { pos, sense, synset, synonyms, definition, examples } = senses[0];
  const kinds = Map.groupBy(
    senses.flatMap((own) => own.relations),
    ({ relation }) => relationName(relation),
  );
  return make(
    "article",
    "",
    make("h3", "", withSpaces(synonyms.join(", "))),
    make("p", "quiet", [partOfSpeechName(pos), sense, synset].join(" · ")),
    make("p", "", definition),
    ...examples.map((example) => make("p", "quiet", `“${example}”`)),
    ...Array.from(kinds, ([kind, targets]) => make("p", "", make("span", "quiet", kind), ...targetLinks(targets))),
  );
}

/**
 * One link for each synset. It is named by its word, and by its number too if another has that word.
 * @param {Relation[]} relations
 */
function targetLinks(relations) {
  const targets = Array.from(new Map(relations.map((own) => [own.synset, own.synset_name])), ([synset, name]) => {
    const [, word = name, pos = "", number = ""] = name.match(/^(.*)\.(\w)\.(\d+)$/) ?? [];
    return { synset, word: withSpaces(word), which: `${partOfSpeechName(pos)} ${Number(number)}` };
  });
  const namesakes = Map.groupBy(targets, (target) => target.word);
  return targets.map(({ synset, word, which }) => {
    return link(namesakes.get(word)?.length === 1 ? word : `${word} (${which})`, () => lookUp(synset));
  });
}

byId("open-dictionary", HTMLElement).onclick = () => lookUp("");
byId("close", HTMLElement).onclick = () => dialog.close();
byId("search", HTMLElement).onsubmit = (event) => {
  event.preventDefault();
  lookUp(query.value, true);
};
dialog.onclose = () => {
  // The event comes late, and by then the dictionary may be open again.
  if (dialog.open || !history.state) return;
  left = new Promise((settle) => addEventListener("popstate", () => settle(), { once: true }));
  history.go(-history.state.depth);
};
addEventListener("popstate", () => show(history.state));

const linkedWord = fromAddress("lookup");
if (history.state) {
  show(history.state);
} else if (linkedWord) {
  // Closing the dictionary then has a step to return to.
  history.replaceState(null, "", addressWith({ lookup: "" }));
  lookUp(linkedWord);
}
