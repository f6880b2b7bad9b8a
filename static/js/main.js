// The phone app. Its address names a game, such as #game/ID or #score/KEY; with none, it starts one.
import { $, set, show, stayAwake } from "./dom.js";
import { followUp, gameShown, showGame } from "./screens/scoring/screen.js";
import { onlyHere } from "./storage/games.js";
import { LocalGame } from "./storage/local-game.js";
import { storeRelease } from "./storage/release.js";
import { openLink, syncTheRest } from "./sync/exchange.js";
import { everySecond, openSession, server } from "./sync/server.js";
import { needsAChoice } from "./sync/state.js";
import { words } from "./words/formats.js";
import { showStart } from "./screens/start.js";

const SEND_THE_REST_EVERY = 3;

/** Such as "game/ID" or "score/KEY". A full stop that came along with a pasted link is no part of it. */
const linkAsked = () => location.hash.match(/^#((game|score)\/[\w-]+)/)?.[1];

/** Whether a game is still to be fetched, from a server that has not answered. */
let waiting = false;

/** @param {boolean} [reloaded] */
async function route(reloaded = false) {
  const asked = linkAsked();
  waiting = false;
  if (!asked) {
    showGame(undefined);
    $("waiting").hidden = true;
    return showStart();
  }
  const slow = setTimeout(() => asked === linkAsked() && wait(words("needs.first_visit")), 1500);
  const opened = await openLink(asked);
  clearTimeout(slow);
  if (asked !== linkAsked()) return;
  if (!(opened instanceof LocalGame)) {
    waiting = opened.status !== 404;
    return wait(opened.message ?? words(waiting ? "needs.first_visit" : "needs.not_here"));
  }
  $("start").hidden = $("waiting").hidden = true;
  showGame(opened, reloaded);
  pointToOtherGames();
}

/** A game's last turns may be waiting for a choice while its rematch is being played. */
function pointToOtherGames() {
  const others = LocalGame.all().filter(({ state }) => state.id !== gameShown()?.state.id);
  const stuck = others.find((game) => needsAChoice(game.state.sync) && onlyHere(game));
  set($("other-game"), { hidden: !stuck });
  $("other-game-link").setAttribute("href", stuck ? `#game/${stuck.state.id}` : "#");
}

/** @param {string} why */
function wait(why) {
  showGame(undefined);
  $("start").hidden = true;
  $("waiting").hidden = false;
  show("waiting-why", why);
}

/** A new release takes over at once if nothing would be lost by reloading, and otherwise at the next visit. */
async function keepOffline() {
  const stored = await storeRelease();
  const busy = document.querySelector("dialog[open], input:focus") || LocalGame.anyUnsaved();
  if (stored && stored !== document.documentElement.dataset.release && !busy) location.reload();
  return Boolean(stored);
}

let seconds = 0;
let storing = false;
/** The release that this page has stored, or tried to. */
let stored = "";

async function store() {
  const wanted = server.release || (document.documentElement.dataset.release ?? "");
  if (storing || stored === wanted) return;
  storing = true;
  if (await keepOffline().catch(() => false)) stored = wanted;
  storing = false;
}

async function sendTheRest() {
  if (server.exists && !(server.token && gameShown())) await openSession();
  if (server.reachable) store();
  if (server.reachable && (await syncTheRest(gameShown())) && !linkAsked()) route();
  pointToOtherGames();
}

addEventListener("hashchange", () => route());
addEventListener("beforeunload", (event) => LocalGame.anySavedNowhere() && event.preventDefault());
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
stayAwake();
route(arrival?.type === "reload")
  .then(store)
  .then(sendTheRest);
everySecond(() => {
  if (waiting) route();
  followUp();
  if (++seconds % SEND_THE_REST_EVERY === 0) sendTheRest();
});
