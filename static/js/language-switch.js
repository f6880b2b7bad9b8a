// The switch for the language, wherever it stands.
import { all, one, within } from "./dom.js";
import { canFetch } from "./language.js";
import { read, write } from "./storage/web-storage.js";
import { openSession, server } from "./sync/server.js";

const A_YEAR = 365 * 24 * 3600;
const TYPED = "typed before the switch";
// The app keeps its own drafts.
const isTheApp = Boolean(document.documentElement.dataset.release);

const FIELDS = "main :is(input, textarea, select):not([type=hidden], [type=file], [readonly])";
const fields = () => /** @type {HTMLInputElement[]} */ (all(FIELDS, Element));

/** It is told on every page, since Safari keeps a script's cookie for a week at most. */
function tellTheComputer() {
  const code = read("language");
  // biome-ignore lint/suspicious/noDocumentCookie: plain http has no cookieStore.
  if (code && server.exists) document.cookie = `language=${code}; path=/; max-age=${A_YEAR}; samesite=lax`;
}

function reload() {
  const typed = fields().map((each) => [each.name, each.value, each.checked]);
  if (!isTheApp) write(TYPED, JSON.stringify(typed), "sessionStorage");
  // Reloading a refused form would send it again.
  if (isTheApp || location.hash) location.reload();
  else location.replace(location.href);
}

function bringBackWhatWasTyped() {
  /** @type {[name: string, value: string, checked: boolean][]} */
  const typed = JSON.parse(read(TYPED, "sessionStorage") ?? "[]");
  write(TYPED, null, "sessionStorage");
  fields().forEach((field, place) => {
    const [name, value, checked] = typed[place] ?? [];
    if (name === field.name) Object.assign(field, { value, checked });
  });
}

/**
 * With no service worker a reload needs the computer, and one that fails can lose the stored page.
 * @param {string} code
 */
const canReloadIn = async (code) =>
  (await canFetch(code, 10_000)) && (!server.exists || navigator.serviceWorker?.controller || openSession());

addEventListener("change", async ({ target }) => {
  const box = within(target, ".language");
  if (!(box && target instanceof HTMLSelectElement)) return;
  const code = target.value;
  const why = !(await canReloadIn(code)) ? "offline" : write("language", code) ? "" : "blocked";
  if (why) {
    target.value = document.documentElement.lang;
    one("[role=status]", Element, box).replaceChildren(target.dataset[why] ?? "");
  } else {
    tellTheComputer();
    reload();
  }
});

tellTheComputer();
bringBackWhatWasTyped();
