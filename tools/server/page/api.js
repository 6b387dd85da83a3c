// Asking the server.

/** @typedef {{start: number, end: number, text: string, synset: string, definition: string}} Word */
/** @typedef {{sense: string, synset: string, definition: string, score: number}} Candidate */
/** @typedef {{text: string, sense: string, effect: number}} Influence */
/** @typedef {{from: number, to: number, relation: string, weight: number | null}} Edge */
/** @typedef {{ranked_vertices: number | null, vertices: {label: string}[], edges: Edge[]}} Graph */
/** @typedef {{candidates: Candidate[], influences: Influence[]}} Reasons */
/** @typedef {{words: Reasons[], graphs: Graph[]}} Explanation */
/** @typedef {{methods: string[], method: string, timeout: number}} Health */

const HEALTH_PATIENCE_MS = 5000;
const RETRY_PAUSE_MS = 2000;
/** How much longer than the server's own time-out the page waits. */
const GRACE_MS = 3000;

let patienceMs = HEALTH_PATIENCE_MS;

/** The server gave no answer, so the same request may succeed later. */
export class Unreachable extends Error {}

/** The server answered with an error. */
export class Refusal extends Error {
  /** @param {{error: string, suggestions?: string[]}} answer */
  constructor({ error, suggestions = [] }) {
    super(error);
    this.suggestions = suggestions;
  }
}

/**
 * The answer's text. A request without a body is a GET.
 * @param {string} path
 * @param {object | null} body
 * @param {AbortSignal | null} signal
 */
export async function askText(path, body, signal, patience = patienceMs) {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), patience);
  const signals = AbortSignal.any(signal ? [signal, late.signal] : [late.signal]);
  let response, text;
  try {
    response = await fetch(path, { method: body ? "POST" : "GET", body: body && JSON.stringify(body), signal: signals });
    text = await response.text();
  } catch {
    signal?.throwIfAborted();
    const problem = late.signal.aborted ? "takes too long to answer" : "does not answer";
    throw new Unreachable(`The server ${problem}. Is wsd-query serve still running?`);
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return text;
  // A proxy's errors are not JSON.
  if (response.headers.get("content-type") === "application/json") throw new Refusal(JSON.parse(text));
  throw new Unreachable(`The server cannot be reached (status ${response.status}).`);
}

/** @type {(path: string, body: object, signal: AbortSignal) => Promise<any>} */
export const ask = async (path, body, signal) => JSON.parse(await askText(path, body, signal));

/** @returns {Promise<Health>} */
export async function askHealth() {
  /** @type {Health} */
  const health = JSON.parse(await askText("health", null, null, HEALTH_PATIENCE_MS));
  patienceMs = 1000 * health.timeout + GRACE_MS;
  return health;
}

/**
 * Waits until the server answers again, or until nobody cares.
 * @param {AbortSignal} signal
 */
export async function serverIsBack(signal) {
  while (!signal.aborted) {
    await new Promise((resume) => setTimeout(resume, RETRY_PAUSE_MS));
    if (await askHealth().catch(() => null)) return;
  }
}
