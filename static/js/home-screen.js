// The app as an icon on a phone's home screen.
import { words } from "./words/formats.js";

/** How to put it there. Nothing if that is where it was opened from. */
export function iconAdvice() {
  if (!matchMedia("(display-mode: browser)").matches) return "";
  return words("standalone" in navigator ? "icon.safari" : "icon.other");
}

/** @param {string} address */
function printable(address) {
  const url = new URL(address);
  url.pathname = url.pathname.replace(/\/(blank|sheet|cards|results)\.pdf$/, "/$1.html");
  return url.href;
}

// Opened from an iPhone's home screen, the app has no Back button, and a PDF would fill it with no way out.
// There, whatever leads to a sheet's PDF leads to its printable page, which has Back, Print and Save as PDF.
if ("standalone" in navigator && navigator.standalone) {
  addEventListener("submit", ({ target }) => {
    if (!(target instanceof HTMLFormElement) || !target.getAttribute("action")?.endsWith(".pdf")) return;
    target.action = printable(target.action);
  });
  addEventListener("click", ({ target }) => {
    const link = target instanceof Element && target.closest("a[href*='.pdf']");
    if (link instanceof HTMLAnchorElement) link.href = printable(link.href);
  });
}
