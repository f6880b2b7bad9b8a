// Ending with this round, at the table's word or the host's bell.
//
// A turn is often typed only when it is over, so a round with nothing in it may well have begun. The call waits until
// the round has a turn in it, since the engine would otherwise end the game there and then.
/** @import { LocalGame } from "../storage/local-game.js" */
import { player } from "../engine/table.js";
import { words } from "../words/formats.js";

// Any of these says, as plainly as Yes does, that the round has begun.
const PLAYING_ON = ["face", "digit", "add", "farkle", "piggyback"];

/** @type {(local: LocalGame, bell: boolean) => void} */
function call({ state, game, table }, bell) {
  const { taps } = state.draft;
  state.call = { round: table.round, bell, entries: game.entries.length, taps: taps.length };
  if (table.roundBegun || table.turn.begun || taps.length) return;
  state.hold = {
    text: words(bell ? "hold.begun_by_the_bell" : "hold.begun", { player: player(table).name, round: table.round }),
    lets: [...PLAYING_ON, "undo"],
    way: { key: "end", label: words("hold.not_begun") },
    ok: words("hold.has_begun"),
  };
}

/** @param {LocalGame} local */
export function endWithThisRound(local) {
  const { roundBegun, turn, lastRound } = local.table;
  if (lastRound || (roundBegun && !turn.begun)) enterTheCall(local);
  else call(local, false);
}

/** @param {LocalGame} local */
export function enterTheCall(local) {
  local.enter({ player: "", steps: [{ kind: "end of round" }] }, local.state.draft.taps);
  local.state.call = null;
}

/**
 * Answer the bell, and enter a call whose time has come. The answer is whether that changed anything.
 * @param {LocalGame} local
 */
export function followTheCall(local) {
  const { state, table } = local;
  const before = state.call;
  if (state.call?.bell && !state.night.bell) state.call = null;
  if (state.hold?.way?.key === "end" && (!state.call || table.ending)) state.hold = null;
  if (table.lastRound || table.ending || local.needsAChoice) return false;
  if (state.night.bell && !state.call && !state.keysOff && !state.hold) call(local, true);
  const { call: waiting, draft } = state;
  if (waiting && !table.turn.begun && !draft.taps.length) {
    const due = table.round > waiting.round || (table.round === waiting.round && table.roundBegun);
    if (due) {
      state.draft = { ...draft, call: waiting };
      enterTheCall(local);
      return true;
    }
  }
  return state.call !== before;
}
