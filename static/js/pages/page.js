// Small comforts for every page.

const invalid = document.querySelector("[aria-invalid]");
if (invalid instanceof HTMLElement) invalid.focus();

// A double tap on Start game or Rematch would make two games.
let sent = -Infinity;
addEventListener("submit", (event) => {
  if (!(event.target instanceof HTMLFormElement) || event.target.method !== "post") return;
  if (event.timeStamp - sent < 1000) event.preventDefault();
  else sent = event.timeStamp;
});

addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement) || target.id !== "rules") return;
  document.getElementById("rules-summary")?.replaceChildren(target.selectedOptions[0].dataset.summary ?? "");
});

addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.matches("[data-back]")) history.back();
  if (!target.matches("[data-copy]")) return;
  target.closest(".link-box")?.querySelector("input")?.select();
  // Plain http has no other way to the clipboard.
  target.textContent = document.execCommand("copy") ? "Copied" : "Selected";
});
