// Following places in the text as the user types.

/** @typedef {{start: number, end: number}} Span */
/**
 * A span of the old text that was replaced, and how much longer the text became.
 * @typedef {Span & {growth: number}} Edit
 */

/**
 * The one replacement that makes `after` of `before`. Where letters repeat, it is the one that ends at the caret.
 * @param {string} before
 * @param {string} after
 * @param {number} caret
 * @returns {Edit}
 */
export function findEdit(before, after, caret) {
  const shorter = Math.min(before.length, after.length);
    let kept = 0;
  /** @type {(most: number) => void} */
  const keepEnd = (most) => {
    while (kept < most && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  };
  keepEnd(Math.min(shorter, after.length - caret));
  let start = 0;
  while (start < shorter - kept && before[start] === after[start]) start++;
  // What is pasted over a selection may end as the selection did.
  keepEnd(shorter - start);
return { start, end: before.length - kept, growth: after.length - before.length };
}

/**
 * Where a span is after an edit, or null if the edit changed what it holds.
 * @param {Span | null} span
 * @param {Edit} edit
 */
export function moved(span, edit) {
  if (span && span.start >= edit.end) return { start: span.start + edit.growth, end: span.end + edit.growth };
  return span && span.end <= edit.start ? span : null;
}
