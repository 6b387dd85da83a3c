// What outlives a reload. The tab keeps the text, and the address keeps the choices, so that it can be shared.

/**
 * @param {string} name
 * @returns {any}
 */
export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(name) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(name: string, value: unknown) => void} */
export function remember(name, value) {
  try {
    sessionStorage.setItem(name, JSON.stringify(value));
  } catch {
    // The browser may forbid storage. The page works without it.
  }
}

/** @type {(name: string) => string | null} */
export const fromAddress = (name) => new URL(location.href).searchParams.get(name);

/**
 * The page's address with some parameters changed. An empty one is left out.
 * @param {Record<string, string>} changes
 */
export function addressWith(changes) {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  return address;
}
