// Send a game to be checked without leaving the page, and keep what was typed.
// A sent form in the history would make Back an error page.
import { $, make, one } from "../../dom.js";
import { read, write } from "../../storage/web-storage.js";

const DRAFT = `draft ${location.pathname}`;

export const form = one("#game", HTMLFormElement);
export const report = $("report");
const unreachable = form.dataset.unreachable ?? "";

/** @typedef {Record<string, string>} TypedFields */

/** @returns {TypedFields} */
export function typed() {
  const fields = [...new FormData(form)].filter(([name]) => name !== "csrf_token");
  return Object.fromEntries(fields.flatMap(([name, value]) => (typeof value === "string" ? [[name, value]] : [])));
}

/** @param {TypedFields} draft */
export const saveDraft = (draft) => write(DRAFT, JSON.stringify(draft), "sessionStorage");

/**
 * What was last typed here. A game that has been kept is only shown again to someone who comes Back to it.
 * @returns {TypedFields}
 */
export function savedDraft() {
  const draft = JSON.parse(read(DRAFT, "sessionStorage") ?? "{}");
  return draft.kept && !history.state?.kept ? {} : draft;
}

/** Rules that the link asks for outrank the draft's. @param {TypedFields} draft */
export function restoreRules(draft) {
  const select = /** @type {HTMLSelectElement} */ (form.elements.namedItem("rules"));
  const offered = [...select.options].some((option) => option.value === draft.rules);
  if (offered && (history.state || !new URLSearchParams(location.search).has("rules"))) select.value = draft.rules;
}

/**
 * Take over the form's buttons.
 * @param {{ body: () => FormData | URLSearchParams, draft: () => TypedFields, replied: (page: Document) => void }} page
 */
export function sendInPlace({ body, draft, replied }) {
  /** A report's buttons carry the answers to its questions in their addresses. @param {HTMLElement | null} button */
  async function send(button) {
    if (form.hasAttribute("aria-busy")) return;
    const fields = body();
    fields.set("do", button?.getAttribute("value") ?? "check");
    const address = button?.getAttribute("formaction") ?? location.pathname;
    form.setAttribute("aria-busy", "true");
    try {
      const reply = await fetch(address, { method: "POST", body: fields, headers: { "X-From-Script": "1" } });
      if (reply.headers.get("Content-Type") === "application/json") return leaveFor((await reply.json()).location);
      const page = new DOMParser().parseFromString(await reply.text(), "text/html");
      show(partsOf(page));
      replied(page);
      saveDraft(draft());
    } catch {
      show([callout(unreachable)]);
    }
    form.removeAttribute("aria-busy");
  }

  /** The form stays busy, so that a second tap cannot keep the game twice. @param {string} address */
  function leaveFor(address) {
    saveDraft({ ...draft(), kept: "yes" });
    history.replaceState({ kept: true }, "");
    location.assign(address);
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.submitter);
  });
  form.addEventListener("input", () => {
    saveDraft(draft());
    // The report's questions, and its offer to keep the game, were about what it checked.
    for (const button of report.querySelectorAll("button")) button.disabled = true;
  });
  addEventListener("pageshow", () => form.removeAttribute("aria-busy"));
  addEventListener("popstate", () => {
    report.hidden = !history.state?.report;
  });
}

/** The report, and any refusal. An error page has no report, and gives its own words. @param {Document} page */
function partsOf(page) {
  const found = page.getElementById("report");
  if (!found) return [callout(page.querySelector("main p")?.textContent ?? unreachable)];
  const refusals = [...page.querySelectorAll("main > [role=alert], form .error")];
  return [...refusals.map((each) => callout(each.textContent ?? "")), ...found.children];
}

/** @param {string} words */
const callout = (words) => make("p", { className: "callout bad" }, words);

/** The report is one step in the history, so Back returns to what was typed. @param {Element[]} parts */
function show(parts) {
  if (!history.state?.report) history.pushState({ report: true }, "");
  report.replaceChildren(...parts);
  report.hidden = false;
  report.focus({ preventScroll: true });
  // This scrolls the sheet in its own frame to the first slip.
  report.querySelector("mark")?.scrollIntoView({ block: "center", inline: "center" });
  report.scrollIntoView();
}
