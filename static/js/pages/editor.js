// The rules editor: the variant switches set the fields below them, and the server draws the result.

const form = document.getElementById("editor");
const result = document.getElementById("result");
const switches = [...form.querySelectorAll("[data-option]")];
let latest;
let soon;

function showSwitches() {
  for (const box of switches) {
    box.checked = form.elements[box.dataset.option].value.replace(/[\s,.]/g, "") === box.dataset.on;
  }
}

/** The result lists what is wrong; put each message beside its field too, in place of the help. */
function showProblems() {
  for (const field of form.querySelectorAll(".option :is(input, select)")) {
    const note = document.getElementById(`${field.name}-note`);
    const problem = result.querySelector(`[data-field="${field.name}"]`)?.dataset.message;
    note.textContent = problem ?? field.dataset.help;
    note.className = problem ? "error" : "hint";
    if (problem) field.setAttribute("aria-invalid", "true");
    else field.removeAttribute("aria-invalid");
  }
}

async function showResult() {
  const query = new URLSearchParams(new FormData(form));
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

form.addEventListener("input", ({ target }) => {
  const { option, on, off } = target.dataset;
  if (option) form.elements[option].value = target.checked ? on : off;
  showSwitches();
  clearTimeout(soon);
  soon = setTimeout(showResult, target.type === "text" ? 300 : 0);
});

// Enter would otherwise press Save from any field.
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches(".option input")) event.preventDefault();
});

showSwitches();
