// The Print page: keep the preview, the fields on show and the address in step with the choices.
import { fit } from "../nights/fit.js";
import { comeBackToChoices, leaveChoices, updateChoicesLeft } from "./detour.js";

const PAUSE_IN_TYPING = 300;
const NAMES_AT_FIRST = 6;

const form = /** @type {HTMLFormElement} */ (document.getElementById("choices"));
const preview = /** @type {HTMLElement} */ (document.getElementById("preview"));
const words = /** @type {HTMLElement} */ (document.getElementById("preview-words"));
const changeRules = /** @type {HTMLAnchorElement} */ (document.getElementById("change-rules"));
const names = [.../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("#names input"))];

// The preview is the printable page itself. A shadow root keeps its styles and this page's apart.
const paper = document.createElement("div");
const styles = (preview.dataset.styles ?? "").split(" ").map((href) => {
  return Object.assign(document.createElement("link"), { rel: "stylesheet", href });
});
const styled = Promise.all(styles.map((link) => new Promise((done) => link.addEventListener("load", done))));
// axe copies a shadow root's own links into inline styles, which the content security policy refuses.
const head = document.createElement("div");
head.append(...styles);
preview.attachShadow({ mode: "open" }).append(head, paper);

function choices() {
  const filledIn = [...new FormData(form)].filter(([, value]) => value);
  return new URLSearchParams(filledIn.map(([name, value]) => [name, String(value)]));
}

/** How many players the chosen picture is for, or 0 if it does not say. */
function picturedColumns() {
  return Number(form.querySelector("[name=layout]:checked")?.getAttribute("data-columns"));
}

function showTheFieldsThatApply() {
  const chosen = choices();
  const isCard = ["chart", "strategy"].includes(chosen.get("layout") ?? "");
  for (const part of form.querySelectorAll(".for-sheets")) {
    part.toggleAttribute("hidden", isCard && !part.querySelector(".error"));
  }
  const columns = Number(chosen.get("columns")) || picturedColumns() || NAMES_AT_FIRST;
  const shown = Math.max(columns, names.map((name) => name.value !== "").lastIndexOf(true) + 2);
  names.forEach((name, seat) => {
    name.parentElement?.toggleAttribute("hidden", seat >= shown);
  });
  changeRules.search = new URLSearchParams({ rules: chosen.get("rules") ?? "" }).toString();
}

/** So that Back, from the sheet or from anywhere else, brings back what was typed. */
function keepInTheAddress() {
  history.replaceState(history.state, "", `${form.dataset.page}?${choices()}`);
  updateChoicesLeft(choices());
}

/**
 * @param {string} text
 * @param {Element} [pages] None, if there is nothing to print.
 */
function show(text, pages) {
  words.textContent = text;
  words.className = pages ? "hint" : "callout bad";
  paper.replaceChildren(...(pages ? [pages] : []));
  preview.removeAttribute("aria-busy");
  fit(paper);
}

let asking = new AbortController();

async function drawPreview() {
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  preview.setAttribute("aria-busy", "true");
  try {
    const answer = await fetch(`${preview.dataset.source}?${choices()}`, { signal });
    const [text] = await Promise.all([answer.text(), styled]);
    if (signal.aborted) return;
    const page = new DOMParser().parseFromString(text, "text/html");
    const pages = page.querySelector(".pages");
    paper.className = page.documentElement.className;
    if (pages instanceof HTMLElement) show(pages.dataset.summary ?? "", pages);
    else show((page.querySelector(".error, [role=alert]") ?? page.querySelector("main p"))?.textContent ?? "");
  } catch {
    if (!signal.aborted) show("Scorekeeper cannot be reached, so there is no preview.");
  }
}

function update() {
  keepInTheAddress();
  drawPreview();
}

let waiting = 0;
form.addEventListener("input", ({ target }) => {
  const isPicture = target instanceof HTMLInputElement && target.name === "layout";
  if (isPicture && picturedColumns()) form.columns.value = "";
  showTheFieldsThatApply();
  clearTimeout(waiting);
  waiting = setTimeout(update, isPicture ? 0 : PAUSE_IN_TYPING);
});
form.addEventListener("submit", () => {
  clearTimeout(waiting);
  keepInTheAddress();
});
changeRules.addEventListener("click", () => leaveChoices(choices()));
addEventListener("resize", () => fit(paper));
// A browser puts back the fields' values just after it shows the page.
addEventListener("pageshow", () =>
  setTimeout(() => {
    showTheFieldsThatApply();
    drawPreview();
  }),
);
preview.parentElement?.removeAttribute("hidden");
comeBackToChoices();
