// The scoring screen: a key changes this phone's game, the turn is drawn again, and all else follows after the paint.
/** @import { LocalGame } from "../../storage/local-game.js" */
/** @import { Pad, Screen } from "../../keys/types.js" */
import { $, all, one, set, show, stamp, within } from "../../dom.js";
import { DOUBLE_TAP_MS } from "../../double-taps.js";
import { isTurn } from "../../engine/replay.js";
import "../../home-screen.js";
import { showPanel } from "../panels/panels.js";
import { iconAdviceOnce } from "../icon-advice.js";
import { sync } from "../../sync/exchange.js";
import { ROOT, server } from "../../sync/server.js";
import { listed, words } from "../../words/formats.js";
import { Chances, Coach } from "./coach.js";
import { ignoreThumbs, listen } from "./input.js";
import { press } from "../../keys/keys.js";
import { followTheCall } from "../../keys/last-round.js";
import { leadsOn, ringIfDue } from "../../keys/night.js";
import { addressOf, inStep, obstacle } from "./needs-computer.js";
import { hasHotDice, latestNews, tallyWords } from "../scoreboard/news.js";
import { nightOf, rematch } from "./rematch.js";
import { paint, standings } from "./paint.js";
import { play } from "../scoreboard/sounds.js";
import { readTaps } from "../../keys/taps.js";

// Dice reach the watchers, and a sound is played, once the taps pause for this long.
const PAUSE_MS = 250;
// A tap is saved once it has had time to be painted, or as soon as the page is left.
const SAVE_AFTER_MS = 80;

const NO_KEY = { kind: "", time: 0 };

const panel = one("#panel", HTMLDialogElement);
const coach = new Coach();
const chances = new Chances();
/** @type {LocalGame | undefined} */
let local;
/** @type {Screen} */
let screen;
let notice = "";
/** The latest key, if it was one that a double tap would repeat on something else: the next turn, or the next die. */
let lastKey = NO_KEY;
/** Whether the game was seen to be in play here, so that its ending is one Undo away. */
let justEnded = false;
let pause = 0;
/** The last event that had its sound, or that the page opened on. */
let sounded = "";
/** Whether to follow the night on: this game was its latest while in view, or was opened to make a choice. */
let following = false;
/** @type {Pad | null} The pad in use, while the screen is on its way to the night's next game by itself. */
let carried = null;

export const gameShown = () => local;

/** @type {(opened: LocalGame | undefined, reloaded?: boolean) => void} */
export function showGame(opened, reloaded = false) {
  saveAndSend();
  panel.close();
  local = opened;
  $("game").hidden = !opened;
  if (!opened) return;
  if (carried) {
    if (!opened.state.draft.taps.length) opened.state.pad = carried;
    ignoreThumbs();
    carried = null;
  }
  opened.onAnswer = () => opened === local && answered(opened);
  // A finished game that is opened later is not one stray Undo from being unfinished.
  justEnded = reloaded && Boolean(history.state?.justEnded);
  [notice, following, lastKey] = [
    "",
    opened.needsAChoice || leadsOn(opened.state, Boolean(opened.table.ending)),
    NO_KEY,
  ];
  document.title = `${listed(opened.table.players.map((each) => each.name))} · Scorekeeper`;
  show("end-note", "");
  draw();
  standings.showChances(new Map());
  sounded = event();
  followUp();
}

function draw() {
  if (!local) return;
  screen = readTaps(local.table, local.state.draft.taps);
  coach.follow(local, screen);
  paint(local, screen, { notice, best: coach.best, justEnded });
  show("coach", coach.line);
  if (screen.table.ending) drawTheEnd(local);
}

/** @param {LocalGame} game */
function drawTheEnd(game) {
  const night = nightOf(game);
  standings.showChances(new Map());
  for (const link of all("#end [data-needs]", HTMLAnchorElement)) link.href = addressOf(game, link.dataset.needs ?? "");
  show("tally", tallyWords(game.table, night));
  set($("rematch"), { hidden: Boolean(night.hosted) });
  set($("latest"), { hidden: !night.next, href: new URL(`#${night.next}`, location.href).href });
  if (!$("end-note").textContent && !night.hosted) show("end-note", iconAdviceOnce());
  set($("hosted"), { hidden: !night.hosted || Boolean(night.notice) });
}

/** Draw a change that was made to the game, then save it and send it. */
function changed() {
  if (!local) return;
  local.touched = true;
  followTheCall(local);
  justEnded ||= !local.table.ending;
  draw();
  const ended = Boolean(local.table.ending) && justEnded;
  if (Boolean(history.state?.justEnded) !== ended) history.replaceState({ justEnded: ended }, "");
  setTimeout(saveAndSend, SAVE_AFTER_MS);
  clearTimeout(pause);
  pause = setTimeout(followUp, PAUSE_MS);
}

function saveAndSend() {
  if (local?.touched) local.save();
  if (local?.unsent.length) sync(local, true);
}

/** @param {LocalGame} game */
function answered(game) {
  const { next, hosted, shut } = game.state.night;
  const called = followTheCall(game);
  following ||= !next;
  justEnded ||= !game.table.ending;
  // A host can replace an unfinished game, by reseating the table or by typing in its totals.
  // One with nothing in it is not worth coming back to, by Back or by a reload.
  const unused = hosted && !game.log.length;
  if (next && (unused || (following && (game.table.ending || hosted) && inStep(game) && !game.state.hold))) {
    carried = game.state.pad;
    location[unused || (shut && !game.table.ending) ? "replace" : "assign"](`#${next}`);
  }
  if (called) changed();
  else draw();
}

