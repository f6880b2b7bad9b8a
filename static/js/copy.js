// The Copy button beside a link.

addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.matches("[data-copy]"))) return;
  target
    .closest(".link-box")
    ?.querySelector(/** @type {"input"} */ ("input, textarea"))
    ?.select();
  // Plain http has no other way to the clipboard.
  target.textContent = document.execCommand("copy") ? "Copied" : "Selected";
});
