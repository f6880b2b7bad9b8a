// What each key does: it adds a tap, makes an entry, or says why not.
/** @import { Step } from "../engine/types.js" */
/** @import { Playing } from "./playing.js" */
/** @import { Hold, Screen } from "./types.js" */
import { fact, refusalIn } from "../engine/facts.js";
import { inPlay } from "../engine/game.js";
import { piggyback, player } from "../engine/table.js";
import { LIMITS } from "../generated.js";
import { say, words } from "../words/formats.js";
import { enterTheCall } from "./last-round.js";
import { padOf, readTaps } from "./taps.js";
import { takeBack, undo } from "./undo.js";

/** @type {Step} */
const FARKLE = { kind: "farkle" };
// Keys that answer a refusal. A die or any points might be the next player's turn, entered without looking.
const ANSWERS = ["undo", "roll", "bank", "farkle", "slot", "keep"];

/**
 * Apply a key to the game. The answer is a notice if it did nothing, and is otherwise empty.
 * @type {(local: Playing, key: string) => string}
 */
export function press(local, key) {
  const { state } = local;
  const [kind, value] = key.split(" ");
  if (kind === "figure") return press(local, typedKey(local, value));
  if (kind === "pad") {
    state.pad = value === "points" ? "points" : "dice";
    return "";
  }
  if (local.needsAChoice) return words("keys.held");
  if (state.night.shut) return words("keys.shut");
  if (kind === "take") {
    state.keysOff = null;
    return "";
  }
  if (state.keysOff && !["ok", "end"].includes(kind)) return words("keys.off");
  if (state.hold && kind !== "ok" && key !== state.hold.way && !state.hold.lets.includes(kind)) {
    state.hold = { ...state.hold, lets: state.hold.lets.filter((each) => each === "undo") };
    return words("keys.held");
  }
  state.hold = null;
  if (kind === "ok") return "";
  try {
    if (kind === "undo") return undo(local);
    return local.table.ending ? "" : act(local, local.screen, key);
  } catch (error) {
    return hold(local, { said: [refusalIn(error)], lets: ["undo"] });
  }
}

/**
 * What a figure from a keyboard stands for.
 * @type {(local: Playing, figure: string) => string}
 */
function typedKey({ state: { pad, draft } }, figure) {
  if (pad === "points" || padOf(draft.taps.at(-1) ?? "") === "points") return `digit ${figure}`;
  return /[1-6]/.test(figure) ? `face ${figure} typed` : `digit ${figure} typed`;
}

/** @type {(local: Playing, screen: Screen, key: string) => string} */
function act(local, screen, key) {
  const [kind, value, typed] = key.split(" ");
  switch (kind) {
    case "face":
      return face(local, screen, key);
    case "slot":
      return Number(value) < screen.slots.length ? slot(local, screen, key) : "";
    case "keep":
      return screen.full && value !== screen.choice?.keep.dice ? tap(local, key) : "";
    case "roll":
      return rollOn(local, screen);
    case "bank":
      return bank(local, screen, value === "anyway");
    case "farkle":
      return farkle(local, screen, value === "next");
    case "end":
      enterTheCall(local);
      return "";
    case "piggyback":
      return piggyback(screen.table) ? enter(local, [{ kind }]) : "";
  }
  const { taps, floor } = local.state.draft;
  // These figures began in an earlier roll, which has been entered as dice.
  const ranOn = typed && floor > 0 && taps.slice(floor - 1).every((each) => each.endsWith("typed"));
  if (ranOn) return hold(local, { said: [fact("hold.no_such_die", { figure: Number(value) })], lets: ["undo"] });
  if (screen.full && !screen.choice && !typed) return words("keys.nothing_scores");
  if (kind === "plus" && (screen.adding || !screen.running)) return "";
  const { running } = readTaps(screen.table, [...taps, key]);
  return running < 10 ** LIMITS.digits ? tap(local, key) : words("keys.too_long", { most: LIMITS.digits });
}

/** @type {(local: Playing, key: string) => string} */
function tap({ state }, key) {
  state.draft = { ...state.draft, taps: [...state.draft.taps, key] };
  return "";
}

/** @type {(local: Playing, steps: Step[], taps?: string[], afresh?: boolean) => string} */
function enter(local, steps, taps, afresh) {
  local.enter({ player: player(local.table).name, steps }, taps, afresh);
  return "";
}

/** @type {(local: Playing, held: Hold) => string} */
function hold({ state }, held) {
  state.hold = held;
  return "";
}

/**
 * After a full roll, a face takes the keep and begins the next. One that has no place in this turn stops the keys.
 * @type {(local: Playing, screen: Screen, key: string) => string}
 */
function face(local, { choice, full, keeping, ends, terms, running }, key) {
  if (terms.length && running) return hold(local, { said: [fact("keys.typed_first", { running })], lets: ANSWERS });
  if (!full) return tap(local, key);
  if (!choice) return hold(local, { said: [fact("keys.nothing_scores")], lets: ["undo", "slot", "farkle"] });
  if (choice.keep.wins) return words("keys.wins");
  return ends ? hold(local, { said: [fact("keys.overshoots")], lets: ["undo", "slot"] }) : enter(local, keeping, [key]);
}

/**
 * A roll that came in as an entry, from a game file, becomes taps again first.
 * @type {(local: Playing, screen: Screen, key: string) => string}
 */
function slot(local, { table }, key) {
  if (table.turn.roll) takeBack(local, local.game.entries.map(({ kind }) => kind).lastIndexOf("play"));
  return tap(local, key);
}

/**
 * One wrong die should end nothing, so a keep that would end the turn waits for Bank.
 * @type {(local: Playing, screen: Screen) => string}
 */
function rollOn(local, { choice, misfit, full, keeping, ends, terms }) {
  if (misfit) return say(misfit);
  if (!choice) return words(full ? "keys.nothing_scores" : terms.length ? "keys.typed" : "keys.dice_first");
  if (choice.keep.wins) return words("keys.wins");
  return ends ? words("keys.overshoots") : enter(local, keeping);
}

/** @type {(local: Playing, screen: Screen, anyway: boolean) => string} */
function bank(local, { table, refusal, running, terms, banking }, anyway) {
  if (refusal?.code === "nothing_to_bank") return say(refusal);
  if (refusal) return hold(local, { said: [fact("hold.not_banked"), refusal], lets: ANSWERS });
  if (terms.length && running >= table.rules.target && !anyway) {
    const said = [fact("hold.large", { player: player(table).name, running })];
    return hold(local, { said, lets: ["undo"], way: "bank anyway" });
  }
  if (!terms.length || !(table.turn.keep || table.turn.roll)) return enter(local, banking);
  const takingOver = inPlay(local.game)?.line.steps.filter((step) => step.kind === "piggyback") ?? [];
  return enter(local, [...takingOver, ...banking], [], true);
}

/**
 * With `next`, a roll that scores is kept, and it is the roll after it that farkled.
 * @type {(local: Playing, screen: Screen, next: boolean) => string}
 */
function farkle(local, screen, next) {
  // Typed points are no part of a farkle, but a roll that was entered beneath them is.
  const { choice, full, keeping, ends } = screen.terms.length ? readTaps(screen.table, []) : screen;
  if (choice?.keep.wins) return hold(local, { said: [fact("hold.no_farkle_wins")], lets: ANSWERS });
  // Where every die scores, they may as well be the dice kept.
  if (full && choice?.left && !next) {
    return hold(local, { said: [fact("hold.no_farkle")], lets: ANSWERS, way: "farkle next" });
  }
  return enter(local, ends ? keeping : [...keeping, FARKLE]);
}
