// Settle what some dice are worth, with no game behind them. A claim is wrong only if no legal turn could make it.
/** @import { Fact, Keep, Rules, Table } from "../engine/types.js" */
/** @import { Handful } from "../notation/handfuls.js" */
/** @import { Reading } from "./readings.js" */
import { fact, Illegal, refusalIn, unlessRefused } from "../engine/facts.js";
import { newTurn, player, start, withPlayer } from "../engine/table.js";
import { refusal } from "../engine/turn.js";
import { say, words } from "../words/formats.js";
import { keepName, keepSum } from "../words/turns.js";
import { mistakes, splitOtherwise } from "./mistakes.js";
import { isPartOfARoll, Readings } from "./readings.js";

/**
 * @typedef {object} Verdict
 * @property {boolean | null} right Null where nothing was claimed, or where it depends on what the dice do not show.
 * @property {Fact[]} headline
 * @property {Fact[]} reasons
 * @property {Reading} reading The one that gives the claim, or else the best.
 */

const MOST_KEEPS_IN_A_SENTENCE = 6;

/** @type {(code: string, values?: Fact["values"]) => Fact} */
const finding = (code, values) => fact(`verdict.${code}`, values);

/** @type {(rules: Rules, inHand: number, takenOver?: number) => Table} */
const begun = (rules, inHand, takenOver) => ({ ...start(rules, [""]), turn: newTurn(inHand, takenOver) });

/**
 * The likeliest first: with the full set and no dice left out; with some left out; and then as the later part of a turn,
 * or as one that took over the last player's dice.
 * @type {(rules: Rules, handfuls: Handful[]) => Readings[]}
 */
function everyBeginning(rules, handfuls) {
  const fewer = [...Array(rules.dice).keys()].slice(handfuls[0].dice.length);
  /** @type {Fact[]} */
  const refusals = [];
  const found = [rules.dice, rules.dice, ...fewer].flatMap((inHand, index) => {
    try {
      return new Readings(begun(rules, inHand), handfuls, index === 0);
    } catch (error) {
      refusals.push(refusalIn(error));
      return [];
    }
  });
  if (!found.length) throw new Illegal(refusals[1]);
  const legal = found.filter((each) => !each.faults);
  return legal.length ? legal : found.filter((each) => !each.asGiven).slice(0, 1);
}

/**
 * Null where the dice do not fit these rules.
 * @type {(rules: Rules, handfuls: Handful[]) => Reading | null}
 */
export const bestUnder = (rules, handfuls) => unlessRefused(() => everyBeginning(rules, handfuls)[0].best);

/**
 * `others` are keyed by how they read in a sentence, such as "the Boxed rules".
 * @type {(rules: Rules, handfuls: Handful[], claim: number | null, others: Map<string, Rules>) => Verdict}
 */
export function judge(rules, handfuls, claim, others) {
  if (claim !== null && claim < 0) throw new Illegal(finding("negative_claim"));
  const beginnings = everyBeginning(rules, handfuls);
  const { best, differ } = beginnings[0];
  const unclaimed = differ && handfuls.length > 1 ? [finding("best_reading")] : [];
  const { right, headline, reasons, reading } =
    claim === null ? verdict(null, best, [worth(best)], unclaimed) : ruling(beginnings, claim);
  const rulesets = [...(claim === null || claim === best.points ? [] : others)].flatMap(([name, other]) => {
    const there = bestUnder(other, handfuls);
    return there && there.result !== "win" && there.points === claim && !hasRefusedKeep(there) ? name : [];
  });
  if (rulesets.length) reasons.push(finding("right_elsewhere", { claim, rulesets }));
  return { right, headline, reasons: [...troubles(reading), ...reasons, ...notes(reading)], reading };
}

/** @type {(right: boolean | null, reading: Reading, headline: Fact[], reasons?: Fact[]) => Verdict} */
const verdict = (right, reading, headline, reasons = []) => ({ right, reading, headline, reasons });

/** @type {(reading: Reading) => boolean} */
const hasRefusedKeep = ({ moves }) => moves.some((move) => move.refusal);

/** @param {Reading} reading */
function worth(reading) {
  const { result, points } = reading;
  return finding(result === "points" && hasRefusedKeep(reading) ? "worth_but_refused" : result, { points });
}

