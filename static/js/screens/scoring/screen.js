// The scoring screen: a key changes this phone's game, the turn is drawn again, and all else follows after the paint.
/** @import { Query } from "../../address.js" */
/** @import { LocalGame } from "../../storage/local-game.js" */
/** @import { Pad } from "../../keys/types.js" */
import { keepInAddress } from "../../address.js";
import { $, one, show, stayAwake, within } from "../../dom.js";
import { DOUBLE_TAP_MS } from "../../double-taps.js";
import "../../home-screen.js";
import { Correction } from "../../keys/correction.js";
import { press } from "../../keys/keys.js";
import { followTheCall } from "../../keys/last-round.js";
import { leadsOn, ringIfDue } from "../../keys/night.js";
import { write } from "../../storage/web-storage.js";
import { sync } from "../../sync/exchange.js";
import { server } from "../../sync/server.js";
import { listed, words } from "../../words/formats.js";
import { dialog, refuse } from "../panels/dialog.js";
import { showPanel } from "../panels/panels.js";
import { announce } from "../scoreboard/announce.js";
import { hasHotDice, latestNews, makes } from "../scoreboard/news.js";
import { play } from "../scoreboard/sounds.js";
import { Standings } from "../scoreboard/standings.js";
import { Chances, Coach } from "./coach.js";
import { drawCorrection } from "./correcting.js";
import { drawTheEnd, shareResult } from "./end.js";
import { ignoreThumbs, listen } from "./input.js";
import { inStep, obstacle } from "./needs-computer.js";
import { paintNight } from "./night.js";
import { paint } from "./paint.js";
import { rematch } from "./rematch.js";
import { showWhereItIsSaved } from "./saved.js";

// Dice reach the watchers, and a sound is played, once the taps pause for this long.
const PAUSE_MS = 250;
// A tap is saved once it has had time to be painted, or as soon as the page is left.
const SAVE_AFTER_MS = 80;

const NO_KEY = { kind: "", time: 0 };

const standings = new Standings($("standings"));
const coach = new Coach();
const chances = new Chances();
/** @type {LocalGame | undefined} */
let local;
/** @type {Correction | null} While the keys are telling an old turn again. */
let correction = null;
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
const keepAwake = stayAwake(gameShown);

/** Whether a new release could take over, with no turn under way. */
export const isBetweenTurns = () => !local || !(correction || local.table.turn.begun || local.state.draft.taps.length);

/**
 * The query may name a `panel` to open, with its `value`, or say that the game has just been `changed`.
 * @type {(opened: LocalGame | undefined, reloaded?: boolean, query?: Query) => void}
 */
export function showGame(opened, reloaded = false, query = {}) {
  saveAndSend();
  dialog.close();
  [local, correction] = [opened, null];
  keepAwake();
  $("game").hidden = !opened;
  if (!opened) return;
  if (carried) {
    if (!opened.state.draft.taps.length) opened.state.pad = carried;
    ignoreThumbs();
    carried = null;
  }
  opened.onAnswer = () => opened === local && answered(opened);
  // A finished game that is opened later is not one stray Undo from being unfinished.
  justEnded = Boolean(query.changed || (reloaded && history.state?.justEnded));
  following = opened.needsAChoice || leadsOn(opened.state, Boolean(opened.table.ending));
  [notice, lastKey] = ["", NO_KEY];
  document.title = `${listed(opened.table.players.map((each) => each.name))} · Scorekeeper`;
  show("end-note", "");
  draw();
  standings.showChances(new Map());
  sounded = event(opened);
  followUp();
  if (query.panel) openPanel(opened, query.panel, query.value);
}

function draw() {
  if (!local) return;
  const focused = document.activeElement;
  const { screen } = local;
  $("game").classList.toggle("corrects", Boolean(correction));
  paintNight(local, Boolean(notice));
  if (correction) drawCorrection(local.game, correction, notice);
  else {
    coach.follow(local, screen);
    standings.show(local.game, makes(screen));
    paint(local, { notice, best: coach.best });
    show("coach", coach.line);
    $("coach").style.setProperty("--letters", `${coach.line.length || 1}`);
    announce(local.game, screen, screen.table.ending ? "" : notice);
  }
  if (screen.table.ending && !correction) {
    standings.showChances(new Map());
    drawTheEnd(local, justEnded);
  }
  if (focused instanceof HTMLElement && $("game").contains(focused) && !focused.offsetParent) refocus();
}

/** What had the focus has gone, so it moves to what is now in its place. */
function refocus() {
  const first = local?.state.pad === "points" ? ".digits button" : ".faces button";
  ($("end").hidden ? one(first, HTMLElement, $("keypad")) : $("result")).focus();
}

