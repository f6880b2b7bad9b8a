// Text that the browser stores by name. Its storage may be full or blocked, and play goes on without it.

/** @typedef {"localStorage" | "sessionStorage"} Where The second is this tab's own. */

/** @type {(key: string, where?: Where) => string | null} */
export function read(key, where = "localStorage") {
  try {
    return window[where].getItem(key);
  } catch {
    return null;
  }
}

/**
 * False if it could not be stored. A value of null removes the key.
 * @type {(key: string, value: string | null, where?: Where) => boolean}
 */
export function write(key, value, where = "localStorage") {
  try {
    if (value === null) window[where].removeItem(key);
    else window[where].setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} prefix */
export function keys(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}
