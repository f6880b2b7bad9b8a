// The end of a game, which is the moment that gets shown round the table.
/** @import { Game, Table } from "../../engine/types.js" */
/** @import { LocalGame } from "../../storage/local-game.js" */
import { $, one, set, show, stampAll } from "../../dom.js";
import { fromLog, tableOf } from "../../engine/game.js";
import { nameKey } from "../../engine/players.js";
import { playing } from "../../engine/table.js";
import { undoWords } from "../../keys/undo.js";
import { sameRules } from "../../notation/rulesets.js";
import { bestTurn, merit, race } from "../../reports/result.js";
import { heldGame, phoneGames } from "../../storage/phone-games.js";
import { words } from "../../words/formats.js";
import { openDialog } from "../panels/dialog.js";
import { pointAtTheComputer } from "../panels/reading.js";
import { aloneWords, latestNews, tallyWords } from "../scoreboard/news.js";
import { placing } from "../scoreboard/standings.js";
import { linkOf } from "./needs-computer.js";
import { nightOf } from "./rematch.js";

// The graph's lines, and the room that a name beside one takes, in the units of its <template>.
const [LEFT, RIGHT, TOP, BOTTOM, LABEL, LETTERS] = [2, 250, 7, 72, 13, 12];
const DASHES = ["", "6 3", "2 3", "9 3 2 3"];

/** @type {Game | undefined} */
let drawn;

/** @type {(local: LocalGame, justEnded: boolean) => void} */
export function drawTheEnd(local, justEnded) {
  const { game, table, state } = local;
  const [night, undoable] = [nightOf(local), justEnded && !state.keysOff];
  if (game !== drawn) drawResult(local);
  drawn = game;
  pointAtTheComputer($("end"), linkOf(local));
  show("tally", tallyWords(table, night));
  set($("undo-end"), { hidden: !undoable, textContent: words("key.undo_the_end", { last_step: undoWords(local) }) });
  set($("reopen"), { hidden: undoable });
  set($("play-on"), { hidden: !playing(table).length });
  for (const id of ["rematch", "new"]) set($(id), { hidden: Boolean(night.hosted) });
  set($("latest"), { hidden: !night.next, href: new URL(`#${night.next}`, location.href).href });
  set($("hosted"), { hidden: !night.hosted || Boolean(night.notice) });
}

/** @param {LocalGame} local */
async function drawResult({ game, table, state }) {
  const news = latestNews(game);
  show("result", news?.title ?? "");
  show("result-story", news?.text ?? "");
  show("best", bestTurn(game));
  $("race").replaceChildren(table.scored ? graph(game) : "");
  if (table.players.length > 1 || merit(table) === null) return;
  const record = await recordWords(state.id, table);
  if (game === drawn) show("result-story", record);
}

/**
 * Each line is named at its end, from the top down, for as many as there is room.
 * @param {Game} game
 */
function graph(game) {
  const lines = race(game);
  const totals = lines.flatMap((line) => line.totals);
  const [low, high] = [totals.reduce((a, b) => Math.min(a, b)), totals.reduce((a, b) => Math.max(a, b), 1)];
  const y = (/** @type {number} */ total) => BOTTOM - ((BOTTOM - TOP) * (total - low)) / (high - low);
  const drawing = stampAll("race");
  const blank = one("g", SVGElement, drawing);
  let labelAt = Number.NEGATIVE_INFINITY;
  for (const [place, { name, totals }] of lines.entries()) {
    const trace = /** @type {SVGElement} */ (blank.cloneNode(true));
    const [line, label] = trace.children;
    const points = totals.map((total, round) => [LEFT + ((RIGHT - LEFT) * round) / (totals.length - 1), y(total)]);
    line.setAttribute("points", points.join(" "));
    line.setAttribute("stroke-dasharray", DASHES[place % DASHES.length]);
    const lowest = BOTTOM - LABEL * (Math.min(lines.length, 6) - 1 - place);
    labelAt = Math.max(Math.min(y(totals[totals.length - 1]), lowest), labelAt + LABEL);
    label.setAttribute("y", `${labelAt}`);
    if (labelAt <= BOTTOM) label.append(name.replace(new RegExp(`^(.{${LETTERS - 1}})..+`, "u"), "$1…"));
    trace.classList.toggle("won", Boolean(tableOf(game).ending?.winners.includes(name)));
    blank.after(trace);
  }
  blank.remove();
  return drawing;
}

/**
 * How a game played alone compares with that player's others on this phone.
 * @type {(id: string, table: Table) => Promise<string>}
 */
async function recordWords(id, table) {
  const [{ name: player }] = table.players;
  /** @type {Table | undefined} */
  let best;
  for (const { state, listing } of await phoneGames()) {
    const alone = listing.winners && listing.totals.length === 1 && nameKey(listing.totals[0][0]) === nameKey(player);
    const held = alone && state.id !== id && (await heldGame(state.id));
    const other = held && tableOf(fromLog(held.setup, held.log));
    if (!other || merit(other) === null || !sameRules(other.rules, table.rules)) continue;
    if (!best || Number(merit(other)) > Number(merit(best))) best = other;
  }
  if (!best) return words("result.first_alone", { player });
  if (Number(merit(table)) > Number(merit(best))) return words("result.new_best", { player });
  return words("result.best", { player, best: aloneWords(best) });
}

/**
 * A few lines for a group chat. Plain http and most computers have no Web Share, so there they are to be copied.
 * @param {Game} game
 */
export function shareResult(game) {
  const table = tableOf(game);
  const placed = table.players.map((each) => ({ player: each.name, total: each.total, place: placing(table, each) }));
  const standings = placed
    .sort((a, b) => (a.place || Number.MAX_VALUE) - (b.place || Number.MAX_VALUE))
    .map((each) => words(each.place ? "result.place" : "result.left", each));
  const lines = [words("result.heading", game.setup), latestNews(game)?.title, ...standings, bestTurn(game)];
  const text = lines.filter(Boolean).join("\n");
  const toCopy = () => openDialog("result", { text });
  if (navigator.share) navigator.share({ text }).catch((error) => error.name === "AbortError" || toCopy());
  else toCopy();
}
