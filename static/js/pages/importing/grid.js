// The empty grid into which a paper sheet is copied. It grows as it is filled.
import { make, one, set, stamp } from "../../dom.js";
import { fill } from "../../words/formats.js";
import { form, report, restoreRules, saveDraft, savedDraft, sendInPlace, typed } from "./form.js";
import { offerExtraKeys } from "./keys.js";

const FIRST_PLAYERS = 2;
const FIRST_ROUNDS = 4;
const SPARE_ROUNDS = 2;

const table = one("#grid", HTMLTableElement);
const addPlayer = one("#add-player", HTMLButtonElement);
const clear = one("#clear", HTMLButtonElement);
const started = one("#started", HTMLSelectElement);
const written = /** @type {RadioNodeList} */ (form.elements.namedItem("written"));
/** @type {Record<string, string>} */
const WORDS = JSON.parse(table.dataset.words ?? "");

/** By field name, including figures of a kind that is not being shown. @type {Record<string, string>} */
let values = {};
/** What Clear took away, until something else is typed. @type {Record<string, string> | null} */
let cleared = null;
let players = FIRST_PLAYERS;

const inputs = () => [...table.querySelectorAll("input")];
const draft = () => ({ ...values, ...typed() });
/** @param {number} column */
const nameOf = (column) => values[`name-${column}`]?.trim() || fill(WORDS.player, { number: column });
/** @param {number} count */
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** @param {string} name */
const isFinal = (name) => name.startsWith("total-0-");

/** The highest round or column with anything in it. @param {RegExp} pattern */
function highest(pattern) {
  const filled = Object.keys(values).filter((field) => values[field]);
  return Math.max(0, ...filled.map((field) => Number(pattern.exec(field)?.[1] ?? 0)));
}

/** @type {(template: string, name: string, placeholder?: string) => HTMLElement} */
function field(template, name, placeholder = "") {
  const input = stamp(template);
  set(input, { name, id: name, placeholder, value: values[name] ?? "" });
  return input;
}

/** @type {(scope: "col" | "row", content: Node | string) => HTMLElement} */
const heading = (scope, content) => make("th", { scope }, content);

function draw() {
  table.dataset.written = written.value;
  table.replaceChildren();
  const names = table.createTHead().insertRow();
  names.append(heading("col", make("span", { className: "unseen" }, WORDS.rounds)));
  for (const column of upTo(players)) {
    const label = fill(WORDS.player, { number: column });
    const input = field("name", `name-${column}`, label);
    set(input, { "aria-label": label });
    names.append(heading("col", input));
  }
  table.createTBody();
  const finals = table.createTFoot().insertRow();
  finals.append(heading("row", WORDS.finals));
  for (const column of upTo(players)) finals.insertCell().append(field("figure", `total-0-${column}`));
  grow();
  addPlayer.disabled = players >= Number(table.dataset.players);
}

function grow(least = FIRST_ROUNDS) {
  const body = table.tBodies[0];
  const rounds = Math.max(least, highest(/-(\d+)-/) + SPARE_ROUNDS);
  const parts = written.value === "both" ? ["points", "total"] : [written.value];
  while (body.rows.length < rounds) {
    const row = body.insertRow();
    const round = body.rows.length;
    row.append(heading("row", String(round)));
    for (const column of upTo(players)) {
      const box = (/** @type {string} */ part) =>
        field("figure", `${part}-${round}-${column}`, round === 1 ? WORDS[part] : "");
      row.insertCell().append(...parts.map(box));
    }
  }
  for (const input of inputs().slice(players)) label(input);
  const starters = upTo(players).map((column) => new Option(nameOf(column), String(column)));
  started.replaceChildren(new Option(WORDS.unknown_starter, ""), ...starters);
  started.value = values.started ?? "";
}

/** @param {HTMLInputElement} input */
function label(input) {
  const [part, round, column] = input.name.split("-");
  const box = { player: nameOf(Number(column)), round: Number(round) };
  const place = [box.player, fill(box.round ? WORDS.round : WORDS.final, box)];
  if (box.round && written.value === "both") place.push(WORDS[part]);
  input.setAttribute("aria-label", fill(WORDS[`${box.round ? part : "final"}_box`], box));
  input.dataset.place = place.join("\n");
}

/** Someone who finds that they typed totals as points, or the reverse, need not type them again. */
function changeWhatIsWritten() {
  const [from, to] = [table.dataset.written ?? "", written.value];
  const hasOwn = Object.keys(values).some((name) => name.startsWith(to) && !isFinal(name) && values[name]);
  if (from !== "both" && to !== "both" && !hasOwn) {
    const kept = Object.entries(values).filter(([, value]) => value);
    values = Object.fromEntries(kept.map(([name, value]) => [isFinal(name) ? name : name.replace(from, to), value]));
  }
  draw();
}

/** @param {Record<string, string>} fields */
function load(fields) {
  values = Object.fromEntries(Object.entries(fields).filter(([name]) => /^(name-|points-|total-|started)/.test(name)));
  players = Math.max(FIRST_PLAYERS, highest(/-(\d+)$/));
  draw();
}

/** @param {Record<string, string> | null} fields */
function offerBack(fields) {
  cleared = fields;
  clear.textContent = fields ? WORDS.undo_clear : WORDS.clear_all;
}

/** Along the row and then down, past any column with no name if the others have one. @param {HTMLInputElement} input */
function goOnFrom(input) {
  const all = inputs();
  const named = (/** @type {HTMLInputElement} */ each) => values[`name-${each.name.split("-").at(-1)}`]?.trim();
  const later = all.slice(all.indexOf(input) + 1);
  const next = later.find((each) => each.name.startsWith("name") || named(each) || !all.some(named));
  // Stepping off the last round must not put the next turn among the final totals.
  if (next && isFinal(next.name) === isFinal(input.name)) goTo(next);
  else if (next) {
    grow(table.tBodies[0].rows.length + 1);
    goOnFrom(input);
  }
}

/** @param {HTMLInputElement} input */
function goTo(input) {
  input.focus({ preventScroll: true });
  input.select();
  input.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** Only the first is marked, as one slip often explains the rest. */
function markTheFirstFault() {
  const first = report.querySelector("[data-field]")?.getAttribute("data-field");
  for (const input of inputs()) {
    if (input.name === first) input.setAttribute("aria-invalid", "true");
    else input.removeAttribute("aria-invalid");
  }
}

function filledFields() {
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  return new URLSearchParams(fields.filter(([, value]) => value));
}

table.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  values[target.name] = target.value;
  target.removeAttribute("aria-invalid");
  offerBack(null);
  grow();
});

table.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  goOnFrom(event.target);
});

form.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name === "written") changeWhatIsWritten();
});

started.addEventListener("input", () => {
  values.started = started.value;
});

addPlayer.addEventListener("click", () => {
  players += 1;
  draw();
  goTo(inputs()[players - 1]);
});

clear.addEventListener("click", () => {
  const restored = cleared;
  offerBack(restored ? null : values);
  load(restored ?? {});
  report.hidden = true;
  saveDraft(draft());
});

report.addEventListener("click", (event) => {
  const name = event.target instanceof HTMLElement && event.target.dataset.field;
  const input = inputs().find((each) => each.name === name);
  if (!input) return;
  event.preventDefault();
  input.scrollIntoView({ block: "center" });
  goTo(input);
});

const saved = savedDraft();
written.value = saved.written ?? "points";
restoreRules(saved);
load(saved);
offerExtraKeys(table, goOnFrom);
sendInPlace({ body: filledFields, draft, replied: markTheFirstFault });
