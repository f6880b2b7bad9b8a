// The rules editor: the variant switches set the fields below them, and the server draws the result.
import { $, all, one } from "../dom.js";

const form = one("#editor", HTMLFormElement);
const result = $("result");
const switches = all("[data-option]", HTMLInputElement, form);
const options = [...all(".option input", HTMLInputElement, form), ...all(".option select", HTMLSelectElement, form)];
/** @type {URLSearchParams | undefined} */
let latest;
let soon = 0;

/** @param {HTMLInputElement} box */
const optionOf = (box) => options.find((field) => field.name === box.dataset.option);

function showSwitches() {
  for (const box of switches) box.checked = optionOf(box)?.value.replace(/[\s,.]/g, "") === box.dataset.on;
}

/** The result lists what is wrong; put each message beside its field too, in place of the help. */
function showProblems() {
  for (const field of options) {
    const note = $(`${field.name}-note`);
    const problem = result.querySelector(`[data-field="${field.name}"]`)?.getAttribute("data-message");
    note.textContent = problem ?? field.dataset.help ?? "";
    note.className = problem ? "error" : "hint";
    if (problem) field.setAttribute("aria-invalid", "true");
    else field.removeAttribute("aria-invalid");
  }
}

async function showResult() {
  const query = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, `${value}`]));
  query.delete("csrf_token");
  latest = query;
  const html = await fetch(`${form.dataset.chart}?${query}`).then(
    (response) => response.text(),
    () => "<p class='callout bad'>No connection to Scorekeeper, so the chart cannot be drawn.</p>",
  );
  if (latest !== query) return;
  result.innerHTML = html;
  showProblems();
}

for (const box of switches) {
  box.addEventListener("input", () => {
    const field = optionOf(box);
    if (field) field.value = (box.checked ? box.dataset.on : box.dataset.off) ?? "";
  });
}

form.addEventListener("input", ({ target }) => {
  const typing = target instanceof HTMLInputElement && target.type === "text";
  showSwitches();
  clearTimeout(soon);
  soon = setTimeout(showResult, typing ? 300 : 0);
});

// Enter would otherwise press Save from any field.
for (const field of all(".option input", HTMLInputElement, form)) {
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter") event.preventDefault();
  });
}

showSwitches();
