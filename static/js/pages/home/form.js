// Home keeps what is on its form while this tab is elsewhere, until it has become a game.
import { figuresInPlay, offerPlayers, readDraft, showDraft } from "../../new-game.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("new-game"));
const moreRules = /** @type {HTMLAnchorElement} */ (document.getElementById("more-rules"));
const KEY = "new game";

/**
 * How many games there were when the form was sent. If there are as many on the way back, it never arrived.
 * @type {string | undefined}
 */
let sentAt;

function save() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ ...readDraft(), sentAt }));
  } catch {
    // With storage blocked, the form starts empty each time.
  }
}

/** @returns {import("../../new-game.js").NewGameFields | null} */
function saved() {
  try {
    const draft = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    return draft?.sentAt && draft.sentAt !== form.dataset.games ? null : draft;
  } catch {
    return null;
  }
}

function restore() {
  const draft = saved();
  const given = readDraft();
  if (!draft || given.names.some(Boolean) || document.querySelector(".error, [role=alert]")) return;
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (arrival?.type === "navigate" && new URLSearchParams(location.search).has("rules")) {
    // Rules that come in a link, as the editor's do, are the later word on each figure that they use.
    const linked = figuresInPlay();
    const agreed = Object.entries(draft.typed).filter(([name, text]) => !linked[name] || same(linked[name], text));
    Object.assign(draft, { rules: given.rules, typed: { ...Object.fromEntries(agreed), ...given.typed } });
  }
  showDraft(draft);
}

/** @type {(plain: string, typed: string) => boolean} */
const same = (plain, typed) => plain === typed.replace(/\D/g, "");

// The editor starts from what is on this form.
function linkToEditor() {
  moreRules.search = `${new URLSearchParams({ rules: readDraft().rules, ...figuresInPlay() })}`;
}

offerPlayers(JSON.parse(form.dataset.past ?? "[]"));
restore();
linkToEditor();
for (const kind of ["input", "change"]) form.addEventListener(kind, linkToEditor);
form.addEventListener("submit", () => {
  sentAt = form.dataset.games;
  save();
});
for (const kind of ["input", "change", "click"]) form.addEventListener(kind, save);
