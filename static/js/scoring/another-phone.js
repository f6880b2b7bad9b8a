// Take in what another phone has entered, without letting this phone's taps fall into somebody else's turn.
/** @import { Entry, Game } from "../engine/types.js" */
/** @import { LocalGame } from "./local-game.js" */
/** @import { Screen } from "./types.js" */
import { inPlay } from "../engine/game.js";
import { todaysNames } from "../engine/log.js";
import { isTurn } from "../engine/replay.js";
import { player } from "../engine/table.js";
import { figure, spaced, words } from "../words/formats.js";
import { lineWords } from "../words/turns.js";
import { told } from "./differences.js";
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
  const withTaps = undone.find((entry) => entry.draft)?.draft;
  if (withTaps) state.draft = { ...state.draft, floor: Math.min(withTaps.floor, state.draft.floor) };
  const enteredAgain = new Set(
    told(
      theirs.filter((entry) => entry.kind !== "undo"),
      game,
    ).map(({ key }) => key),
  );
  const gone = told(undone, before).filter(({ key }) => !enteredAgain.has(key));
  const takenBack = gone.map(({ text }) => text).join(" ");
  // However long this phone has lain idle, its scorekeeper believes that the turns entered on it still stand.
  if (!sameTurn && withTaps && gone.length) return hold(local, screen, takenBack);
  if (sameTurn && dice === now.turn.dice && running === now.turn.running && roll === now.turn.roll) return;
  if (state.draft.taps.length || (midTurnHere && !sameTurn)) hold(local, screen, takenBack);
  else if (!sameTurn) local.movedAt = performance.now();
}
