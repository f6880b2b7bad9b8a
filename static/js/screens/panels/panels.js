// The sheet, the rules and the rest open over the scoring screen, so the turn is never disturbed.
/** @import { LocalGame } from "../../storage/local-game.js" */
import { $, all, one, stamp, within } from "../../dom.js";
import { addressOf } from "../scoring/needs-computer.js";
import { server } from "../../sync/server.js";
import { choose } from "./choose.js";
import { more } from "./more.js";
import { reopen } from "./reopen.js";
import { exportFile, keeps, printSheet, rules, share, sheet, turns } from "./views.js";

/**
 * @typedef {object} Asked
 * @property {LocalGame} local
 * @property {() => void} changed To be called once the game has been changed.
 * @property {string} value That of the button that was tapped.
 * @property {string} best The dice of the coach's keep.
 * @property {string} chancesNote
 */
/**
 * @typedef {object} Opened
 * @property {HTMLElement} page
 * @property {(name: string) => HTMLElement} part
 * @property {() => void} close
 * @property {(value: string) => void} redraw
 */
/** @typedef {Asked & Opened} Panel */

/** @type {Record<string, (panel: Panel) => unknown>} */
const FILLERS = { choose, keeps, more, reopen, rules, share, sheet, turns };
const dialog = one("#panel", HTMLDialogElement);
/** @type {LocalGame | undefined} */
let shown;

/** @type {(wanted: string, asked: Asked) => Promise<void>} */
export async function showPanel(wanted, asked) {
  shown = asked.local;
  if (wanted === "print") return printSheet(shown);
  // Nothing else may change the game while there is a choice to make about it.
  const name = shown.needsAChoice && ["more", "reopen"].includes(wanted) ? "choose" : wanted;
  const template = one(`template[data-name="${name}"]`, HTMLTemplateElement);
  const page = stamp("panel", { title: template.dataset.title ?? "", content: template.content.cloneNode(true) });
  if (!server.exists) for (const each of all("[data-computer]", HTMLElement, page)) each.hidden = true;
  $("panel-page").replaceChildren(page);
  dialog.close();
  dialog.showModal();
  dialog.scrollTop = 0;
  /** @param {string} part */
  const part = (part) => one(`[data-part="${part}"]`, HTMLElement, page);
  /** @param {string} value */
  const redraw = (value) => showPanel(wanted, { ...asked, value });
  const filling = FILLERS[name]({ ...asked, page, part, redraw, close: () => dialog.close() });
  for (const link of all("[data-needs]", HTMLAnchorElement, page))
    link.href = addressOf(shown, link.dataset.needs ?? "");
  await filling;
}

dialog.addEventListener("click", ({ target }) => {
  if (target === dialog) dialog.close();
  if (shown && within(target, "[data-export]")) exportFile(shown);
  if (shown && within(target, "[data-print]")) printSheet(shown);
});
