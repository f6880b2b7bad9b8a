// The sheet, the rules and the rest open over the scoring screen, so the turn is never disturbed.
import { $, make } from "./dom.js";
import { showSwitch } from "./sounds.js";

const dialog = $("panel");
let styled;

export function showPanel(title, ...content) {
  dialog.lastChild.replaceChildren(make("h2", { id: "panel-title" }, title), ...content);
  dialog.close();
  dialog.showModal();
}

export const closePanel = () => dialog.close();
export const panelOpen = () => dialog.open;

export async function openPanel(url) {
  try {
    styled ??= new Promise((onload, onerror) => {
      const href = new URL("../css/pages.css", import.meta.url);
      document.head.append(make("link", { rel: "stylesheet", href, onload, onerror }));
    });
    const [response] = await Promise.all([fetch(`${url}?panel=1`), styled]);
    dialog.lastChild.innerHTML = await response.text();
    dialog.close();
    // A QR code can stay up for the table to scan while the keys below it go on working.
    if (url.endsWith("/share") && matchMedia("(max-width: 33em) and (min-height: 35em)").matches) dialog.show();
    else dialog.showModal();
    dialog.scrollTop = 0;
    showSwitch();
  } catch {
    styled = undefined;
    showPanel("No connection", make("p", {}, "Scorekeeper cannot be reached just now. The turn in play is safe."));
  }
}

addEventListener("keydown", (event) => event.key === "Escape" && closePanel());
dialog.addEventListener("click", (event) => event.target === dialog && closePanel());
