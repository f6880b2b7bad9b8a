// The phone app. Its address names a game, such as #game/ID or #score/KEY; with none, it starts one.
import { $, show, stayAwake } from "../dom.js";
import { LocalGame } from "../scoring/local-game.js";
import { followUp, gameShown, showGame } from "../scoring/screen.js";
import { openLink, syncTheRest } from "../scoring/sync.js";
import { words } from "../words/formats.js";
import { everySecond, greet, server } from "./server.js";

// Storing the rest of the app waits this long, so that it does not hold up the keys.
const STORE_AFTER_MS = 400;
const SEND_THE_REST_EVERY = 3;

const link = () => location.hash.match(/^#((game|score)\/[\w-]+)$/)?.[1];
/** Whether a game is still to be fetched, from a server that has not answered. */
let waiting = false;

/** @param {boolean} [reloaded] */
async function route(reloaded = false) {
  const asked = link();
  waiting = false;
  if (!asked) {
    const { showStart } = await import("./start.js");
    if (link()) return;
    showGame(undefined);
    $("waiting").hidden = true;
    return showStart();
  }
  const slow = setTimeout(() => asked === link() && wait(words("needs.first_visit")), 1500);
  const opened = await openLink(asked);
  clearTimeout(slow);
  if (asked !== link()) return;
  if (!(opened instanceof LocalGame)) {
    waiting = opened.status !== 404;
    return wait(opened.message ?? words(waiting ? "needs.first_visit" : "needs.not_here"));
  }
  $("start").hidden = $("waiting").hidden = true;
  showGame(opened, reloaded);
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
  const { storeRelease } = await import("./offline.js");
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
  if (server.exists && !server.token) await greet();
  if (server.reachable) store();
  if (server.reachable && (await syncTheRest(gameShown())) && !link()) route();
}

addEventListener("hashchange", () => route());
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
stayAwake();
route(arrival?.type === "reload").then(() => setTimeout(() => store().then(sendTheRest), STORE_AFTER_MS));
everySecond(() => {
  if (waiting) route();
  followUp();
  if (++seconds % SEND_THE_REST_EVERY === 0) sendTheRest();
});
