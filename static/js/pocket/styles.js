// Stylesheets that the keys can do without, fetched when something first needs them.
import { make } from "../dom.js";

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/** @param {string} name */
function load(name) {
  const href = new URL(`../../css/${name}.css`, import.meta.url).href;
  return new Promise((done) =>
    document.head.append(make("link", { rel: "stylesheet", href, onload: done, onerror: done })),
  );
}

/** @type {(...names: string[]) => Promise<unknown>} */
export const styled = (...names) =>
  Promise.all(names.map((name) => loading.get(name) ?? loading.set(name, load(name)).get(name)));