/** @type {(beginnings: Readings[], claim: number) => Verdict} */
function ruling(beginnings, claim) {
  const { best } = beginnings[0];
  const giving = beginnings.map((readings) => readings.giving(claim)).find(Boolean);
  if (giving && hasRefusedKeep(giving)) return verdict(false, giving, [worth(giving)]);
  if (claim === best.points && best.result !== "win") {
    return verdict(true, giving ?? best, [finding("right"), worth(giving ?? best)]);
  }
  if (giving) return byOtherKeeps(best, giving);
  if (best.result === "win") return verdict(null, best, [worth(best)]);
  const { points } = best;
  if (!claim) return verdict(null, best, [finding("worth_if_banked", { points })], [finding("nothing_if_lost")]);
  const reasons = [...mistakes(best, claim)];
  const takingOver = withPointsTakenOver(beginnings, claim);
  if (!takingOver)
    return verdict(false, best, [finding("wrong", { claim }), finding(best.result, { points })], reasons);
  const taken = finding("with_taken_over", { taken_over: takingOver.before.turn.takenOver, claim });
  return verdict(null, takingOver, [worth(best), finding("needs_taking_over", { claim })], [taken, ...reasons]);
}

/** @type {(best: Reading, giving: Reading) => Verdict} */
function byOtherKeeps(best, giving) {
  const [{ points }, claim] = [best, giving.points];
  const keeps = giving.moves.flatMap((move) => move.keep?.dice ?? []);
  const atBest = best.result === "win" ? finding("a_win_at_best") : finding("worth_at_best", { points });
  const how = keeps.length === 1 ? "only" : keeps.length <= MOST_KEEPS_IN_A_SENTENCE ? "in_turn" : "as_shown";
  const headline = [
    claim < points || best.result === "win" ? atBest : worth(best),
    finding(how === "only" ? "a_smaller_keep" : "other_keeps", { claim }),
  ];
  const reasons = [finding(`keeping_${how}`, { keeps, claim }), splitOtherwise(best, claim) ?? []];
  return verdict(null, giving, headline, reasons.flat());
}

/** @type {(beginnings: Readings[], claim: number) => Reading | undefined} */
function withPointsTakenOver(beginnings, claim) {
  const [{ table, handfuls, faults, unit }] = beginnings;
  const { rules } = table;
  if (faults || claim % unit || (rules.piggyback === "no" && !rules.carry_on_farkle)) return;
  for (const readings of beginnings.filter((each) => each.mostUnder(claim))) {
    const takingOver = begun(rules, readings.table.turn.dice, claim - readings.mostUnder(claim));
    const giving = unlessRefused(() => new Readings(takingOver, handfuls).giving(claim));
    if (giving) return giving;
  }
}

/** @type {(reading: Reading) => Generator<Fact>} */
function* troubles({ moves, unread, result }) {
  for (const [index, move] of moves.entries()) {
    const [roll, why] = [index + 1, move.refusal];
    if (why) yield moves.length + unread.length > 1 ? finding("refused_keep", { roll, why }) : why;
    if (moves.length > 1 && isPartOfARoll(move)) {
      yield finding("dice_missing", { roll, count: move.handful.dice.length, in_hand: move.inHand });
    }
  }
  if (unread.length) yield finding(`after_${result}`, { roll: moves.length });
}

/** @type {(reading: Reading) => Generator<Fact>} */
function* notes({ before: { rules }, moves: [first], after, result, running }) {
  if (first.inHand < rules.dice) yield finding("begun_with_fewer", { in_hand: first.inHand });
  if (rules.add_to_triple && first.handful.dice.length <= rules.dice - 3) yield finding("no_earlier_triple");
  if (result === "overshoot") yield finding("bound_to_overshoot", { target: rules.target, running });
  if (result === "win") yield finding("never_banked");
  if (result !== "points") return;
  // Nobody said whether the player is on the board, so what would stop any player comes first.
  const onBoard = withPlayer(after, { ...player(after), onBoard: true });
  const why = refusal(onBoard, { kind: "bank" }) ?? refusal(after, { kind: "bank" });
  if (why) yield "least" in why.values ? finding(why.code, why.values) : finding("must_roll_on", { why });
}

/**
 * In words. A finding may quote a keep, or one of the engine's refusals as `why`.
 * @param {Fact} finding
 */
export function tell({ code, values }) {
  const { keep, why } = /** @type {{ keep?: Keep | string, why?: Fact }} */ (values);
  const ofTheKeep = typeof keep === "object" && { keep: keepName(keep), sum: keepSum(keep) };
  return words(code, { ...values, ...ofTheKeep, why: why && say(why) });
}
