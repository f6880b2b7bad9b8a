// A link for another phone, with its QR code.
import "../copy.js";
import { one, set, stamp } from "../dom.js";
import { qrCode } from "../qr.js";

const QUIET_ZONE = 3;

/** @type {(url: string, words: string) => HTMLElement} */
export function linkBox(url, words) {
  const rows = qrCode(url);
  const box = stamp("link box", { words, qr: rows.length > 0 });
  const size = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  box.querySelector("svg")?.setAttribute("viewBox", `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`);
  box.querySelector("path")?.setAttribute("d", squares.join(""));
  set(one("a", HTMLElement, box), { href: url });
  set(one("input", HTMLElement, box), { value: url });
  return box;
}
