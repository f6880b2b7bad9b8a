// The watching screen. It only ever reads, and folds the log with the same engine as the scoring screen.
/** @import { Entry, Setup } from "../../engine/types.js" */
/** @import { Night, Screen } from "../../keys/types.js" */
import { $, all, one, set, show, stayAwake, within } from "../../dom.js";
import { add, fromLog, names, tableOf } from "../../engine/game.js";
import { player, roller } from "../../engine/table.js";
import { asked } from "../../address.js";
import "../../language-switch.js";
import { fromJson } from "../../notation/entries.js";
import { showReading } from "../../screens/panels/reading.js";
import { sheetTable } from "../../screens/scoreboard/sheet-table.js";
import { Chances } from "../../screens/scoring/coach.js";
import { drawDice, drawEarlierKeeps } from "../../screens/scoreboard/dice-row.js";
import {
  hasHotDice,
  headlined,
  latestNews,
  makes,
  roundWords,
  tallyWords,
  turnNote,
} from "../../screens/scoreboard/news.js";
import { play, sounds } from "../../screens/scoreboard/sounds.js";
import { Standings } from "../../screens/scoreboard/standings.js";
import { readTaps } from "../../keys/taps.js";
import { ask, everySecond } from "../../sync/server.js";
import { figure, spaced, words } from "../../words/formats.js";
import * as chime from "./chime.js";
import { gameToFollow, stopFollowing } from "./following.js";

/**
 * @typedef {object} News
 * @property {number} since
 * @property {Entry[]} entries
 * @property {Setup} setup Only when `since` is 0.
 * @property {boolean} coach
 * @property {string[]} taps
 * @property {boolean} quiet
 * @property {Night | null} night
 * @property {string} release
 */

const ROUNDS_SHOWN = 10;
const MOST_BESIDE_THE_STANDINGS = 6;
// A scorekeeper's phone that has only just opened the game has not been heard from yet.
const QUIET_POLLS = 3;
const link = $("watching").dataset.link ?? "";
const standings = new Standings($("standings"));
const chances = new Chances();
/** @type {News} */
let news = JSON.parse($("news").textContent ?? "", fromJson);
const { release } = news;
let game = fromLog(news.setup, news.entries);
let known = news.entries.length;
let head = news.entries.at(-1)?.id ?? "start";
let screen = readTaps(tableOf(game), news.taps);
let etag = "";
let quietPolls = 0;
let polling = false;

function drawGame() {
  const table = tableOf(game);
  chime.offer(table);
  show("round", roundWords(table));
  show("who", table.ending ? words("round.over") : roller(player(table)));
  drawEarlierKeeps($("earlier"), game);
  $("sheet").replaceChildren(...sheetTable(game, ROUNDS_SHOWN));
  $("watching").classList.toggle("crowded", names(game).length > MOST_BESIDE_THE_STANDINGS);
  $("sheet").firstElementChild?.scrollTo(0, 1e6);
  $("review").hidden = !table.ending;
}

function drawTurn() {
  const { table, slots, full, choice, running, terms } = screen;
  const kept = full ? (choice?.keep.dice ?? "") : slots;
  const card = hasHotDice(screen) ? headlined("hot") : slots ? null : latestNews(game);
  standings.show(game, makes(screen));
  set($("running"), { textContent: figure(running), className: running ? "" : "unseen" });
  const label = full && choice ? words("keep.of_roll", { roll: slots, dice: kept }) : spaced(slots);
  set(drawDice($("roll"), slots, kept), { hidden: !slots, "aria-label": label });
  set($("to-roll"), { hidden: Boolean(running || slots || table.turn.begun || table.ending) });
  set($("in-hand"), { hidden: Boolean(slots || terms.length || table.ending) });
  for (const [index, die] of all("#in-hand i", HTMLElement).entries()) set(die, { hidden: index >= table.turn.dice });
  show("note", turnNote(screen));
  set($("card"), { "data-kind": card?.kind ?? "plain" });
  show("headline", card?.title ?? "");
  show("story", card?.text ?? "");
  const night = news.night ?? { wins: [] };
  show("tally", tallyWords(table, night));
  show("title", night.title ?? "");
  set($("latest"), { hidden: !night.next, href: new URL(`/${night.next}`, location.href).href });
}

/** @param {Screen} before */
function announce(before) {
  const { table } = screen;
  if (hasHotDice(screen) && !hasHotDice(before)) play("hot");
  if (table.lines === before.table.lines) return;
  play(latestNews(game)?.kind ?? "");
  const newTurn = table.round !== before.table.round || player(table).name !== player(before.table).name;
  if (newTurn && !table.ending) chime.turnBegins(table);
}

/** @param {News} latest */
function take(latest) {
  if (latest.release !== release) return location.reload();
  const before = screen;
  news = latest;
  if (news.entries.length || news.since !== known) {
    game = news.since ? news.entries.reduce(add, game) : fromLog(news.setup, news.entries);
    known = news.since + news.entries.length;
    head = news.entries.at(-1)?.id ?? "start";
    drawGame();
  }
  screen = readTaps(tableOf(game), news.taps);
  drawTurn();
  announce(before);
  followOn("assign");
}

/** @param {"assign" | "replace"} how */
function followOn(how) {
  const next = gameToFollow(link, news.night, Boolean(screen.table.ending));
  if (!next) return;
  stopFollowing();
  chime.carryTo(next);
  location[how](`/${next}`);
}

async function poll() {
  if (polling) return;
  polling = true;
  const late = setTimeout(show, 3000, "trouble", words("watch.lost"));
  const answer = await ask(`${link}/log?known=${known}&head=${head}`, {
    headers: etag ? { "If-None-Match": etag } : {},
  });
  clearTimeout(late);
  polling = false;
  if (answer.status === 200) {
    etag = answer.etag;
    take(answer.body);
  }
  const heard = answer.status === 200 || answer.status === 304;
  quietPolls = news.quiet && !screen.table.ending ? quietPolls + 1 : 0;
  const quiet = quietPolls >= QUIET_POLLS ? words("watch.quiet") : "";
  set($("trouble"), {
    textContent: heard ? quiet : (answer.body.message ?? words("watch.lost")),
    className: heard ? "" : "lost",
  });
  if (!heard) return;
  standings.showChances(await chances.at(news.coach && !screen.table.ending ? link : null, head));
  show("chances-note", chances.note);
}

addEventListener("click", ({ target }) => {
  const button = within(target, "[data-panel]");
  if (button) showReading(button.dataset.panel ?? "", game, link, button.getAttribute("value") ?? "");
});
$("latest").addEventListener("click", () => news.night?.next && chime.carryTo(news.night.next));
one("#sounds", HTMLInputElement).checked = sounds.on;
$("fill").hidden = !document.fullscreenEnabled;
$("fill").addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});

stayAwake();
drawGame();
drawTurn();
followOn("replace");
everySecond(poll);
const { panel, value = "" } = asked().query;
if (panel) showReading(panel, game, link, value);
