// Take in what another phone has entered, without letting this phone's taps fall into somebody else's turn.
/** @import { Entry, Game, Standing } from "../engine/types.js" */
/** @import { LocalGame } from "./local-game.js" */
/** @import { Fork } from "./merge.js" */
/** @import { Screen } from "./types.js" */
import { inPlay } from "../engine/game.js";
import { todaysNames } from "../engine/log.js";
import { isTurn } from "../engine/replay.js";
import { player } from "../engine/table.js";
import { figure, spaced, words } from "../words/formats.js";
import { lineWords } from "../words/turns.js";
import { NO_TAPS } from "./local-game.js";
import { readTaps } from "./taps.js";

// For this long, a key that ends a turn was probably meant for the one that has just been ended.
const TOO_SOON_MS = 3000;

/**
 * Hold the keys if another phone has only just ended a turn, and say whether they are held.
 * @param {LocalGame} local
 */
export function heldForAnotherPhone(local) {
  const tooSoon = performance.now() - local.movedAt < TOO_SOON_MS;
  if (tooSoon) hold(local, readTaps(local.table, local.state.draft.taps));
  return tooSoon;
}

/**
 * Say what the other phone did, and which taps that leaves with no turn to belong to.
 * @type {(local: LocalGame, screen: Screen, takenBack?: string) => void}
 */
function hold(local, { slots, terms }, takenBack = "") {
  const last = local.game.played.at(-1);
  const taps = terms.map(figure).join(" + ") || (local.state.draft.taps.length ? spaced(slots) : "");
  const elsewhere = takenBack
    ? [words("hold.taken_back", { what: takenBack })]
    : [words("hold.elsewhere"), last && lineWords(last)[0]];
  const said = [...elsewhere, taps && words("hold.not_counted", { taps })];
  local.state.hold = { text: said.filter(Boolean).join(" "), lets: [] };
  local.state.draft = NO_TAPS;
  local.movedAt = Number.NEGATIVE_INFINITY;
}

/** @type {(game: Game) => number} */
const turnsEnded = (game) => game.played.filter(({ line }) => isTurn(line)).length - Number(Boolean(inPlay(game)));

/**
 * The log becomes what both had, then the server's `theirs`, and then `added`, which are yet to be sent.
 * @type {(local: LocalGame, theirs: Entry[], added: Entry[], game: Game) => void}
 */
export function catchUp(local, theirs, added, game) {
  const { state, game: before, table: old } = local;
  const screen = readTaps(old, state.draft.taps);
  const midTurnHere = inPlay(before) && before.entries.at(-1)?.draft;
  const shared = local.log.slice(0, state.known);
  local.replaceLog([...shared, ...theirs, ...added], shared.length + theirs.length, game);

  const now = local.table;
  const [today] = todaysNames(game.entries.filter((entry) => entry.kind === "rename" && theirs.includes(entry)));
  const samePlayer = now.seat === old.seat || player(now).name === (today.get(player(old).name) ?? player(old).name);
  const sameTurn = samePlayer && turnsEnded(before) === turnsEnded(game) && !now.ending === !old.ending;
  const { dice, running, roll } = old.turn;
  const [sent, standing] = [shared, game.entries].map((entries) => new Set(entries.map(({ id }) => id)));
  const undone = before.entries.filter(({ id }) => sent.has(id) && !standing.has(id));
  const takenBack = told(undone, before).join(" ");
  // However long this phone has lain idle, its scorekeeper believes that the turns entered on it still stand.
  if (!sameTurn && undone.some((entry) => entry.draft)) return hold(local, screen, takenBack);
  if (sameTurn && dice === now.turn.dice && running === now.turn.running && roll === now.turn.roll) return;
  if (state.draft.taps.length || (midTurnHere && !sameTurn)) hold(local, screen, takenBack);
  else if (!sameTurn) local.movedAt = performance.now();
}

/**
 * What one side has done since the two last agreed: what it took back, then a sentence or two for each line or change.
 * @type {(fork: Fork, side: "phone" | "server") => string[]}
 */
export function since(fork, side) {
  const [entries, standing] = side === "phone" ? [fork.mine, fork.onPhone] : [fork.theirs, fork.onServer];
  const other = side === "phone" ? fork.server : fork.phone;
  const undone = fork.shared.slice(standing, Math.max(fork.onPhone, fork.onServer));
  return [...told(undone, other).map((what) => words("question.taken_back", { what })), ...told(entries, fork[side])];
}

/** @type {(entries: Standing[], game: Game) => string[]} */
function told(entries, game) {
  const lines = new Map(game.played.map((played) => [played.number, played]));
  return entries.flatMap((entry, index) => {
    const next = entries[index + 1];
    if (entry.kind === "play" && next?.kind === "play" && next.number === entry.number) return [];
    const played = "number" in entry && lines.get(entry.number);
    const line = played ? lineWords(played).join(" ") : "";
    return entry.kind === "play" ? line : words(`question.${entry.kind}`, { ...entry, line });
  });
}

/** @param {Fork} fork */
export function disagreement(fork) {
  const [mine, theirs] = [since(fork, "phone"), since(fork, "server")];
  const differs = mine.findIndex((each, index) => each !== theirs[index]);
  const first = Math.max(0, differs);
  return words("question.disagree", { mine: mine[first] ?? "", theirs: theirs[first] ?? theirs.at(-1) ?? "" });
}
