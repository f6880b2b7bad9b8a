// Rulesets that cannot be played as written, and those known to play badly.
/** @import { Fact, Rules } from "./types.js" */
import { OPTIONS } from "../generated.js";
import { combinationsInPlay, PATTERNS, unit } from "./combinations.js";
import { fact } from "./facts.js";
import { bonusRolls, keepTable } from "./keeps.js";
import { endsBy, exact, hasPenalty, hasTarget } from "./options.js";
import { allAlike } from "./own_values.js";
import { option } from "./presets.js";

/** @type {(points: number, step: number) => Fact} */
export function offTheUnit(points, step) {
  const lower = points - (points % step);
  return fact("off_the_unit", { points, unit: step, lower, higher: lower + step });
}

/**
 * Each with the option or the dice at fault, or "own" for the whole chart.
 * @type {(rules: Rules) => Generator<[string, Fact]>}
 */
export function* conflicts(rules) {
  for (const [name, { kind, scores }] of Object.entries(OPTIONS)) {
    const points = Number(option(rules, name));
    if (kind === "points" && !scores && points % unit(rules)) yield [name, offTheUnit(points, unit(rules))];
  }
  for (const [name, [dice]] of PATTERNS) {
    if (rules[name] && dice.length > rules.dice) yield [name, fact("needs_six_dice", { option: name })];
  }
  for (const dice of Object.keys(rules.own)) {
    if (dice.length > rules.dice) yield [dice, fact("own_value_too_large", { dice, full_set: rules.dice })];
  }
  const losing = fact("losing_banks_while_subtracting");
  if (endsBy(rules) === "exact_subtract" && rules.penalty_takes === "last_bank") yield ["penalty_takes", losing];
  if (endsBy(rules) === "exact_subtract" && rules.knock_back) yield ["knock_back", losing];
  if (!combinationsInPlay(rules).some((each) => each.points) && !bonusRolls(rules).length)
    yield ["own", fact("empty_chart")];
}

/** @type {(rules: Rules) => Generator<Fact>} */
export function* warnings(rules) {
  const { opening, target } = rules;
  const mustRoll = rules.roll_hot_dice || rules.roll_after_triple || rules.roll_after_five;
  if (rules.carry_on_farkle && hasPenalty(rules)) yield fact("carry_on_with_penalty");
  if (exact(rules) && mustRoll) yield fact("exact_with_must_roll");
  if (opening > target && hasTarget(rules)) yield fact("opening_above_target", { opening, target });
  if (rules.add_to_triple && !moreAlikeScoreExtra(rules)) yield fact("nothing_to_add");
}

/** @type {(rules: Rules) => boolean} */
const moreAlikeScoreExtra = (rules) =>
  combinationsInPlay(rules).some(
    ({ dice, points }) =>
      dice.length > 3 && allAlike(dice) && points > (keepTable(rules).get(dice.slice(0, 3))?.points ?? 0),
  );
