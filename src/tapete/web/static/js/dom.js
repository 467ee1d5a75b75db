// Screens are built whole, and then patched into the page. An element that stays is kept, so
// that neither focus nor a tap under way is lost. Text only ever becomes text nodes.

/**
 * @typedef {Node | string | number | null | undefined | false} Leaf
 * @typedef {Leaf | Leaf[] | Leaf[][]} Child
 */

const HANDLERS = /** @type {const} */ (["onclick", "onchange", "oninput", "onsubmit"]);
const FIELDS = "input, select"; // Their values are not in their attributes.

/**
 * `tag` may carry classes, as in `button.btn.primary`. Among the `props`, `key` identifies an
 * element among its siblings, `classes` switches classes on and `vars` sets custom properties.
 * @param {string} tag
 * @param {Record<string, any>} [props]
 * @param {Child[]} children
 */
export function h(tag, props = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name || "div");
  if (classes.length) element.className = classes.filter(Boolean).join(" ");
  for (const [prop, value] of Object.entries(props)) {
    if (value === undefined || value === null) continue;
    if (prop === "classes") {
      for (const each in value) if (value[each]) element.classList.add(each);
    } else if (prop === "vars") {
      for (const each in value) element.style.setProperty(`--${each}`, String(value[each]));
    } else if (prop.startsWith("on")) {
      Object.assign(element, { [prop]: value });
    } else if (value !== false || prop.startsWith("aria-")) {
      element.setAttribute(prop === "key" ? "data-key" : prop, String(value));
    }
  }
  for (const child of children.flat(2)) {
    if (child || child === 0) element.append(typeof child === "number" ? String(child) : child);
  }
  return element;
}

/**
 * An SVG picture of a symbol in the page's sprite.
 * @param {string} symbol
 * @param {string} [className]
 */
export function picture(symbol, className = "art") {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const use = document.createElementNS("http://www.w3.org/2000/svg", "use");
  use.setAttribute("href", `#${symbol}`);
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

/** @param {string} name */
export function icon(name) {
  return picture(`icon-${name}`, "icon");
}

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function find(selector) {
  const element = document.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * Make the children of `parent` like `wanted`.
 * @param {Element} parent
 * @param {Node[]} wanted
 */
export function patch(parent, wanted) {
  const spare = [...parent.childNodes];
  const identities = spare.map(identity);
  const nodes = wanted.map((node) => {
    const at = identities.indexOf(identity(node));
    if (at < 0) return node;
    identities.splice(at, 1);
    return update(spare.splice(at, 1)[0], node);
  });
  for (const old of spare) old.remove();
  nodes.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return "";
  return `${node.nodeName} ${node.getAttribute("data-key") ?? node.classList[0]}`;
}

/**
 * @param {Node} old
 * @param {Node} node
 */
function update(old, node) {
  if (!(old instanceof Element && node instanceof Element)) {
    if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
    return old;
  }
  // A tap changes little, and the browser finds what has not changed much faster than we can.
  if (old.isEqualNode(node) && !old.matches(FIELDS) && !old.querySelector(FIELDS)) {
    renewAllHandlers(old, node);
    return old;
  }
  for (const name of old.getAttributeNames()) {
    if (!node.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const name of node.getAttributeNames()) {
    const value = node.getAttribute(name) ?? "";
    if (old.getAttribute(name) === value) continue;
    // The content security policy refuses a style attribute, but not the style property.
    if (name === "style" && old instanceof HTMLElement) old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  renewHandlers(old, node);
  if (old instanceof HTMLInputElement && old.type === "range") old.value = old.defaultValue;
  const chosen = node instanceof HTMLSelectElement ? node.value : "";
  patch(old, [...node.childNodes]);
  if (old instanceof HTMLSelectElement && old.value !== chosen) old.value = chosen;
  return old;
}

/**
 * @param {Element} old
 * @param {Element} node
 */
function renewHandlers(old, node) {
  if (!(old instanceof HTMLElement && node instanceof HTMLElement)) return;
  for (const handler of HANDLERS) {
    if (old[handler] !== node[handler]) Object.assign(old, { [handler]: node[handler] });
  }
}

/**
 * @param {Element} old
 * @param {Element} node Equal to it.
 */
function renewAllHandlers(old, node) {
  renewHandlers(old, node);
  const inside = node.querySelectorAll("*");
  old.querySelectorAll("*").forEach((each, at) => {
    renewHandlers(each, inside[at]);
  });
}
