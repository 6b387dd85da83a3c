// Text from the user or the wordnet enters the page only as text nodes, or in the server's escaped SVG.

/** @typedef {{start: number, end: number, text: string, pos: string, synset: string, sense_number: number, definition: string}} Word */
/** @typedef {{sense: string, synset: string, definition: string, score: number}} Candidate */
/** @typedef {{text: string, sense: string, effect: number}} Influence */
/** @typedef {{relation: string, synset: string, synset_name: string}} Relation */
/** @typedef {{sense: string, synset: string, supersense: string, synonyms: string[], definition: string, examples: string[], relations?: Relation[]}} Entry */

const TYPING_PAUSE_MS = 80;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

const input = byId("text", HTMLTextAreaElement);
const method = byId("method", HTMLSelectElement);
const rival = byId("rival", HTMLSelectElement);
const query = byId("query", HTMLInputElement);
const dictionary = byId("dictionary", HTMLDialogElement);
const [summary, error, tagged, detail, graph, entries] = ["summary", "error", "tagged", "word", "graph", "entries"].map(
  (id) => byId(id, HTMLElement),
);

/** What is on show. `rivals` has the other method's words by their start. */
let shown = { text: "", words: /** @type {Word[]} */ ([]), rivals: /** @type {Map<number, Word>} */ (new Map()) };
/** Where the word that the user chose starts. Without one, the last word is explained. */
let chosenStart = -1;
/** @type {Map<HTMLElement, AbortController>} */
const running = new Map();

/**
 * @param {string} name
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function make(name, className, ...children) {
  const element = Object.assign(document.createElement(name), { className });
  element.append(...children);
  return element;
}

/** @type {(label: string, id: string) => HTMLElement} */
const link = (label, id) => Object.assign(make("button", "link", label), { onclick: () => lookUp(id) });

