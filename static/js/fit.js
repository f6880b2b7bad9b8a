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
