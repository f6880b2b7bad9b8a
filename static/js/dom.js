// Small helpers for finding and drawing.

/** @param {string} id */
export const $ = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * An element that the page is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function one(selector, kind, within = document) {
  const element = within.querySelector(selector);
  if (element instanceof kind) return element;
  throw new TypeError(`${selector} is not a ${kind.name} on this page`);
}

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} [within]
 * @returns {T[]}
 */
export function all(selector, kind, within = document) {
  return [...within.querySelectorAll(selector)].flatMap((element) => (element instanceof kind ? [element] : []));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @typedef {Record<string, Node | string | boolean | (Node | string)[] | undefined>} Values */

/**
 * A copy of one of the page's <template>s, with each value added to the element that has its name as `data-fill`.
 * An element is left out if its `data-if` names a value that is empty or false.
 * @type {(name: string, values?: Values) => DocumentFragment}
 */
export function stampAll(name, values = {}) {
  const copy = document.importNode(one(`template[data-name="${name}"]`, HTMLTemplateElement).content, true);
  for (const part of copy.querySelectorAll("[data-if]")) if (!values[`${part.getAttribute("data-if")}`]) part.remove();
  for (const part of all("[data-fill]", HTMLElement, copy)) {
    part.append(...[values[part.dataset.fill ?? ""] ?? []].flat().filter((value) => typeof value !== "boolean"));
  }
  return copy;
}

/**
 * The same, of a template that is one element.
 * @type {(name: string, values?: Values) => HTMLElement}
 */
export const stamp = (name, values) => one("*", HTMLElement, stampAll(name, values));

/**
 * What finds the elements that a template marks with `data-part`.
 * @type {(page: ParentNode) => (name: string) => HTMLElement}
 */
export const partsOf = (page) => (name) => one(`[data-part="${name}"]`, HTMLElement, page);

/** @type {(sentences: string[]) => HTMLElement[]} */
export const items = (sentences) => sentences.map((words) => stamp("item", { words }));

/** @type {(sentences: string[]) => HTMLElement[]} */
export const callouts = (sentences) => sentences.map((words) => stamp("callout", { words }));

/** @type {(name: string, text: string, type: string) => void} */
export function download(name, text, type) {
  make("a", { href: URL.createObjectURL(new Blob([text], { type })), download: name }).click();
}

/**
 * Touch only what differs: it is quicker, and a screen reader announces every change.
 * @param {Element} element
 * @param {Record<string, string | number | boolean>} properties A name with a hyphen is an attribute's.
 */
export function set(element, properties) {
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-")) {
      if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
    } else if (name === "textContent" && element.firstChild) {
      if (element.firstChild.nodeValue !== value) element.firstChild.nodeValue = `${value}`;
    } else if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
  }
}

/**
 * @param {string} id
 * @param {string} textContent
 */
export const show = (id, textContent) => set($(id), { textContent });

/**
 * Replacing them with their like would lose the focus, or a tap that is on its way, and be read out again.
 * @type {(parent: Element, children: Element[]) => void}
 */
export function replaceIfChanged(parent, children) {
  const same = children.every((child, index) => child.isEqualNode(parent.children[index] ?? null));
  if (!same || children.length !== parent.children.length) parent.replaceChildren(...children);
}

/** @type {(target: EventTarget | null, selector: string) => HTMLElement | null} */
export const within = (target, selector) => (target instanceof Element ? target.closest(selector) : null);

/**
 * Keep the screen on while that is `wanted`. Only a secure context can, and the lock lapses whenever the page is
 * hidden. Call the answer when what is wanted may have changed.
 * @param {() => unknown} [wanted]
 */
export function stayAwake(wanted = () => true) {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let held;
  function renew() {
    held?.then((lock) => lock?.release());
    held = wanted() && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  }
  document.addEventListener("visibilitychange", renew);
  renew();
  return renew;
}
