// Small comforts for every page.
import "../copy.js";
import "../home-screen.js";
import "../language-switch.js";

const invalid = document.querySelector("[aria-invalid]");
if (invalid instanceof HTMLElement) invalid.focus();

// A double tap on Start game or Rematch would make two games.
let sent = -Infinity;
addEventListener("submit", (event) => {
  if (!(event.target instanceof HTMLFormElement) || event.target.method !== "post" || event.defaultPrevented) return;
  if (event.timeStamp - sent < 1000) event.preventDefault();
  else sent = event.timeStamp;
});

const rules = document.querySelector("select#rules");
const picker = document.querySelector("form[data-picker]");

/** What a picker's page says is about the rules that it was drawn for, so it is out of sight under any others. */
function describeRules() {
  if (!(rules instanceof HTMLSelectElement)) return;
  const [chosen] = rules.selectedOptions;
  document.getElementById("rules-summary")?.replaceChildren(chosen.dataset.summary ?? "");
  picker?.classList.toggle("changing", !chosen.defaultSelected);
}

addEventListener("change", ({ target }) => {
  if (target !== rules) return;
  describeRules();
  if (picker instanceof HTMLFormElement) picker.submit();
});

// On Back, a browser may show the page just as it was left, and restores or resets its fields without a word.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && document.querySelector("[data-live]")) {
    // Reloading a refused form would send it again.
    if (document.querySelector(".error, [role=alert]")) location.replace(location.pathname + location.search);
    else location.reload();
  }
  setTimeout(() => {
    if (picker instanceof HTMLFormElement && persisted) picker.reset();
    describeRules();
  });
});

addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.matches("[data-back]")) history.back();
});