/** @type {(path: string, body: object | null, signal: AbortSignal) => Promise<Response>} */
async function ask(path, body, signal) {
  const request = body ? { method: "POST", body: JSON.stringify(body), signal } : { signal };
  const response = await fetch(path, request).catch(() => {
    throw new Error("The server does not answer. Is wsd-query serve still running?");
  });
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

/**
 * Runs `work` in place of what was last started for `area`, and shows its failure there.
 * @type {(area: HTMLElement, work: (signal: AbortSignal) => Promise<void>) => Promise<void>}
 */
async function replacing(area, work) {
  const controller = new AbortController();
  running.get(area)?.abort();
  running.set(area, controller);
  try {
    await work(controller.signal);
  } catch (failure) {
    if (controller.signal.aborted) return;
    const message = failure instanceof Error ? failure.message : String(failure);
    if (area !== entries) graph.replaceChildren();
    if (area !== error) return area.replaceChildren(make("p", "error", message));
    running.get(detail)?.abort();
    [summary, tagged, detail].forEach((stale) => stale.replaceChildren());
    error.textContent = message;
  }
}

function tag() {
  const text = input.value;
  return replacing(error, async (signal) => {
    /** @type {(name: string) => Promise<Word[]>} */
    const wordsBy = async (name) =>
      name ? (await (await ask("tag", { text, options: { method: name } }, signal)).json()).words : [];
    const [words, others] = await Promise.all([wordsBy(method.value), wordsBy(rival.value)]);
    shown = { text, words, rivals: new Map(others.map((word) => [word.start, word])) };
    error.replaceChildren();
    drawText();
    const chosen = words.findIndex((word) => word.start === chosenStart);
    explain(chosen < 0 ? words.length - 1 : chosen);
  });
}

/** @type {(word: Word) => Word | undefined} */
function disagreement(word) {
  const other = shown.rivals.get(word.start);
  return other?.synset === word.synset ? undefined : other;
}

function drawText() {
  // The server counts code points, and JavaScript's strings do not.
  const letters = Array.from(shown.text);
  const line = new DocumentFragment();
  let done = 0;
  shown.words.forEach((word, place) => {
    const other = disagreement(word);
    const sense = `${word.pos} ${word.sense_number}${other ? ` ≠ ${other.sense_number}` : ""}`;
    const button = make("button", other ? "differs" : "", word.text, make("small", "", sense));
    button.title = word.definition;
    button.onclick = () => choose(place);
    line.append(letters.slice(done, word.start).join(""), button);
    done = word.end;
  });
  tagged.replaceChildren(line, letters.slice(done).join(""));
  const count = shown.words.length;
  const differing = shown.words.filter(disagreement).length;
  summary.textContent = rival.value ? `They disagree on ${differing} of ${count}` : `Words with a sense: ${count}`;
}

/** @param {number} place */
function choose(place) {
  chosenStart = shown.words[place].start;
  tagged.querySelectorAll("button")[place].focus();
  explain(place);
}

/** @param {number} place */
function explain(place) {
  tagged.querySelectorAll("button").forEach((button, own) => {
    button.ariaPressed = String(own === place);
    button.tabIndex = own === place ? 0 : -1;
  });
  const word = shown.words[place];
  return replacing(detail, async (signal) => {
    if (!word) return [detail, graph].forEach((area) => area.replaceChildren());
    const request = { ...excerpt(shown.text, word.start), options: { method: method.value } };
    const [explanation, svg] = await Promise.all([
      ask("explain", request, signal).then((response) => response.json()),
      ask("explain", { ...request, format: "svg" }, signal).then((response) => response.text()),
    ]);
    drawWord(word, explanation.words[0]);
    graph.replaceChildren(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
    graph.querySelectorAll("[data-synset]").forEach((vertex) => vertex.setAttribute("tabindex", "0"));
  });
}

/**
 * As much of a text around a code point as the server explains: 16 KiB, or 4,000 code points of any size.
 * @type {(text: string, position: number) => {text: string, position: number}}
 */
function excerpt(text, position) {
  if (new Blob([text]).size <= 16384) return { text, position };
  const start = Math.max(0, position - 2000);
  return { text: [...text].slice(start, start + 4000).join(""), position: position - start };
}

/** @type {(word: Word, why: {candidates: Candidate[], influences: Influence[]}) => void} */
function drawWord(word, { candidates, influences }) {
  const senses = candidates.map(({ sense, synset, definition, score }) => {
    const share = make("span", "number share", `${(100 * score).toFixed(1)}%`);
    share.style.setProperty("--share", `${100 * score}%`);
    const mark = disagreement(word)?.synset === synset ? make("span", "mark", rival.value) : "";
    return make("li", "", share, make("span", "", link(sense, sense), " ", definition, mark));
  });
  const effects = influences.map(({ text, sense, effect }) => {
    const points = make("span", "number", `${effect < 0 ? "−" : "+"}${Math.abs(100 * effect).toFixed(1)}`);
    return make("li", "", points, make("span", "", text, " ", link(sense, sense)));
  });
  detail.replaceChildren(
    make("h2", "", word.text),
    make("ol", "", ...senses),
    make("h3", "", "What counted ", make("span", "quiet", "in points of the chosen sense's score")),
    effects.length ? make("ul", "", ...effects) : make("p", "quiet", "No other word changes this score."),
  );
}

/** @param {Entry} entry */
function drawEntry({ sense, synset, supersense, synonyms, definition, examples, relations = [] }) {
  const kinds = Map.groupBy(relations, ({ relation }) => relation.replaceAll("_", " "));
  return make(
    "article",
    "",
    make("h3", "", synonyms.join(", ").replaceAll("_", " ")),
    make("p", "quiet", [sense, synset, supersense].filter(Boolean).join(" · ")),
    make("p", "", definition),
    ...examples.map((example) => make("p", "quiet", `“${example}”`)),
    ...Array.from(kinds, ([kind, targets]) =>
      make("p", "", make("span", "quiet", kind), ...targets.map((target) => link(target.synset_name, target.synset))),
    ),
  );
}

/** @param {string} word */
function lookUp(word) {
  query.value = word;
  if (!dictionary.open) dictionary.showModal();
  return replacing(entries, async (signal) => {
    /** @type {Entry[]} */
    const senses = (await (await ask("lookup", { word, relations: true, suggest: true }, signal)).json()).senses;
    // A synset's id gives a sense for each of its words.
    const synsets = Map.groupBy(senses, (sense) => sense.synset);
    entries.replaceChildren(...Array.from(synsets.values(), ([first]) => drawEntry(first)));
    entries.focus({ preventScroll: true });
    dictionary.scrollTo(0, 0);
  });
}

/** @param {Event} event */
function followVertex({ target }) {
  const id = target instanceof Element && target.closest("[data-synset]")?.getAttribute("data-synset");
  if (id) lookUp(id);
}

let pause = 0;
input.oninput = () => {
  clearTimeout(pause);
  pause = setTimeout(tag, TYPING_PAUSE_MS);
};
method.onchange = rival.onchange = tag;
tagged.addEventListener("keydown", (event) => {
  const place = Array.from(tagged.children).findIndex((button) => button === event.target);
  const next = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: shown.words.length - 1 }[event.key];
  if (next === undefined || !shown.words[next]) return;
  event.preventDefault();
  choose(next);
});
graph.onclick = followVertex;
graph.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  // Otherwise the same key press submits the dictionary's form.
  event.preventDefault();
  followVertex(event);
});
byId("close", HTMLElement).onclick = () => dictionary.close();
byId("search", HTMLElement).onsubmit = (event) => {
  event.preventDefault();
  lookUp(query.value);
};

replacing(summary, async (signal) => {
  const health = await (await ask("health", null, signal)).json();
  for (const name of health.methods) {
    method.add(new Option(name, name, false, name === health.method));
    rival.add(new Option(name));
  }
  tag();
});
