// The rules editor. The server works out what each change means and draws the form again; no rule is known here.
// The address always holds what is on the form, so that Back and Reload bring it back.
import { $, all, one } from "../../dom.js";
import { isField, redraw, stateOf } from "../redraw.js";

const PAUSE_IN_TYPING = 300;

const form = one("#editor", HTMLFormElement);
const fields = () => [...form.elements].filter(isField);
let asked = 0;
let typing = 0;

/** The form as a query, less the figures that are as they were drawn, which would only make it long. */
function query() {
  const sent = new URLSearchParams();
  for (const [name, value] of new FormData(form)) if (!sent.has(name)) sent.set(name, `${value}`);
  sent.delete("csrf_token");
  for (const field of all(".cell input:not([aria-invalid])", HTMLInputElement, form)) {
    if (field.value === field.defaultValue) sent.delete(field.name);
  }
  return `${sent}`;
}

/** @param {string | undefined} search */
function remember(search) {
  try {
    history.replaceState(null, "", `?${search}`);
  } catch {
    // Safari refuses more than a hundred of these in half a minute. The next one makes up for it.
  }
}

/** @param {string} search */
async function drawingOf(search) {
  const page = await fetch(`${form.getAttribute("action")}?${search}`).then(
    (response) => response.text(),
    () => "",
  );
  return new DOMParser().parseFromString(page, "text/html").getElementById(form.id);
}

async function update() {
  const search = query();
  const mine = ++asked;
  clearTimeout(typing);
  const sent = new Map(fields().map((field) => [field, stateOf(field)]));
  remember(search);
  form.setAttribute("aria-busy", "true");
  const drawn = await drawingOf(search);
  if (mine !== asked) return;
  if (!drawn) {
    form.removeAttribute("aria-busy");
    $("standing").textContent = "No connection, so the chart may be behind. Your changes are still here.";
    return;
  }
  const focused = document.activeElement;
  const top = focused?.getBoundingClientRect().top ?? 0;
  redraw(form, drawn, (field) => stateOf(field) !== sent.get(field));
  if (isField(focused) && focused.isConnected) scrollBy(0, focused.getBoundingClientRect().top - top);
  else if (focused?.id && !focused.isConnected) document.getElementById(focused.id)?.focus();
  // What is said about a field stands under it, where the bar may cover it.
  const said = focused?.matches("[aria-invalid]") ? $(`${focused.id}-note`) : form.querySelector(".notice");
  said?.scrollIntoView({ block: "nearest" });
  remember(form.dataset.query);
  showPatternNumbers();
}

function showPatternNumbers() {
  for (const list of all(".filling select", HTMLSelectElement, form)) {
    list.parentElement?.classList.toggle("numbered", "numbered" in list.selectedOptions[0].dataset);
  }
}

/** @param {string} name */
const fieldNamed = (name) => one(`input[name="${name}"]`, HTMLInputElement, form);

// The fields of a pattern or of new dice make one change between them, which waits for its button.
form.addEventListener("change", ({ target }) => {
  showPatternNumbers();
  if (isField(target) && !target.closest("[data-waits]")) update();
});

// A field that is still being typed in has not yet changed.
form.addEventListener("input", ({ target }) => {
  clearTimeout(typing);
  if (isField(target) && !target.closest("[data-waits]")) typing = setTimeout(() => remember(query()), PAUSE_IN_TYPING);
});

form.addEventListener("click", (event) => {
  const target = event.target instanceof Element ? event.target.closest("button, a[href^='#']") : null;
  if (target instanceof HTMLAnchorElement) {
    event.preventDefault();
    goTo(document.getElementById(target.hash.slice(1)) ?? $("chart"));
  } else if (target instanceof HTMLButtonElement) {
    const { set, face, apply } = target.dataset;
    if (set) fieldNamed(set).value = target.value;
    if (face) fieldNamed("new_dice").value = `${fieldNamed("new_dice").value} ${face}`.trim();
    if (set || apply !== undefined) update();
  }
});

/** @param {HTMLElement} element */
function goTo(element) {
  element.closest("details")?.setAttribute("open", "");
  element.scrollIntoView({ block: "center" });
  element.focus({ preventScroll: true });
}

// A figure is replaced far more often than amended.
form.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLInputElement && target.inputMode === "numeric") target.select();
});

// Enter would otherwise press Save from any field.
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement) || event.target.name === "name") return;
  event.preventDefault();
  update();
});

form.addEventListener("submit", () => {
  asked++;
  remember(query());
});

remember(form.dataset.query);
showPatternNumbers();
const preset = one(".starts [aria-current]", HTMLElement);
$("starts").scrollLeft = preset.getBoundingClientRect().right + 48 - innerWidth;
