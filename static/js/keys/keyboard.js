// Figures from a keyboard. On the dice pad they are dice, until one comes that no die shows: then they were a total.
/** @import { LocalGame } from "../storage/local-game.js" */
import { press } from "./keys.js";
import { padOf } from "./taps.js";
import { undo } from "./undo.js";

/**
 * Those that have been typed in a row as dice, and whether each was taken or refused.
 * @type {{ figure: string, taken: boolean }[]}
 */
let asDice = [];

export function forgetFigures() {
  asDice = [];
}

/**
 * As `press`, for any key from a thumb or a keyboard.
 * @type {(local: LocalGame, key: string) => string}
 */
export function pressOrType(local, key) {
  const [kind, figure] = key.split(" ");
  if (kind === "figure") return type(local, figure);
  asDice = kind === "undo" ? asDice.filter((each) => each.taken).slice(0, -1) : [];
  return press(local, key);
}

/** @type {(local: LocalGame, figure: string) => string} */
function type(local, figure) {
  const { state } = local;
  const { draft } = state;
  if (state.pad === "points" || padOf(draft.taps.at(-1) ?? "") === "points") return press(local, `digit ${figure}`);
  if (/[1-6]/.test(figure)) {
    const stoppedAlready = state.hold && !asDice.length;
    const notice = press(local, `face ${figure}`);
    const taken = state.draft !== draft;
    if (taken || !stoppedAlready) asDice.push({ figure, taken });
    return notice;
  }
  const figures = [...asDice.map((each) => each.figure), figure];
  if (asDice.length) state.hold = null;
  for (const { taken } of asDice) if (taken) undo(local);
  forgetFigures();
  return figures.map((each) => press(local, `digit ${each}`)).at(-1) ?? "";
}
