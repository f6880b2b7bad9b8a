// A turn roll by roll, with its running total.
/** @import { Dice, Line, Played } from "../engine/types.js" */
import { refusalIn } from "../engine/facts.js";
import { isTurn, walk } from "../engine/replay.js";
import { findKeep } from "../engine/turn.js";
import { capital, words } from "../words/formats.js";
import { keepSum } from "../words/turns.js";

/** @typedef {{ roll: Dice, kept: Dice, said: string, running: number }} Throw One roll, or the points taken over. */

/** @type {(points: number) => Throw} */
const takenOver = (points) => ({ roll: "", kept: "", said: words("working.took_over", { points }), running: points });

/**
 * As far as the line is legal.
 * @param {Played} played
 */
export function throwsOf({ before, line }) {
  if (!isTurn(line)) return [];
  const found = before.turn.running ? [takenOver(before.turn.running)] : [];
  const steps = [...line.steps];
  let table = before;
  try {
    for (const after of walk(before, line)) {
      const [step, { turn }] = [steps.shift(), table];
      const keep = step?.kind === "keep" && findKeep(table, step.dice);
      if (step?.kind === "piggyback") found.push(takenOver(after.turn.running));
      if (step?.kind === "roll") {
        const said = words(after.turn.roll ? "working.nothing_kept" : "working.nothing_scores");
        found.push({ roll: step.dice, kept: "", said, running: 0 });
      }
      if (keep) {
        if (turn.roll) found.pop();
        const hot = keep.dice.length === turn.dice && !keep.wins;
        const said = capital(words(hot ? "working.hot" : "working.kept", { sum: keepSum(keep) }));
        found.push({ roll: turn.roll || keep.dice, kept: keep.dice, said, running: turn.running + keep.points });
      }
      table = after;
    }
  } catch (error) {
    refusalIn(error);
  }
  return found;
}

/**
 * "total", "rolls" if every roll is on record, "keeps", or "called" for a farkle with no dice. A pass is none of these.
 * @param {Line} line
 */
export function enteredBy(line) {
  const kinds = line.steps.map((step) => step.kind);
  if (!isTurn(line) || kinds.includes("pass")) return "";
  if (kinds.includes("total")) return "total";
  if (!kinds.includes("roll") && !kinds.includes("keep")) return "called";
  const unrolled = kinds.some((kind, index) => ["keep", "farkle"].includes(kind) && kinds[index - 1] !== "roll");
  return unrolled ? "keeps" : "rolls";
}
