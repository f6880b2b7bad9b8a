// The Copy button beside a link.
import { within } from "./dom.js";
import { words } from "./words/formats.js";

addEventListener("click", ({ target }) => {
  const button = within(target, "[data-copy]");
  if (!button) return;
  const field = /** @type {"input"} */ ("input, textarea");
  button.closest(".link-box")?.querySelector(field)?.select();
  // Plain http has no other way to the clipboard.
  button.textContent = words(document.execCommand("copy") ? "copy.copied" : "copy.selected");
});
