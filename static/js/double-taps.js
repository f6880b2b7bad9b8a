// The second half of a double tap must not act on whatever has taken the first button's place, even on a new page.
import { read, write } from "./storage/web-storage.js";

export const DOUBLE_TAP_MS = 400;
const NEARBY = 24;
const CONTROLS = "button, a, summary, label, input, select";

/** @typedef {{ at: number, x: number, y: number, control?: Element }} Tap */

/** @type {Tap | null} */
let last = JSON.parse(read("last tap", "sessionStorage") ?? "null");

/**
 * Whether this tap comes just after another in the same place, whose control is no longer there.
 * @param {Element} control
 * @param {{ clientX: number, clientY: number }} point
 */
export function fallsThrough(control, { clientX: x, clientY: y }) {
  const at = Date.now();
  if (last && last.control !== control && at - last.at < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < NEARBY) {
    if (!last.control?.contains(document.elementFromPoint(last.x, last.y))) return true;
  }
  last = { at, x, y, control };
  return false;
}

addEventListener(
  "click",
  (event) => {
    // A click with no detail came from the keyboard or a screen reader.
    if (!event.detail || !(event.target instanceof Element)) return;
    if (!fallsThrough(event.target.closest(CONTROLS) ?? event.target, event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  { capture: true },
);

// Typing in between means that it is no double tap.
for (const type of ["input", "keydown"]) {
  addEventListener(type, () => {
    last = null;
  });
}

addEventListener("pagehide", () => {
  write("last tap", last?.control ? JSON.stringify({ at: last.at, x: last.x, y: last.y }) : null, "sessionStorage");
});
