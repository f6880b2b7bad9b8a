// What each key does: it adds a tap, makes an entry, or says why not.
/** @import { Step } from "../engine/types.js" */
/** @import { LocalGame } from "./local-game.js" */
/** @import { Hold, Screen } from "./types.js" */
import { refusalIn } from "../engine/facts.js";
import { inPlay } from "../engine/game.js";
import { isTurn } from "../engine/replay.js";
import { piggyback, player } from "../engine/table.js";
import { LIMITS } from "../generated.js";
import { say, words } from "../words/formats.js";
import { heldForAnotherPhone } from "./another-phone.js";
import { newId } from "./storage.js";
import { padOf, readTaps, tapsFor } from "./taps.js";

/** @type {Step} */
const FARKLE = { kind: "farkle" };
// Keys that answer a refusal. A die or any points might be the next player's turn, entered without looking.
const ANSWERS = ["undo", "roll", "bank", "farkle", "slot", "keep"];

/**
 * Apply a key to the game. The answer is a notice if it did nothing, and is otherwise empty.
 * @type {(local: LocalGame, key: string) => string}
 */
export function press(local, key) {
  const { state } = local;
  const [kind, value] = key.split(" ");
  if (kind === "pad") {
    state.pad = value === "points" ? "points" : "dice";
    return "";
  }
  if (state.question) return words("keys.held");
  if (state.hold && kind !== "ok" && key !== state.hold.way?.key && !state.hold.lets.includes(kind)) {
    state.hold = { ...state.hold, lets: state.hold.lets.filter((each) => each === "undo") };
    return words("keys.held");
  }
  state.hold = null;
  const endsOrUndoes = ["bank", "farkle"].includes(kind) || (kind === "undo" && !tapsToUndo(local));
  if (kind === "ok" || (endsOrUndoes && heldForAnotherPhone(local))) return "";
  try {
    if (kind === "undo") return undo(local);
    return local.table.ending ? "" : act(local, readTaps(local.table, state.draft.taps), key);
  } catch (error) {
    return hold(local, { text: say(refusalIn(error)), lets: ["undo"] });
  }
}

/** @type {(local: LocalGame, screen: Screen, key: string) => string} */
function act(local, screen, key) {
  const [kind, value] = key.split(" ");
  switch (kind) {
    case "face":
      if (screen.terms.length && screen.running) return words("keys.typed_first", { running: screen.running });
      return screen.full ? rollOn(local, screen, key) : tap(local, key);
    case "slot":
      if (screen.table.turn.roll) return undo(local);
      return Number(value) < screen.slots.length ? tap(local, key) : "";
    case "keep":
      return screen.full && value !== screen.choice?.keep.dice ? tap(local, key) : "";
    case "roll":
      return rollOn(local, screen);
    case "bank":
      return bank(local, screen, value === "anyway");
    case "farkle":
      return farkle(local, screen, value === "next");
    case "piggyback":
      return piggyback(screen.table) ? enter(local, [{ kind }]) : "";
  }
  if (screen.full && !screen.choice) return words("keys.nothing_scores");
  if (kind === "plus" && (screen.adding || !screen.running)) return "";
  const { running } = readTaps(screen.table, [...local.state.draft.taps, key]);
  return running < 10 ** LIMITS.digits ? tap(local, key) : words("keys.too_long", { most: LIMITS.digits });
}

/** @type {(local: LocalGame, key: string) => string} */
function tap({ state }, key) {
  state.draft = { ...state.draft, taps: [...state.draft.taps, key] };
  return "";
}

/** @type {(local: LocalGame, steps: Step[], taps?: string[], afresh?: boolean) => string} */
function enter(local, steps, taps, afresh) {
  local.enter({ player: player(local.table).name, steps }, taps, afresh);
  return "";
}

/** @type {(local: LocalGame, held: Hold) => string} */
function hold({ state }, held) {
  state.hold = held;
  return "";
}

