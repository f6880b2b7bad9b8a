// Sheets for the browser to print. They stand in a shadow root, where only the PDFs' own styles reach them.
import { $, one, stampAll } from "../dom.js";

/**
 * Put these sheets in `host`, in place of any that it had. The answer is the element that holds them.
 * @type {(host: HTMLElement, sheets: Node[]) => HTMLElement}
 */
export function onPaper(host, sheets) {
  if (!host.shadowRoot) host.attachShadow({ mode: "open" }).append(stampAll("paper"));
  const pages = one(".pages", HTMLElement, host.shadowRoot ?? host);
  pages.replaceChildren(...sheets);
  return pages;
}

/**
 * What a printer is given, for as long as a Print button is on show.
 * @param {Node[]} sheets
 */
export const toPrint = (sheets) => onPaper($("printed"), sheets);
