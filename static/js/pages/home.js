// The new game form: one field after another, regulars in one tap, and who starts.
// It imports nothing, so that the first page works without waiting for a second script.

const form = /** @type {HTMLFormElement} */ (document.getElementById("new-game"));
const list = /** @type {HTMLElement} */ (document.getElementById("players"));
const starts = /** @type {HTMLSelectElement} */ (document.getElementById("starts"));
const rules = /** @type {HTMLSelectElement} */ (document.getElementById("rules"));
const moreRules = /** @type {HTMLAnchorElement} */ (document.getElementById("more-rules"));
const shownOptions = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(".trio input")]);
const regulars = [...form.querySelectorAll(".chips button")];
const mostPlayers = Number(list.dataset.most);

const fields = () => [...list.querySelectorAll("input")];
const names = () => fields().map((field) => field.value.trim());

/** @param {Element} regular */
const nameOf = (regular) => (regular.textContent ?? "").trim();

function addField() {
  const seat = fields().length + 1;
  const row = /** @type {HTMLElement} */ (list.children[0].cloneNode(true));
  const [input] = row.getElementsByTagName("input");
  const [label] = row.getElementsByTagName("label");
  row.querySelector("p")?.remove();
  for (const name of ["aria-invalid", "aria-describedby"]) input.removeAttribute(name);
  Object.assign(input, { id: `player${seat}`, name: `player${seat}`, value: "" });
  Object.assign(label, { htmlFor: input.id, textContent: `Player ${seat}` });
  list.append(row);
}

function update() {
  if (names().at(-1) && fields().length < mostPlayers) addField();
  for (const button of regulars) button.setAttribute("aria-pressed", `${names().includes(nameOf(button))}`);
  const chosen = starts.value;
  starts.length = 2;
  names().forEach((name, index) => {
    const seat = `${index + 1}`;
    if (name) starts.add(new Option(name, seat, false, seat === chosen));
  });
}

/** Put back the names that were typed before a visit to the editor. */
function restoreNames() {
  /** @type {string[]} */
  const saved = JSON.parse(sessionStorage.getItem("names") ?? "[]");
  saved.forEach((name, index) => {
    if (index >= fields().length) addField();
    fields()[index].value ||= name;
    update();
  });
  sessionStorage.removeItem("names");
}

list.addEventListener("input", update);

// Enter moves on to the next name. In an empty field, or the last there can be, it starts the game.
list.addEventListener("keydown", (event) => {
  const field = /** @type {HTMLInputElement} */ (event.target);
  const next = fields()[fields().indexOf(field) + 1];
  if (event.key !== "Enter" || event.isComposing || !next || !field.value.trim()) return;
  event.preventDefault();
  next.focus();
});

for (const button of regulars) {
  button.addEventListener("click", () => {
    const seated = fields().find((field) => field.value.trim() === nameOf(button));
    const field = seated ?? fields().find((each) => !each.value.trim());
    if (field) field.value = seated ? "" : nameOf(button);
    update();
  });
}

rules.addEventListener("change", () => {
  for (const field of shownOptions) field.value = rules.selectedOptions[0].dataset[field.name] ?? "";
  for (const warning of form.querySelectorAll(".callout")) warning.remove();
});

// The editor starts from what is on this form, and the names are still here on the way back.
moreRules.addEventListener("click", () => {
  moreRules.search = `${new URLSearchParams([rules, ...shownOptions].map((field) => [field.name, field.value]))}`;
  sessionStorage.setItem("names", JSON.stringify(fields().map((field) => field.value)));
});

update();
restoreNames();