/**
 * Take the keep, by the Roll key or by the first `face` of the next roll. One wrong die should end nothing.
 * @type {(local: LocalGame, screen: Screen, face?: string) => string}
 */
function rollOn(local, { choice, misfit, full, keeping, ends, terms }, face) {
  if (misfit) return say(misfit);
  if (!choice) return words(full ? "keys.nothing_scores" : terms.length ? "keys.typed" : "keys.dice_first");
  if (choice.keep.wins || (face && choice.wins)) return words("keys.wins");
  return ends ? words("keys.overshoots") : enter(local, keeping, face ? [face] : []);
}

/** @type {(local: LocalGame, screen: Screen, anyway: boolean) => string} */
function bank(local, { table, refusal, running, terms, banking }, anyway) {
  if (refusal?.code === "nothing_to_bank") return say(refusal);
  if (refusal) return hold(local, { text: words("hold.not_banked", { why: say(refusal) }), lets: ANSWERS });
  if (running > 2 * table.rules.target && !anyway) {
    const way = { key: "bank anyway", label: words("hold.count_it") };
    return hold(local, { text: words("hold.large", { player: player(table).name, running }), lets: ["undo"], way });
  }
  if (!terms.length || !(table.turn.keep || table.turn.roll)) return enter(local, banking);
  const takingOver = inPlay(local.game)?.line.steps.filter((step) => step.kind === "piggyback") ?? [];
  return enter(local, [...takingOver, ...banking], [], true);
}

/**
 * With `next`, a roll that scores is kept, and it is the roll after it that farkled.
 * @type {(local: LocalGame, screen: Screen, next: boolean) => string}
 */
function farkle(local, screen, next) {
  // Typed points are no part of a farkle, but a roll that was entered beneath them is.
  const { choice, full, keeping, ends } = screen.terms.length ? readTaps(screen.table, []) : screen;
  if (choice?.keep.wins) return hold(local, { text: words("hold.no_farkle_wins"), lets: ANSWERS });
  // Where every die scores, they may as well be the dice kept.
  if (full && choice?.left && !next) {
    const way = { key: "farkle next", label: words("hold.next_roll") };
    return hold(local, { text: words("hold.no_farkle"), lets: ANSWERS, way });
  }
  return enter(local, ends ? keeping : [...keeping, FARKLE]);
}

/** @type {(local: LocalGame) => boolean} */
function tapsToUndo({ state: { draft }, game }) {
  // Another phone's entry may have come since the one that these taps belong to.
  return draft.taps.length > (game.entries.at(-1)?.draft ? draft.floor : 0);
}

/** @param {LocalGame} local */
function undo(local) {
  const { state } = local;
  const entry = local.game.entries.at(-1);
  const last = state.draft.taps.at(-1);
  if (tapsToUndo(local)) {
    const taps = state.draft.taps.slice(0, -1);
    state.draft = { taps, floor: Math.min(state.draft.floor, taps.length) };
  } else if (entry) {
    local.add({ id: newId(), kind: "undo", target: entry.id });
    const madeElsewhere = entry.kind === "play" && !local.table.turn.roll ? tapsFor(entry.steps) : [];
    state.draft = entry.draft ?? { taps: madeElsewhere, floor: 0 };
  } else return words("nothing_to_undo");
  // Whatever comes back or goes must be in view.
  const showing = state.draft.taps.at(-1) ?? last;
  if (showing) state.pad = padOf(showing);
  return "";
}

/**
 * What Undo would take back, in a word or two.
 * @param {LocalGame} local
 */
export function undoWords(local) {
  const entry = local.game.entries.at(-1);
  const tap = local.state.draft.taps.at(-1);
  // The tap that began this roll also took the last roll's keep, so both go back together.
  if (tap && (tapsToUndo(local) || (entry?.kind === "play" && isTurn(entry)))) {
    const [kind, value] = tap.split(" ");
    return words(`undo.tap_${kind}`, { value });
  }
  if (!entry) return "";
  return words(`undo.${entry.kind === "play" ? entry.steps.at(-1)?.kind : entry.kind}`);
}
