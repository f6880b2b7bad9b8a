// Guess how somebody came to claim the wrong score.
/** @import { Dice, Fact, Keep, Rules } from "../engine/types.js" */
/** @import { Move, Reading } from "./readings.js" */
import { combinationsInPlay, unit } from "../engine/combinations.js";
import { holds, without } from "../engine/dice.js";
import { fact } from "../engine/facts.js";
import { allSplits, keepsWithin } from "../engine/keeps.js";
import { pointsOf, Readings } from "./readings.js";

/** @type {(reading: Reading, claim: number) => Generator<Fact>} */
export function* mistakes(reading, claim) {
  const { before, moves, result } = reading;
  const { rules } = before;
  const extra = claim - reading.running;
  if (claim % unit(rules)) yield fact("verdict.no_multiple", { unit: unit(rules) });
  if (claim && !extra && ["farkle", "overshoot"].includes(result)) yield fact(`verdict.lost_to_${result}`, { claim });
  const split = splitOtherwise(reading, claim);
  const pool = extra > 0 && pooled(rules, moves, extra);
  if (split) yield split;
  else if (pool) yield fact(`verdict.pooled${rules.add_to_triple ? "_without_triple" : ""}`, { claim, keep: pool });
  else if (extra > 0) yield* moves.flatMap((move) => spareDiceCounted(rules, move, extra)).slice(0, 1);
  if (!rules.keep_all) return;
  const handfuls = moves.map((move) => move.handful);
  if (new Readings({ ...before, rules: { ...rules, keep_all: false } }, handfuls).giving(claim)) {
    yield fact("verdict.leaves_scoring_dice", { claim });
  }
}

/**
 * The claim, if it counts all the dice of some keep, but in other combinations than the rules do.
 * @type {(reading: Reading, claim: number) => Fact | undefined}
 */
export function splitOtherwise({ before: { rules }, moves, running }, claim) {
  const extra = claim - running;
  for (const keep of new Set(extra ? moves.flatMap((move) => move.keep ?? []) : [])) {
    const within = combinationsInPlay(rules).filter((each) => holds(keep.dice, each.dice));
    const splits = [...allSplits({ ...rules, split_own_values: true }, within, keep.dice.length)];
    if (splits.some(({ dice, points }) => dice === keep.dice && points === keep.points + extra)) {
      return fact(extra > 0 ? "verdict.own_value_stands" : "verdict.lower_split", { claim, keep });
    }
  }
}

/** @type {(move: Move) => Dice} */
const unkept = ({ handful, keep }) => without(handful.dice, keep?.dice ?? "");

/**
 * The keep that is worth `extra` more if neighbouring rolls are wrongly taken as one.
 * @type {(rules: Rules, moves: Move[], extra: number) => Keep | undefined}
 */
function pooled(rules, moves, extra) {
  for (const first of moves.keys()) {
    for (let last = first + 1; last < Math.min(first + rules.dice, moves.length); last++) {
      const span = moves.slice(first, last + 1);
      const kept = span.map((move) => move.keep?.dice ?? "").join("");
      const matching = [...unkept(moves[last])].filter((face) => kept.includes(face)).join("");
      const apart = span.reduce((sum, move) => sum + pointsOf(move), 0);
      for (const dice of [kept, kept + matching, span.map((move) => move.handful.dice).join("")]) {
        const [keep] = dice.length <= rules.dice ? keepsWithin(rules, dice) : [];
        if (keep?.points === apart + extra) return keep;
      }
    }
  }
}

/**
 * One or two dice that are in no keep, taken for a die that scores by itself, or for three of their face.
 * @type {(rules: Rules, move: Move, extra: number) => Fact[]}
 */
function spareDiceCounted(rules, move, extra) {
  const spare = unkept(move);
  const couldScore = move.keeps.some((keep) => keep.dice.length > (move.keep?.dice.length ?? 0));
  if (!spare || spare.length > 2 || couldScore || move.refusal) return [];
  const takenFor = combinationsInPlay(rules).filter(({ dice }) => dice.length === 1 || dice === spare[0].repeat(3));
  const code = spare.length === 1 ? "verdict.counts_spare_die" : "verdict.counts_spare_dice";
  return takenFor.some((each) => each.points === extra) ? [fact(code, { spare, dice: move.handful.dice })] : [];
}
