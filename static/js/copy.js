// The Copy button beside a link.
import { words } from "./words/formats.js";

addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.matches("[data-copy]"))) return;
  target
    .closest(".link-box")
    ?.querySelector(/** @type {"input"} */ ("input, textarea"))
    ?.select();
  // Plain http has no other way to the clipboard.
  target.textContent = words(document.execCommand("copy") ? "copy.copied" : "copy.selected");
});
