// One scorekeeper at a time: the keys belong to the phone that entered the latest step of a turn.
/** @import { Entry, Game, Standing } from "../engine/types.js" */
/** @import { LocalGame } from "../storage/local-game.js" */
import { fact } from "../engine/facts.js";
import { inPlay, tableOf } from "../engine/game.js";
import { todaysNames } from "../engine/log.js";
import { player } from "../engine/table.js";
import { NO_TAPS } from "./playing.js";
import { playsATurn } from "../sync/merge.js";
import { spaced } from "../words/formats.js";
import { lineFacts } from "../words/turns.js";

/** @type {(game: Game) => Standing | undefined} */
const latestStep = (game) => game.entries.filter(playsATurn).at(-1);

/**
 * For a game that is new to this phone. Turns that came from a file are no phone's.
 * @param {LocalGame} local
 */
export function leaveTheKeysWhereTheyAre({ state, game }) {
  const step = latestStep(game);
  if (step && !step.id.startsWith("file-")) state.keysOff = { notCounted: "" };
}

/**
 * The log becomes the server's, which ends in `theirs`, and then `added`, which are yet to be sent.
 * @type {(local: LocalGame, merged: { theirs: Entry[], added: Entry[], game: Game }) => void}
 */
export function catchUp(local, { theirs, added, game }) {
  const { state, game: before } = local;
  const notCounted = tapsAsTyped(local);
  const shared = local.log.slice(0, state.sync.known - theirs.length);
  local.replaceLog([...shared, ...theirs, ...added], game);

  if (latestStep(game)?.id !== latestStep(before)?.id && !added.some(playsATurn)) {
    state.keysOff = { notCounted: notCounted || (state.keysOff?.notCounted ?? "") };
    Object.assign(state, { draft: NO_TAPS, hold: null });
    // The end of a game has no keys to turn on, and may lead on to a rematch by itself.
    if (notCounted && local.table.ending) hold(local, notCounted);
  } else if (!isTheSameTurn(before, game, theirs)) {
    if (!state.keysOff && (notCounted || inPlay(before))) hold(local, notCounted);
  } else if (!added.length && game.entries.length < before.entries.length) {
    // An entry that was made over these taps has been taken back, so they are the next thing to undo.
    state.draft = { ...state.draft, floor: 0 };
  }
}

/**
 * Say what the other phone did, and which taps that leaves with no turn to belong to.
 * @type {(local: LocalGame, notCounted: string) => void}
 */
function hold({ state, game }, notCounted) {
  const last = game.played.at(-1);
  const said = [fact("hold.elsewhere"), ...(last ? lineFacts(last).slice(0, 1) : [])];
  if (notCounted) said.push(fact("hold.not_counted", { taps: notCounted }));
  Object.assign(state, { draft: NO_TAPS, hold: { said, lets: [] } });
}

/** @param {LocalGame} local */
function tapsAsTyped({ screen: { slots, terms }, state: { draft } }) {
  return terms.join(" + ") || (draft.taps.length ? spaced(slots) : "");
}

/**
 * Whether taps that were made in the one game mean the same in the other. Leaving, an ending or a correction can
 * change that, though none of them moves the keys.
 * @type {(before: Game, after: Game, theirs: Entry[]) => boolean}
 */
function isTheSameTurn(before, after, theirs) {
  const [old, now] = [tableOf(before), tableOf(after)];
  const [today] = todaysNames(after.entries.filter((entry) => entry.kind === "rename" && theirs.includes(entry)));
  const samePlayer = now.seat === old.seat || player(now).name === (today.get(player(old).name) ?? player(old).name);
  const sameDice = now.turn.dice === old.turn.dice && now.turn.roll === old.turn.roll;
  return samePlayer && sameDice && now.turn.running === old.turn.running && !now.ending === !old.ending;
}
