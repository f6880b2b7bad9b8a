// The new game form of home/new_game.html: seats, past players, who starts, and the figures that go with the rules.
// It needs no server and no storage.

const form = /** @type {HTMLFormElement} */ (document.getElementById("new-game"));
const seats = /** @type {HTMLElement} */ (document.getElementById("players"));
const past = /** @type {HTMLElement} */ (document.getElementById("past-players"));
const adder = /** @type {HTMLElement} */ (document.getElementById("add-player"));
const warning = /** @type {HTMLElement} */ (document.getElementById("rules-warning"));
const starts = /** @type {HTMLSelectElement} */ (document.getElementById("starts"));
const rules = /** @type {HTMLSelectElement} */ (document.getElementById("rules"));
const figures = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(".figure input")]);
const [chips, showAll] = /** @type {HTMLElement[]} */ ([...past.children]);
const mostPlayers = Number(seats.dataset.most);

const fields = () => [...seats.querySelectorAll("input")];
const movers = () => [...seats.querySelectorAll("button")];
const names = () => fields().map((field) => field.value.trim());
const chosenRules = () => rules.selectedOptions[0].dataset;

/** @param {string} name */
const seatOf = (name) => names().findIndex((each) => each.toLowerCase() === name.toLowerCase());

/**
 * The figures that were typed, by option. They outlast a change of rules; the others follow it.
 * @type {Record<string, string>}
 */
let typed = Object.fromEntries(Object.entries(figuresInPlay()).filter(([name, text]) => text !== chosenRules()[name]));

/**
 * The target, opening and penalty as they stand in their fields, without any that plays no part.
 * @returns {Record<string, string>}
 */
export function figuresInPlay() {
  return Object.fromEntries(figures.filter((field) => !field.disabled).map((field) => [field.name, field.value]));
}

/** The names from the starter onwards. "At random" is drawn afresh at each call. */
export function orderOfPlay() {
  const seated = names().filter(Boolean);
  const before = names().slice(0, (Number(starts.value) || 1) - 1);
  const first = starts.value === "random" ? Math.floor(Math.random() * seated.length) : before.filter(Boolean).length;
  return [...seated.slice(first), ...seated.slice(0, first)];
}

/**
 * Offer each as a button that seats them, in place of any offered before.
 * @param {string[]} players The likeliest first.
 */
export function offerPlayers(players) {
  chips.replaceChildren(...players.map((name) => button(name, () => seatOrUnseat(name))));
  past.hidden = !players.length;
  showAll.hidden = true;
  showAll.hidden = chips.scrollWidth <= chips.clientWidth && showAll.getAttribute("aria-expanded") === "false";
  showSeats();
}

/** @typedef {{ names: string[], starts: string, rules: string, typed: Record<string, string> }} NewGameFields */

/** @returns {NewGameFields} */
export const readDraft = () => ({ names: names(), starts: starts.value, rules: rules.value, typed: { ...typed } });

/** @param {NewGameFields} draft */
export function showDraft(draft) {
  while (fields().length < Math.min(draft.names.length, mostPlayers)) addSeat();
  for (const [index, field] of fields().entries()) field.value = draft.names[index] ?? "";
  showSeats(draft.starts);
  if ([...rules.options].some((option) => option.value === draft.rules)) rules.value = draft.rules;
  typed = { ...draft.typed };
  showRules();
}

/** Make the figures and the words match the chosen rules. Call it after choosing an option from a script. */
export function showRules() {
  const chosen = chosenRules();
  for (const field of figures) {
    field.value = typed[field.name] ?? chosen[field.name] ?? "";
    field.disabled = !(field.name in chosen);
    field.parentElement?.toggleAttribute("hidden", field.disabled);
    const note = chosen[`${field.name}_note`];
    if (note) field.parentElement?.querySelector(".hint")?.replaceChildren(note);
  }
  document.getElementById("rules-summary")?.replaceChildren(chosen.summary ?? "");
  Object.assign(warning, { textContent: chosen.warning ?? "", hidden: !chosen.warning });
}

/**
 * @param {string} textContent
 * @param {() => void} onclick
 */
function button(textContent, onclick) {
  return Object.assign(document.createElement("button"), { type: "button", textContent, onclick });
}

/**
 * A refusal is about the name that was sent, so it goes once another stands there.
 * @param {Element} row
 */
function clearRefusal(row) {
  row.querySelector(".error")?.remove();
  for (const name of ["aria-invalid", "aria-describedby"]) row.querySelector("input")?.removeAttribute(name);
}

function addSeat() {
  const seat = fields().length + 1;
  const row = /** @type {HTMLElement} */ (seats.children[0].cloneNode(true));
  const [input] = row.getElementsByTagName("input");
  const [label] = row.getElementsByTagName("label");
  clearRefusal(row);
  Object.assign(input, { id: `player${seat}`, name: `player${seat}`, defaultValue: "", value: "" });
  Object.assign(label, { htmlFor: input.id, textContent: `Player ${seat}` });
  seats.children[seat - 2].after(row);
}

/**
 * The arrows come after all of the fields, so that Tab goes from name to name.
 * @param {number} index
 */
function addMover(index) {
  const mover = button(index ? "↑" : "↓", () => swap(index, index ? index - 1 : 1));
  mover.setAttribute("aria-label", `Move seat ${index + 1} ${index ? "up" : "down"}`);
  seats.append(mover);
}

/**
 * Whoever was chosen to start still does.
 * @param {number} from
 * @param {number} to
 */
function swap(from, to) {
  const [moved, other] = [fields()[from], fields()[to]];
  [moved.value, other.value] = [other.value, moved.value];
  for (const index of [from, to]) clearRefusal(seats.children[index]);
  showSeats({ [from + 1]: `${to + 1}`, [to + 1]: `${from + 1}` }[Number(starts.value)]);
  movers()[to].focus();
}

/** @param {string} name */
function seatOrUnseat(name) {
  const seated = fields()[seatOf(name)];
  const field = seated ?? fields()[seatOf("")];
  if (field) field.value = seated ? "" : name;
  showSeats();
}

function showSeats(starter = starts.value) {
  if (names().at(-1) && fields().length < mostPlayers) addSeat();
  while (movers().length < fields().length) addMover(movers().length);
  const seated = names();
  for (const [index, mover] of movers().entries()) mover.disabled = !seated[index];
  adder.hidden = seated.length === mostPlayers && seated.every(Boolean);
  for (const chip of chips.children) chip.setAttribute("aria-pressed", `${seatOf(chip.textContent ?? "") >= 0}`);
  starts.length = 2;
  for (const [index, name] of seated.entries()) if (name) starts.add(new Option(name, `${index + 1}`));
  starts.value = [...starts.options].some((option) => option.value === starter) ? starter : "";
}

seats.addEventListener("input", () => showSeats());

// Enter moves on to the next name. In an empty field, or the last there can be, it starts the game.
seats.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
  const next = fields()[fields().indexOf(event.target) + 1];
  if (!next || !event.target.value.trim()) return;
  event.preventDefault();
  next.focus();
});

adder.addEventListener("click", () => {
  if (fields().length < mostPlayers) addSeat();
  showSeats();
  fields()[seatOf("")]?.focus();
});

showAll.addEventListener("click", () => {
  const all = past.classList.toggle("all");
  showAll.setAttribute("aria-expanded", `${all}`);
  showAll.textContent = all ? "Show fewer" : "Show all";
});

for (const field of figures) {
  field.addEventListener("input", () => {
    typed[field.name] = field.value;
  });
}

rules.addEventListener("change", showRules);
showSeats();
