// Take back the latest tap or entry, and put the screen back as it was.
/** @import { Game, Standing } from "../engine/types.js" */
/** @import { Playing } from "./playing.js" */
import { unlessRefused } from "../engine/facts.js";
import { add, fromLog, tableOf } from "../engine/game.js";
import { isTurn } from "../engine/replay.js";
import { newId } from "../storage/games.js";
import { NO_TAPS } from "./playing.js";
import { words } from "../words/formats.js";
import { padOf, tapsFor } from "./taps.js";

/** @type {(local: Playing) => boolean} */
function tapsToUndo({ state: { draft }, game }) {
  // Another phone's entry may have come since the one that these taps belong to.
  return draft.taps.length > (game.entries.at(-1)?.draft ? draft.floor : 0);
}

/**
 * Whether the table's call to end with this round is still waiting, and nothing has been done since.
 * @type {(local: Playing) => boolean}
 */
function callToUndo({ state: { call, draft }, game }) {
  return Boolean(call && !call.bell && game.entries.length <= call.entries && draft.taps.length <= call.taps);
}

/**
 * A call that was entered by itself, as a turn ended, goes back with that turn and waits again. One for a bell that
 * the host has taken back is only an entry.
 * @param {Playing} local
 */
function callThatFollowed({ game, state }) {
  const call = game.entries.at(-1)?.draft?.call;
  return call && (!call.bell || state.night.bell) ? call : null;
}

/**
 * The answer is a notice if there was nothing to undo, and is otherwise empty.
 * @param {Playing} local
 */
export function undo(local) {
  const { state, game } = local;
  const last = state.draft.taps.at(-1);
  const call = callThatFollowed(local);
  if (callToUndo(local)) state.call = null;
  else if (tapsToUndo(local)) {
    const taps = state.draft.taps.slice(0, -1);
    state.draft = { taps, floor: Math.min(state.draft.floor, taps.length) };
  } else if (call) {
    takeBack(local, game.entries.length - 1);
    takeBack(local, game.entries.length - 2);
    state.call = call;
  } else if (game.entries.length) takeBack(local, game.entries.length - 1);
  else return words("nothing_to_undo");
  showPadOf(local, state.draft.taps.at(-1) ?? last);
  return "";
}

/**
 * Whatever tap comes back or goes must be in view.
 * @type {(local: Playing, tap: string | undefined) => void}
 */
export function showPadOf({ state }, tap) {
  if (tap) state.pad = padOf(tap);
}

/**
 * Those after entry `index` that can stand without it: they are not about it, and would not end the game.
 * @type {(game: Game, index: number) => Standing[]}
 */
export function standingWithout({ setup, entries }, index) {
  const later = entries.slice(index + 1);
  if (!later.length) return [];
  let game = fromLog(setup, entries.slice(0, index));
  return later.filter((entry) => {
    const next = unlessRefused(() => add(game, entry));
    if (next && !tableOf(next).ending) game = next;
    return game === next;
  });
}

/**
 * Undo one of the entries that stand, and bring back its taps. Later ones are entered again where they can be.
 * @type {(local: Playing, index: number) => void}
 */
export function takeBack(local, index) {
  const entry = local.game.entries[index];
  const staying = standingWithout(local.game, index);
  local.undoFrom(index);
  for (const each of staying) local.add({ ...each, id: newId() });
  if (entry.kind !== "play") {
    local.state.draft = entry.draft ?? NO_TAPS;
    return;
  }
  const madeElsewhere = { taps: local.table.turn.roll ? [] : tapsFor(entry.steps), floor: 0 };
  const { taps, floor } = entry.draft ?? madeElsewhere;
  local.state.draft = { taps, floor: staying.length ? 0 : floor };
}

/**
 * What Undo would take back, in a word or two.
 * @param {Playing} local
 */
export function undoWords(local) {
  if (callToUndo(local)) return words("undo.end of round");
  const entry = local.game.entries.at(callThatFollowed(local) ? -2 : -1);
  const tap = local.state.draft.taps.at(-1);
  // The tap that began this roll also took the last roll's keep, so both go back together.
  if (tap && (tapsToUndo(local) || (entry?.kind === "play" && isTurn(entry)))) {
    const [kind, value] = tap.split(" ");
    return words(`undo.tap_${kind}`, { face: Number(value), points: Number(value), digits: value });
  }
  if (!entry) return "";
  return words(`undo.${entry.kind === "play" ? entry.steps.at(-1)?.kind : entry.kind}`);
}
