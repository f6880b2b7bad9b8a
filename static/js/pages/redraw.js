// Make part of a page match the server's new drawing of it, without disturbing the field in use.
// Whatever may come and go between drawings has an id.

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

/**
 * @param {unknown} node
 * @returns {node is Field}
 */
export const isField = (node) =>
  node instanceof HTMLInputElement || node instanceof HTMLSelectElement || node instanceof HTMLTextAreaElement;

/** @param {Field} field */
export const stateOf = (field) =>
  ["checkbox", "radio"].includes(field.type) ? Reflect.get(field, "checked") : field.value;

/** @param {Node} node */
const idOf = (node) => (node instanceof Element ? node.id : "");

/**
 * @param {Element} old
 * @param {Element} drawn
 * @param {(field: Field) => boolean} touched Whether a field has been changed since the drawing was asked for.
 */
export function redraw(old, drawn, touched) {
  const state = isField(old) && isField(drawn) ? stateOf(touched(old) ? old : drawn) : undefined;
  copyAttributes(old, drawn);
  redrawChildren(old, drawn, touched);
  if (isField(old) && stateOf(old) !== state) Reflect.set(old, typeof state === "boolean" ? "checked" : "value", state);
}

/**
 * @param {Element} old
 * @param {Element} drawn
 */
function copyAttributes(old, drawn) {
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !drawn.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of drawn.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/**
 * Nothing that stays is moved, since moving a field would put the keyboard away.
 * @param {Element} old
 * @param {Element} drawn
 * @param {(field: Field) => boolean} touched
 */
function redrawChildren(old, drawn, touched) {
  const wanted = [...drawn.childNodes];
  const ids = new Set(wanted.map(idOf));
  let unused = [...old.childNodes];
  for (const node of unused) if (idOf(node) && !ids.has(idOf(node))) node.remove();
  unused = unused.filter((node) => node.parentNode);
  for (const node of wanted) {
    const alike = (/** @type {Node} */ each) => each.nodeName === node.nodeName && idOf(each) === idOf(node);
    const place = idOf(node) ? unused.findIndex(alike) : unused.slice(0, 1).findIndex(alike);
    if (place < 0) {
      old.insertBefore(node, unused[0] ?? null);
      continue;
    }
    for (const skipped of unused.splice(0, place)) skipped.remove();
    const kept = unused.shift();
    if (kept instanceof Element && node instanceof Element) redraw(kept, node, touched);
    else if (kept && kept.nodeValue !== node.nodeValue) kept.nodeValue = node.nodeValue;
  }
  for (const node of unused) node.remove();
}
