// Ending with this round, at the table's word or the host's bell.
//
// A turn is often typed only when it is over, so a round with nothing in it may well have begun. The call waits until
// the round has a turn in it, since the engine would otherwise end the game there and then.
/** @import { Call, Game, Line } from "../engine/types.js" */
/** @import { Playing } from "./playing.js" */
import { fact, Illegal } from "../engine/facts.js";
import { newId } from "../storage/games.js";
import { NO_TAPS } from "./playing.js";
import { player } from "../engine/table.js";

/** @type {Line} */
const END_OF_ROUND = { player: "", steps: [{ kind: "end of round" }] };
/** @type {Line} */
const END = { player: "", steps: [{ kind: "end" }] };
// Any of these says, as plainly as Yes does, that the round has begun.
const PLAYING_ON = ["face", "digit", "add", "farkle", "piggyback"];

/** @type {(local: Playing, bell?: boolean) => void} */
export function endWithThisRound(local, bell = false) {
  const { state, game, table } = local;
  const { taps } = state.draft;
  const call = { round: table.round, bell, entries: game.entries.length, taps: taps.length };
  if (table.lastRound || table.roundBegun) {
    enterTheCall(local, bell ? call : undefined);
    return;
  }
  state.call = call;
  if (table.turn.begun || taps.length) return;
  state.hold = {
    said: [fact(bell ? "hold.begun_by_the_bell" : "hold.begun", { player: player(table).name, round: table.round })],
    lets: [...PLAYING_ON, "undo"],
    way: "end",
  };
}

/**
 * The step lies between turns, so it goes in beneath a turn that is in play. No bank can then lengthen the round.
 * With `call`, no key of the scorekeeper's made it, so it is not the next thing for Undo either.
 * @type {(local: Playing, call?: Call) => void}
 */
export function enterTheCall(local, call) {
  const { state, game, table } = local;
  const { draft } = state;
  const inPlay = table.turn.begun && !table.lastRound ? entriesInPlay(game) : [];
  if (inPlay.length && state.keysOff) throw new Illegal(fact("keys.off"));
  if (!call && !inPlay.length) local.enter(END_OF_ROUND, draft.taps);
  else {
    local.undoFrom(game.entries.length - inPlay.length);
    state.draft = { ...NO_TAPS, call };
    // A bank began a last round while the call waited. That must not outlast the round that was called.
    local.enter(table.lastRound ? END : END_OF_ROUND);
    enterAgain(local, inPlay, draft);
  }
  state.call = null;
}

/**
 * Entries that were undone to get beneath them, and then the taps that were on the screen.
 * @type {(local: Playing, entries: Game["entries"], draft: Playing["state"]["draft"]) => void}
 */
function enterAgain(local, entries, { taps, floor }) {
  for (const entry of entries) {
    local.state.draft = entry.draft ?? NO_TAPS;
    if (entry.kind === "play") local.enter(entry, [], entry.afresh);
    else local.add({ ...entry, id: newId() });
  }
  local.state.draft = { taps, floor: entries.length ? floor : 0 };
}

/**
 * The host has taken back the bell, or added time. Only lines and renames are sure to mean the same without the call.
 * @param {Playing} local
 */
function withdrawTheCall(local) {
  const { entries } = local.game;
  const { draft } = local.state;
  const index = entries.findIndex((entry) => entry.draft?.call?.bell);
  const later = entries.slice(index + 1);
  if (index < 0 || !later.every((entry) => entry.kind === "play" || entry.kind === "rename")) return;
  local.undoFrom(index);
  enterAgain(local, later, draft);
}

/**
 * It is from the moment of the bell, though the call may have to wait for the round's first turn.
 * @param {Playing} local
 */
export function isLastRound({ state: { night, call }, table }) {
  return !table.ending && Boolean(table.lastRound || (night.bell && !night.shut && (call?.round ?? 0) <= table.round));
}

/**
 * From the first of the turn in play onwards.
 * @param {Game} game
 */
function entriesInPlay({ entries, played }) {
  return entries.slice(entries.findIndex((entry) => entry.kind === "play" && entry.number === played.at(-1)?.number));
}

/**
 * Answer the bell, and enter a call whose time has come. The answer is whether that changed anything.
 * @param {Playing} local
 */
export function followTheCall(local) {
  const { state, table, head } = local;
  const before = state.call;
  if (state.night.shut) {
    const held = Boolean(state.hold);
    state.hold = null;
    return held;
  }
  if (state.call?.bell && !state.night.bell) state.call = null;
  if (state.hold?.way === "end" && (!state.call || table.ending)) state.hold = null;
  // A call that was still waiting as the game ended must not cut short the turns that are played on.
  if (table.ending || table.lastRound?.endsIn === "played_on" || local.needsAChoice) return false;
  if (!state.night.bell && table.lastRound?.endsIn === "ended_early" && !state.keysOff) withdrawTheCall(local);
  else if (state.call) enterIfDue(local, state.call);
  else if (state.night.bell && !table.lastRound && !state.keysOff && !state.hold) endWithThisRound(local, true);
  return state.call !== before || local.head !== head;
}

/** @type {(local: Playing, call: Call) => void} */
function enterIfDue(local, call) {
  const { state, table } = local;
  const between = !table.turn.begun && !state.draft.taps.length;
  // Played alone, the round's first turn is its last too.
  const justOver = table.round === call.round + 1 && !table.roundBegun && between && !state.keysOff;
  if (justOver || (table.round === call.round && table.roundBegun && !table.lastRound && between))
    enterTheCall(local, call);
  else if (table.round > call.round) {
    state.call = null;
    if (!call.bell) state.hold = { said: [fact("hold.played_on", call)], lets: [] };
  }
}