/** Draw a change that was made to the game, then save it and send it. */
function changed() {
  if (!local) return;
  local.touched = true;
  followTheCall(local);
  justEnded ||= !local.table.ending;
  draw();
  const ended = Boolean(local.table.ending) && justEnded;
  if (Boolean(history.state?.justEnded) !== ended) keepInAddress(location.hash, { justEnded: ended });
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
  if (shut && correction) [correction, notice] = [null, words("keys.shut")];
  following ||= !next;
  justEnded ||= !game.table.ending;
  // A host can replace an unfinished game, by reseating the table or by typing in its totals.
  // One with nothing in it is not worth coming back to, by Back or by a reload.
  const unused = hosted && !game.log.length;
  const done = following && (game.table.ending || hosted) && inStep(game) && !game.state.hold;
  if (next && !correction && (unused || done)) {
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

/**
 * What is worth a sound, as text that stays the same until the next thing that is.
 * @param {LocalGame} game
 */
function event({ screen }) {
  const { lines, turn } = screen.table;
  if (hasHotDice(screen)) return `hot ${lines} ${screen.running}`;
  return turn.begun || screen.slots || screen.terms.length ? sounded : `${lines}`;
}

/** @param {LocalGame} game */
function sound(game) {
  const latest = event(game);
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
  dialog.close();
  local.refresh();
  touchedHere(local);
  if (key.startsWith("pad")) write("last pad", key.slice("pad ".length));
  if (correction) return correct(local, correction, key, time);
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

/** @type {(game: LocalGame, begun: Correction, key: string, time: number) => void} */
function correct(game, begun, key, time) {
  if (key === "ok" && !begun.keys.state.hold) [correction, notice] = [null, ""];
  else if (!(key.startsWith("bank") && begun.steps)) notice = begun.press(key);
  else if (game.state.night.shut) [correction, notice] = [null, words("keys.shut")];
  else if (!begun.fits(game.game) || game.needsAChoice) [correction, notice] = [null, words("preview.moved_on")];
  else {
    justEnded = begun.saveIn(game) || justEnded;
    // Bank is where Save was, so a double tap must not reach it.
    [correction, notice, lastKey] = [null, "", { kind: "ending", time }];
  }
  if (!correction) show("end-note", notice);
  changed();
}

/** @type {(game: LocalGame, button: HTMLElement) => void} */
function beginCorrecting(game, button) {
  const played = game.game.played.find(({ number }) => `${number}` === button.getAttribute("value"));
  if (!played) return;
  if (game.needsAChoice) return refuse(button, words("needs.choice"));
  correction = new Correction(game.game, played, game.state.pad);
  if (button.dataset.correct === "as it was")
    correction.ended = game.game.corrections[played.number]?.at(-1)?.steps ?? null;
  notice = "";
  dialog.close();
  draw();
  if (document.activeElement !== document.body) refocus();
}

listen(pressed);

/** @type {(game: LocalGame, name: string, value?: string) => void} */
function openPanel(game, name, value = "") {
  lastKey = NO_KEY;
  touchedHere(game);
  const keys = correction?.keys ?? game;
  showPanel(name, { local: game, keys, changed, value, best: correction ? "" : coach.best, chancesNote: chances.note });
}

/**
 * Follow a link to one of the computer's pages once it has the whole game.
 * @type {(game: LocalGame, link: HTMLAnchorElement) => Promise<void>}
 */
async function follow(game, link) {
  const trouble = await obstacle(game);
  if (!trouble) location.assign(`${game.state.sync.link}/${link.dataset.needs}`);
  else if (dialog.open) refuse(link.closest(".row") ?? link, trouble);
  else show("end-note", trouble);
}

addEventListener("click", (event) => {
  if (!local) return;
  const [button, link, corrects] = ["panel", "needs", "correct"].map((name) => within(event.target, `[data-${name}]`));
  if (within(event.target, "#rematch")) location.hash = `game/${rematch(local).state.id}`;
  if (within(event.target, "#new")) location.hash = "";
  if (within(event.target, "#share-result")) shareResult(local.game);
  if (within(event.target, "#cancel")) {
    [correction, notice] = [null, ""];
    draw();
  }
  if (corrects) beginCorrecting(local, corrects);
  if (button) openPanel(local, button.dataset.panel ?? "", button.getAttribute("value") ?? "");
  if (link instanceof HTMLAnchorElement && !inStep(local)) {
    event.preventDefault();
    follow(local, link);
  }
});

for (const type of ["storage", "pageshow"]) addEventListener(type, () => local?.refresh() && draw());
addEventListener("pagehide", saveAndSend);
document.addEventListener("visibilitychange", saveAndSend);
