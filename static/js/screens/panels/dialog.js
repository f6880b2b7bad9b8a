// Panels open over the screen, so that a turn is never disturbed.
import { $, one, partsOf, stamp, stampAll } from "../../dom.js";

/** @typedef {ReturnType<typeof openDialog>} Opened */

export const dialog = one("#panel", HTMLDialogElement);

/**
 * Show a copy of the <template> of this name. The browser gives the focus back when it closes.
 * @param {string} name
 * @param {import("../../dom.js").Values} [values]
 */
export function openDialog(name, values) {
  const { title = "" } = one(`template[data-name="${name}"]`, HTMLTemplateElement).dataset;
  const page = stamp("panel", { title, content: stampAll(name, values) });
  $("panel-page").replaceChildren(page);
  dialog.close();
  dialog.showModal();
  dialog.scrollTop = 0;
  return { page, part: partsOf(page) };
}

/** @type {(place: Element, message: string) => void} */
export function refuse(place, message) {
  dialog.querySelector(".error")?.remove();
  const note = stamp("refusal", { why: message });
  // A form's field named "after" hides its method of that name.
  place.insertAdjacentElement("afterend", note);
  note.scrollIntoView({ block: "nearest" });
}

dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
