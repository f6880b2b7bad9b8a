// The phone app: show the screen or the game that the address names, and keep in touch with the computer.
/** @import { Query } from "./address.js" */
import { asked, keepInAddress } from "./address.js";
import { $, all, one, set, stamp, within } from "./dom.js";
import "./language-switch.js";
import { check } from "./screens/check.js";
import { editor } from "./screens/editor/editor.js";
import { home } from "./screens/home/home.js";
import { howToPlay } from "./screens/how-to-play.js";
import { printScreen } from "./screens/print.js";
import { saveAllGames, scorebook } from "./screens/scorebook.js";
import { followUp, gameShown, isBetweenTurns, showGame } from "./screens/scoring/screen.js";
import { LocalGame } from "./storage/local-game.js";
import { gameAt, phoneGames, putAway } from "./storage/phone-games.js";
import { arrival, keepUpToDate } from "./storage/release.js";
import { openLink, syncTheRest } from "./sync/exchange.js";
import { everySecond, inReach, openSession, server } from "./sync/server.js";
import { words } from "./words/formats.js";

/**
 * Each fills in a fresh copy of the <template> of its name. What it returns is called again whenever the games, or
 * the computer's being in reach, may have changed.
 * @type {Record<string, (page: HTMLElement, query: Query) => (() => unknown) | undefined>}
 */
const SCREENS = { home, check, print: printScreen, scorebook, rules: editor, "how-to-play": howToPlay };
const SEND_THE_REST_EVERY = 3;

/** Whether a game is still to be fetched, from a server that has not answered. */
let waiting = false;
/** @type {(() => unknown) | undefined} */
let refresh;

/** @type {(name: string, values?: Record<string, string>) => HTMLElement} */
function showScreen(name, values) {
  showGame(undefined);
  const page = stamp(`screen ${name}`, values);
  $("screen").replaceChildren(page);
  $("site").hidden = false;
  document.title = `${one("h1", HTMLElement, page).textContent} · Scorekeeper`;
  for (const tab of all("#tabs a", HTMLElement))
    set(tab, { "aria-current": tab.dataset.tab === page.dataset.tab && "page" });
  scrollTo(0, 0);
  // So that a screen reader starts from the top, as it would on a new page.
  Object.assign(one("h1", HTMLElement, page), { tabIndex: -1 }).focus();
  return page;
}

/** @param {boolean} [reloaded] */
async function route(reloaded = false) {
  const [{ path, query }, { hash }] = [asked(), location];
  [waiting, refresh] = [false, undefined];
  const missing = query.game && !(await gameAt(query.game));
  if (hash !== location.hash) return;
  if (missing) return showScreen("waiting", { why: words("needs.not_here") });
  if (!/^(game|score)\/./.test(path)) {
    const name = Object.hasOwn(SCREENS, path) ? path : "home";
    refresh = SCREENS[name](showScreen(name), query);
    return refresh?.();
  }
  const slow = setTimeout(
    () => hash === location.hash && showScreen("waiting", { why: words("needs.first_visit") }),
    1500,
  );
  const opened = await openLink(path);
  clearTimeout(slow);
  if (hash !== location.hash) return;
  if (!(opened instanceof LocalGame)) {
    waiting = opened.status !== 404;
    return showScreen("waiting", { why: opened.message ?? words(waiting ? "needs.first_visit" : "needs.not_here") });
  }
  $("site").hidden = true;
  $("screen").replaceChildren();
  keepInAddress(`#${path}`);
  showGame(opened, reloaded, query);
  pointToOtherGames();
}

/** A game's last turns may be waiting for a choice while its rematch is being played. */
async function pointToOtherGames() {
  const stuck = (await phoneGames("needs a choice")).find(({ state }) => state.id !== gameShown()?.state.id);
  set($("other-game"), { hidden: !stuck });
  $("other-game-link").setAttribute("href", stuck ? `#game/${stuck.state.id}` : "#");
}

/** Nothing has been typed or opened that a reload would lose, and no turn is under way. */
const isIdle = () =>
  !(LocalGame.anyUnsaved() || document.querySelector("dialog[open], input:focus, textarea:focus")) && isBetweenTurns();

/** It changes when the computer comes or goes, and after any lapse, in which a screen's own request may have been lost. */
const contact = () => (inReach() ? server.lapses : null);
let lastContact = contact();
let sending = false;

async function sendTheRest() {
  if (server.exists && !(server.token && gameShown())) await openSession();
  if (lastContact !== contact()) refresh?.();
  lastContact = contact();
  keepUpToDate(isIdle);
  if (sending) return;
  sending = true;
  try {
    await putAway(gameShown);
    if (server.reachable && (await syncTheRest(gameShown))) refresh?.();
  } finally {
    sending = false;
  }
  if (gameShown()) pointToOtherGames();
}

// A game's own address is the computer's, but the game opens here with no request.
addEventListener("click", (event) => {
  const link = within(event.target, "a[data-opens]")?.dataset.opens;
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  location.hash = link;
});
addEventListener("click", ({ target }) => within(target, "[data-save-all]") && saveAllGames());
addEventListener("hashchange", () => route());
addEventListener("pageshow", ({ persisted }) => persisted && refresh?.());
addEventListener("beforeunload", (event) => LocalGame.anySavedNowhere() && event.preventDefault());

// A static host cannot forward "?rules=" to "#?rules=".
if (location.search) keepInAddress(location.hash || `#${location.search}`);
route(arrival?.type === "reload").then(sendTheRest);
let seconds = 0;
everySecond(() => {
  if (waiting) route();
  followUp();
  if (++seconds % SEND_THE_REST_EVERY === 0) sendTheRest();
});
