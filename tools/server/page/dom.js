// Finding and making elements. Text from the user or the wordnet enters the page only as text nodes, or in the
// server's escaped SVG.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(name, className, ...children) {
  const element = document.createElement(name);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * A button that looks like a link.
 * @param {string} label
 * @param {() => void} follow
 */
export function link(label, follow) {
  const button = make("button", "link", label);
  button.type = "button";
  button.onclick = follow;
  return button;
}
