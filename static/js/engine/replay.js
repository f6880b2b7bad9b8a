// Play lines against the rules.
/** @import { Line, Outcome, Played, Step, Table } from "./types.js" */
import { fact, Illegal, refusalIn } from "./facts.js";
import { betweenTurns, seated } from "./players.js";
import { hasATurnComing, player } from "./table.js";
import { passTurn, takeStep } from "./turn.js";

const BETWEEN_TURNS = ["adjust", "joins", "leaves", "end", "end of round", "play on"];

/** @type {(line: Line) => boolean} */
export const isTurn = (line) => !BETWEEN_TURNS.includes(line.steps[0].kind);

/**
 * Null for a turn still in play, and for a line that changed nothing.
 * @type {(played: Played) => Outcome | null}
 */
export const outcome = ({ before, after }) => (after.lines > before.lines ? after.outcome : null);

/** @type {(played: Played) => boolean} */
export const isInPlay = (played) => !played.problem && !outcome(played);

/**
 * Or starts it again: either way, someone is newly owed a turn. An extra round is not meant.
 * @type {(played: Played) => boolean}
 */
export function startsLastRound({ before, after }) {
  return !after.extraRounds && Boolean(after.lastRound?.owed.some((name) => !before.lastRound?.owed.includes(name)));
}

/**
 * The table after each step of a line that does something. Throws at the first illegal one.
 * @type {(start: Table, line: Line) => Generator<Table>}
 */
export function* walk(start, line) {
  const due = player(start).name;
  const { kind } = line.steps[0];
  if (start.ending && kind !== "play on") throw new Illegal(fact("game_over"));
  if (start.turn.begun && kind !== "end") throw new Illegal(fact("turn_not_finished", { player: due }));
  if (!isTurn(line)) return yield betweenTurns(start, line.player, line.steps[0]);
  if (seated(start, line.player).name !== due) throw new Illegal(fact("out_of_turn", { due, player: line.player }));
  let table = start;
  for (const [index, step] of line.steps.entries()) {
    if (table.lines === start.lines) {
      table = takeStep(table, step);
      yield table;
    } else if (table.outcome && !onlyConfirms(table.outcome, line.steps[index - 1], step)) {
      throw new Illegal(fact("turn_already_ended", { player: line.player }));
    }
  }
}

/**
 * People write "farkle" after a roll that is one, and "bank" after an overshoot or a winning keep.
 * @type {(ended: Outcome, previous: Step, step: Step) => boolean}
 */
function onlyConfirms({ kind }, previous, step) {
  if (kind === "farkle") return step.kind === "farkle" && previous.kind === "roll";
  return ["overshoot", "win"].includes(kind) && step.kind === "bank" && previous.kind !== "bank";
}

/**
 * If a step is illegal, `after` is the table just before that step.
 * @type {(before: Table, line: Line, number?: number) => Played}
 */
export function playLine(before, line, number = 0) {
  let after = before;
  try {
    for (const reached of walk(before, line)) after = reached;
  } catch (error) {
    return { line, before, after, problem: refusalIn(error), number };
  }
  return { line, before, after, problem: null, number };
}

/**
 * Play a game that corrections may have upset, to its last line. A turn that is now illegal counts as a pass.
 * @type {(start: Table, lines: Line[]) => Generator<Played>}
 */
export function* replay(start, lines) {
  let table = start;
  for (const [index, line] of lines.entries()) {
    const isDue = () => isTurn(line) && hasATurnComing(table, line.player);
    // A latecomer whom a correction let in after all has no turns on record.
    while (isDue() && player(table).name !== line.player) {
      /** @type {Line} */
      const pass = { player: player(table).name, steps: [{ kind: "pass" }] };
      const filler = { line: pass, before: table, after: passTurn(table), problem: null, number: 0 };
      yield filler;
      table = filler.after;
    }
    const played = playLine(table, line, index + 1);
    const next = isInPlay(played) && lines[index + 1]?.steps[0].kind;
    if (next) played.problem = fact(next === "end" ? "cut_short" : "no_longer_ends");
    if (played.problem) played.after = next !== "end" && isDue() ? passTurn(table) : table;
    yield played;
    table = played.after;
  }
}
