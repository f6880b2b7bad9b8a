// The new game form: one field after another, regulars in one tap, and who starts.

const MAX_PLAYERS = 12;
const form = document.getElementById("new-game");
const list = document.getElementById("players");
const regulars = [...form.querySelectorAll(".chips button")];
const fields = () => [...list.querySelectorAll("input")];
const SHOWN_RULES = ["target", "opening", "farkle_penalty"];

function addField() {
  const seat = fields().length + 1;
  const row = list.lastElementChild.cloneNode(true);
  const input = row.querySelector("input");
  row.querySelector("p")?.remove();
  for (const name of ["aria-invalid", "aria-describedby"]) input.removeAttribute(name);
  Object.assign(input, { id: `player${seat}`, name: `player${seat}`, value: "" });
  Object.assign(row.querySelector("label"), { htmlFor: input.id, textContent: `Player ${seat}` });
  list.append(row);
}

function update() {
  if (fields().at(-1).value.trim() && fields().length < MAX_PLAYERS) addField();
  const names = fields().map((field) => field.value.trim());
  for (const button of regulars) button.setAttribute("aria-pressed", names.includes(button.textContent));
  const chosen = form.starts.value;
  form.starts.length = 2;
  names.forEach((name, index) => {
    if (name) form.starts.add(new Option(name, index + 1, false, chosen === `${index + 1}`));
  });
}

list.addEventListener("input", update);

// Enter moves on to the next name. In an empty field, or the last there can be, it starts the game.
list.addEventListener("keydown", (event) => {
  const next = fields()[fields().indexOf(event.target) + 1];
  if (event.key !== "Enter" || event.isComposing || !next || !event.target.value.trim()) return;
  event.preventDefault();
  next.focus();
});

for (const button of regulars) {
  button.addEventListener("click", () => {
    const seated = fields().find((field) => field.value.trim() === button.textContent);
    const field = seated ?? fields().find((each) => !each.value.trim());
    if (field) field.value = seated ? "" : button.textContent;
    update();
  });
}

form.rules.addEventListener("change", () => {
  for (const name of SHOWN_RULES) form.elements[name].value = form.rules.selectedOptions[0].dataset[name];
  for (const warning of form.querySelectorAll(".callout")) warning.remove();
});

// The editor starts from what is on this form, and the names are still here on the way back.
document.getElementById("more-rules").addEventListener("click", ({ currentTarget }) => {
  const shown = SHOWN_RULES.map((name) => [name, form.elements[name].value]);
  currentTarget.search = new URLSearchParams([["rules", form.rules.value], ...shown]);
  sessionStorage.setItem("names", JSON.stringify(fields().map((field) => field.value)));
});

update();
JSON.parse(sessionStorage.getItem("names") ?? "[]").forEach((name, index) => {
  if (index >= fields().length) addField();
  fields()[index].value ||= name;
  update();
});
sessionStorage.removeItem("names");