/** Hear from the server, and bring everything that depends on it up to date. */
export async function followUp() {
  const game = local;
  if (!game) return;
  if (game.touched) game.save();
  sound(game);
  showWhereItIsSaved(game);
  await sync(game, true);
  if (game !== local) return;
  if (!server.reachable && ringIfDue(game.state)) changed();
  draw();
  showWhereItIsSaved(game);
  if (game.state.coach) coach.pursue(game).then(draw);
  const known = game.state.coach && !game.table.ending && server.reachable && !game.needsAChoice;
  if (known && game.unsent.length) return;
  const shown = await chances.at(known ? game.state.sync.link : null, game.head);
  if (game === local) standings.showChances(shown);
}

/** @param {LocalGame} game */
function showWhereItIsSaved(game) {
  const behind = !server.reachable || server.trouble || game.needsAChoice;
  const unsent = new Set(game.unsent);
  const lines = game.game.entries.filter((entry) => unsent.has(entry) && entry.kind === "play" && isTurn(entry));
  const turns = new Set(lines.map((entry) => "number" in entry && entry.number)).size;
  const key = turns ? "saved.turns" : unsent.size || !game.state.sync.link ? "saved.here" : "saved.no_connection";
  const { bell, shut, title = "" } = game.state.night;
  const called = bell ? words("night.bell") : game.state.call && !game.table.lastRound && words("round.called");
  const otherwise = (!game.table.ending && !shut && called) || title;
  show("unsent", server.exists && behind && (unsent.size || !server.reachable) ? words(key, { turns }) : otherwise);
  const warning = game.unsaved ? words(behind ? "saved.nowhere" : "saved.not_here") : server.trouble;
  set($("warning"), { textContent: warning, hidden: !warning });
  set($("home"), { href: server.reachable ? ROOT.href : new URL("#", location.href).href });
}

/** What is worth a sound, as text that stays the same until the next thing that is. */
function event() {
  const { lines, turn } = screen.table;
  if (hasHotDice(screen)) return `hot ${lines} ${screen.running}`;
  return turn.begun || screen.slots || screen.terms.length ? sounded : `${lines}`;
}

/** @param {LocalGame} game */
function sound(game) {
  const latest = event();
  if (latest !== sounded) play(latest.startsWith("hot") ? "hot" : (latestNews(game.game)?.kind ?? ""));
  sounded = latest;
}

/**
 * Whoever plays on in a game that already has a rematch must see it end, and be able to undo that.
 * @param {LocalGame} game
 */
function touchedHere({ table, state, needsAChoice }) {
  justEnded ||= !table.ending;
  if (state.night.next && !(table.ending || state.night.hosted || needsAChoice)) following = false;
}

/** @type {(key: string, time: number) => void} */
function pressed(key, time) {
  if (!local) return;
  panel.close();
  local.refresh();
  touchedHere(local);
  if (key === "undo" && !justEnded) return;
  const kind = /^(bank|farkle)/.test(key) ? "ending" : key;
  if (kind === lastKey.kind && time - lastKey.time < DOUBLE_TAP_MS) notice = words("keys.double_tap");
  else {
    const { lines } = local.table;
    notice = press(local, key);
    const ended = kind === "ending" && local.table.lines > lines;
    lastKey = ended || key.startsWith("slot") ? { kind, time } : NO_KEY;
  }
  if (local.state.hold || local.needsAChoice || local.state.keysOff) navigator.vibrate?.(80);
  changed();
}

listen(pressed);

/** @type {(game: LocalGame, name: string, value?: string) => Promise<void>} */
async function openPanel(game, name, value = "") {
  lastKey = NO_KEY;
  touchedHere(game);
  await showPanel(name, { local: game, changed, value, best: coach.best, chancesNote: chances.note });
  draw();
}

/**
 * Follow a link to one of the computer's pages once it has the whole game. With no computer, the browser can print.
 * @type {(game: LocalGame, link: HTMLElement) => Promise<void>}
 */
async function follow(game, link) {
  const page = link.dataset.needs ?? "";
  const trouble = await obstacle(game);
  if (!trouble) location.assign(addressOf(game, page));
  else if (page === "sheet.pdf") openPanel(game, "print");
  else if (!panel.open) show("end-note", trouble);
  else {
    panel.querySelector(".error")?.remove();
    const note = stamp("refusal", { why: trouble });
    link.closest(".row, .scroll, li")?.insertAdjacentElement(link.closest("li") ? "beforeend" : "afterend", note);
  }
}

addEventListener("click", (event) => {
  if (!local) return;
  const [button, link] = [within(event.target, "[data-panel]"), within(event.target, "[data-needs]")];
  if (within(event.target, "#rematch")) location.hash = `game/${rematch(local).state.id}`;
  if (button) openPanel(local, button.dataset.panel ?? "", button.getAttribute("value") ?? "");
  if (link && !inStep(local)) {
    event.preventDefault();
    follow(local, link);
  }
});

for (const type of ["storage", "pageshow"]) addEventListener(type, () => local?.refresh() && draw());
addEventListener("pagehide", saveAndSend);
document.addEventListener("visibilitychange", saveAndSend);
