// What a set of dice is worth on the chart, and changing that. Also scoring in tens: a nought off every figure.
/** @import { Dice, OwnValue, OwnValues, Rules } from "./types.js" */
import { LIMITS, OPTIONS } from "../generated.js";
import { alikePoints, combinationsInPlay, PATTERNS } from "./combinations.js";
import { FACES } from "./dice.js";
import { keepTable } from "./keeps.js";
import { option } from "./presets.js";

/** The options that give the value of just one set of dice. */
export const ONE_SET = { three_ones: "111", straight: "123456", low_straight: "12345", high_straight: "23456" };

/** @type {(count: number) => Dice[]} */
export const alike = (count) => FACES.map((face) => face.repeat(count));

/** @type {(dice: Dice) => boolean} */
export const allAlike = (dice) => new Set(dice).size === 1;

/**
 * What the options make of exactly these dice as one combination, or 0.
 * @type {(rules: Rules, dice: Dice) => number}
 */
export function usualValue(rules, dice) {
  if (allAlike(dice)) return alikePoints(rules, dice[0], dice.length);
  const [name] = PATTERNS.find(([, all]) => all.includes(dice)) ?? [];
  return name ? rules[name] : 0;
}

/** @type {(rules: Rules, dice: Dice) => OwnValue} */
export const valueFor = (rules, dice) => rules.own[dice] ?? usualValue(rules, dice);

/**
 * The chart's figure: what a keep of exactly these dice scores, or 0 if they are no combination. It is more than the
 * options make of them where a split beats that, as three 1s and a 1 can beat four of a kind.
 * @type {(rules: Rules, dice: Dice) => OwnValue}
 */
export function worthOf(rules, dice) {
  const [own, keep] = [rules.own[dice], keepTable(rules).get(dice)];
  if (own !== undefined) return keep && own && own !== "win" ? keep.points : own; // An older game may split these.
  return keep && (usualValue(rules, dice) || keep.split.length === 1) ? keep.points : 0;
}

/**
 * The sets that the options' figures are not true of: those with an own value, and those that a split beats.
 * @param {Rules} rules
 */
export function exceptions(rules) {
  const beaten = combinationsInPlay(rules).filter(
    ({ dice, points }) => Number(keepTable(rules).get(dice)?.points) > points,
  );
  return [...new Set([...Object.keys(rules.own), ...beaten.map((each) => each.dice)])].sort((a, b) => +a - +b);
}

/** @type {(rules: Rules, values: [Dice, OwnValue][]) => Rules} */
export const withOwn = (rules, values) => ({ ...rules, own: { ...rules.own, ...Object.fromEntries(values) } });

/** @type {(rules: Rules, sets: Dice[]) => Rules} */
export const withoutOwn = (rules, sets) => ({
  ...rules,
  own: Object.fromEntries(Object.entries(rules.own).filter(([dice]) => !sets.includes(dice))),
});

/**
 * Each set is then worth exactly its figure. Smaller sets go first, since larger ones split into them.
 * @type {(before: Rules, values: OwnValues) => Rules}
 */
export function withValues(before, values) {
  const options = Object.entries(ONE_SET).filter(([, dice]) => typeof values[dice] === "number");
  const changed = { ...before, ...Object.fromEntries(options.map(([name, dice]) => [name, values[dice]])) };
  let rules = withoutOwn(changed, Object.keys(values));
  for (const size of new Set(Object.keys(values).map((dice) => dice.length))) {
    const sets = Object.entries(values).filter(
      ([dice, value]) => dice.length === size && worthOf(rules, dice) !== value,
    );
    if (sets.length) rules = withOwn(rules, sets);
  }
  return rules;
}

// The values that no option gives, so that only own values can change them.
const FIXED = ["1", "5", ...alike(3).slice(1)];

/**
 * Most of the fixed values decide it, so that changing one does not change the answer.
 * @type {(rules: Rules) => boolean}
 */
export const scoresInTens = (rules) =>
  FIXED.filter((dice) => valueFor(rules, dice) === usualValue(rules, dice) / 10).length > FIXED.length / 2;

/**
 * A figure that does not divide goes to the nearest that can be scored.
 * @type {(rules: Rules, by: number) => Rules}
 */
export function scaled(rules, by) {
  /** @type {(old: number, most?: number) => number} */
  const points = (old, most = LIMITS.points) =>
    old && Math.min(most, LIMITS.step * Math.max(1, Math.round((old * by) / LIMITS.step)));
  /** @type {(sets: Dice[]) => OwnValues} */
  const figures = (sets) =>
    Object.fromEntries(
      sets.map((dice) => [dice, worthOf(rules, dice) === "win" ? "win" : points(+worthOf(rules, dice))]),
    );
  const inPoints = Object.entries(OPTIONS).filter(([, { kind }]) => kind === "points");
  const options = Object.fromEntries(inPoints.map(([name, { most }]) => [name, points(+option(rules, name), most)]));
  const changed = withValues({ ...rules, ...options, own: figures(Object.keys(rules.own)) }, figures(FIXED));
  // Doubling builds on a triple's value and not on a split that beats it, so the rows below are set too.
  const beaten = FIXED.filter((dice) => [rules, changed].some((each) => worthOf(each, dice) !== valueFor(each, dice)));
  const counts = [4, 5, 6, 7].filter((count) => count <= rules.dice);
  return withValues(changed, figures(beaten.flatMap((dice) => counts.map((count) => dice[0].repeat(count)))));
}
