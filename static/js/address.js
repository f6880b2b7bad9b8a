// The app is one page, and what follows the # says what it shows: "#check?dice=115", "#game/ID", or nothing for Home.
import { ROOT, server } from "./sync/server.js";

/** @typedef {Record<string, string | undefined>} Query */

/** A full stop that came along with a pasted link is no part of it. */
export function asked(hash = location.hash) {
  const [, path = "", query = ""] = hash.match(/^#([\w/-]*)[^?]*\??(.*?)\.?$/) ?? [];
  return { path, query: /** @type {Query} */ (Object.fromEntries(new URLSearchParams(query))) };
}

/** @type {(path: string, query?: Query) => string} */
export function address(path, query = {}) {
  const given = new URLSearchParams(Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : [])));
  return `#${path}${`${given}` && `?${given}`}`.replace(/\.$/, "%2E");
}

/**
 * For another phone. An address on the computer itself would lead nowhere from there.
 * @type {(path: string, query: Query) => string}
 */
export const linkTo = (path, query) => (server.origin ? `${server.origin}/` : ROOT.href) + address(path, query);

/**
 * So that Back and a reload bring back what is on the screen.
 * @type {(hash: string, state?: object) => void}
 */
export function keepInAddress(hash, state = {}) {
  try {
    history.replaceState({ ...history.state, ...state }, "", location.pathname + hash);
  } catch {
    // Safari refuses more than a hundred of these in half a minute. The next one makes up for it.
  }
}
