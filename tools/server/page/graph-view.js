// The selected word's graph, fitted to the page, and its links as a list.

import { lookUp } from "./dictionary.js";
import { byId, link, make } from "./dom.js";
import { relationToOne, scoreKind } from "./glossary.js";

/** @typedef {import("./api.js").Graph} Graph */

const area = byId("graph", HTMLElement);

export function clearGraph() {
  area.replaceChildren();
}

/**
 * @param {string} method
 * @param {Graph} graph
 * @param {string} svg the same graph, drawn
 */
export function drawGraph(method, graph, svg) {
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  // Its own caption counts sentences from the start of a part, not of the text.
  picture.querySelector(".caption")?.remove();
  for (const vertex of picture.querySelectorAll("[data-synset]")) vertex.setAttribute("tabindex", "0");
  // Bare numbers among crossing lines belong to none of them. The list has the weights.
  const hasScores = scoreKind(method) !== "none" && graph.edges.every((edge) => edge.relation !== "similarity");
  if (!hasScores) {
    for (const note of picture.querySelectorAll(".note")) if (Number.isFinite(Number(note.textContent))) note.remove();
  }

  const frame = make("div", "frame", picture);
  const zoom = link("Show at full size", () => {
    zoom.textContent = frame.classList.toggle("full-size") ? "Fit to the page" : "Show at full size";
  });
  const lines = picture.querySelectorAll(":scope > path");
  const legend = make("figcaption", "quiet", caption(method, graph, hasScores), " ", zoom);
  area.replaceChildren(legend, frame, linkList(graph, lines));
}

/** @type {(method: string, graph: Graph, hasScores: boolean) => string} */
function caption(method, { ranked_vertices: ranked }, hasScores) {
  const source =
    ranked === null
      ? `Paths in WordNet between the meanings. They are an illustration: ${method} did not follow them.`
      : `A part of the graph of ${ranked} meanings that ${method} ranked; a number in brackets is a meaning’s rank score.`;
  const scores = hasScores ? " A number on a line from a word is that meaning’s score, from 0 to 1." : "";
  return `${source}${scores} A box opens the dictionary.`;
}

/**
 * A row for each link between meanings. Pointing at one, or reaching it with Tab, lights its line.
 * @type {(graph: Graph, lines: NodeListOf<Element>) => HTMLElement | string}
 */
function linkList({ vertices, edges }, lines) {
  const isWeighted = edges.some(({ relation, weight }) => relation !== "sense" && weight !== 1);
  const rows = edges.flatMap(({ from, to, relation, weight }, place) => {
    if (relation === "sense") return [];
    const kind = make("span", "quiet", relationToOne(relation));
    const strength = weight === null || !isWeighted ? "" : make("span", "quiet", `, weight ${Number(weight.toPrecision(3))}`);
    const row = make("li", "", vertices[from].label, " ", kind, " ", vertices[to].label, strength);
    row.tabIndex = 0;
    row.onpointerenter = row.onfocus = () => lines[place].classList.add("lit");
    row.onpointerleave = row.onblur = () => lines[place].classList.remove("lit");
    return [row];
  });
  return rows.length ? make("ul", "", ...rows) : "";
}

/** @param {Event} event */
function followVertex(event) {
  const id = event.target instanceof Element && event.target.closest("[data-synset]")?.getAttribute("data-synset");
  if (!id) return;
  // Otherwise the same press of Enter submits the dictionary's form.
  event.preventDefault();
  lookUp(id);
}

area.onclick = followVertex;
area.onkeydown = (event) => {
  if (event.key === "Enter") followVertex(event);
};
