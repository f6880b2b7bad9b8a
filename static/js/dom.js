// Small helpers for drawing.

export const $ = (id) => document.getElementById(id);
const numbers = new Intl.NumberFormat("en-US");
export const figure = (points) => numbers.format(points).replace("-", "−");

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Touch only what differs: it is quicker, and a screen reader announces every change. */
export function set(element, properties) {
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-")) {
      if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, value);
    } else if (name === "textContent" && element.firstChild) {
      if (element.firstChild.data !== value) element.firstChild.data = value;
    } else if (element[name] !== value) element[name] = value;
  }
}

export const say = (id, textContent) => set($(id), { textContent });
