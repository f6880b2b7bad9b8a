/**
 * Shrink each sheet in `pages` to its width. The sheets keep their size in millimetres, so nothing wraps differently.
 * @param {HTMLElement} pages
 */
export function fit(pages) {
  pages.classList.add("fitted");
  for (const sheet of pages.querySelectorAll("section")) {
    const scale = Math.min(pages.clientWidth / sheet.offsetWidth, 1);
    sheet.style.setProperty("--scale", String(scale));
    sheet.style.setProperty("--saved", `${sheet.offsetHeight * (1 - scale)}px`);
  }
}

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
const RULED_AT = 14;
ruler.font = `900 ${RULED_AT}px system-ui, sans-serif`;

/**
 * Tell a key's styles how many ems its longest word takes, so that they can shrink it to fit. This forces no layout.
 * @param {HTMLElement} label
 */
export function measureWords(label) {
  const widths = (label.textContent ?? "").split(" ").map((word) => ruler.measureText(word).width);
  label.style.setProperty("--ems", (Math.max(...widths) / RULED_AT).toFixed(1));
}
