// Rules that are being set up: what each of the editor's fields shows, and what typing into one does.
//
// Several fields can speak of one thing: doubling changes eighteen of the chart's figures. So one field is taken in at
// a time, and all are drawn again from the result. A figure that is typed for a set of dice becomes its own value,
// which no split can beat and no later answer moves.
/** @import { Dice, OwnValue, OwnValues, Rules } from "../engine/types.js" */
import { PATTERNS } from "../engine/combinations.js";
import { conflicts } from "../engine/conflicts.js";
import { rising } from "../engine/dice.js";
import { fact, Illegal, refusalIn } from "../engine/facts.js";
import { keepTable } from "../engine/keeps.js";
import * as chart from "../engine/own_values.js";
import { option, PRESET_RULES, setsUnlike, writeValue, written } from "../engine/presets.js";
import { OPTIONS, PRESETS } from "../generated.js";
import { named, readOwnValue, sameRules, withChange, withinLimits, withOtherRules } from "../notation/rulesets.js";
import { readDice, readPoints } from "../notation/typed.js";
import { say, words } from "../words/formats.js";
import { setName, worth } from "../words/rules.js";
import { keepSum } from "../words/turns.js";

/**
 * @typedef {object} Draft
 * @property {Rules} rules They may not be playable yet.
 * @property {Record<string, { text: string, why: string }>} unread By field: what could not be taken in.
 * @property {{ field: string, text: string }} [notice] What the last edit did to parts that may be out of sight.
 * @property {string[]} [offered] The combinations that a further die has just made possible.
 */

// The rules get bullets wherever they are shown. A dash before a figure may be its sign.
const BULLET = /^ *(?:[•*]|[-–](?! *\d)) +/;
const FIXED_VALUES = ["four_of_a_kind", "five_of_a_kind", "six_of_a_kind"];
// A game file's words, which a field shows in the player's language.
const NO_FIGURES = ["win", "bell"];

/** @type {(value: OwnValue | string) => string} */
export const inAField = (value) =>
  NO_FIGURES.includes(`${value}`) ? words(`in_a_small_field.${value}`) : `${value || ""}`;

/** @type {(text: string) => string} */
const fromAField = (text) => NO_FIGURES.find((word) => inAField(word).toLowerCase() === text.toLowerCase()) ?? text;

/**
 * The one set of dice whose figure a field holds, if it holds one.
 * @type {(field: string) => Dice | undefined}
 */
export const setOf = (field) => (/^\d+$/.test(field) ? field : Reflect.get(chart.ONE_SET, field));

/**
 * Those with a figure that none of the chart's usual fields shows.
 * @type {(rules: Rules) => Dice[]}
 */
export const otherSets = (rules) =>
  chart.exceptions(rules).filter((dice) => {
    const inARow = (chart.allAlike(dice) && dice.length !== 2) || Object.values(chart.ONE_SET).includes(dice);
    return !inARow || dice.length > rules.dice;
  });

/** @type {(draft: Draft, field: string) => string} */
export function shown({ rules, unread }, field) {
  const [dice, variant] = [setOf(field), variantOf(rules, field)];
  if (field in unread) return unread[field].text;
  if (dice && dice.length <= rules.dice) return inAField(chart.worthOf(rules, dice));
  if (field in OPTIONS) return inAField(written(rules, field).replace(/^0$/, ""));
  if (variant) return writeValue(option(rules, variant.option) === variant.value);
  if (field === "tens") return writeValue(chart.scoresInTens(rules));
  if (field === "ones_win") return writeValue(rules.own["1".repeat(rules.dice)] === "win");
  return field === "other_rules" ? rules.other_rules.join("\n") : inAField(`${rules.own[field] ?? ""}`);
}

/** @type {(rules: Rules, field: string) => (typeof PRESETS)[string]["variants"][0] | undefined} */
const variantOf = (rules, field) => PRESETS[rules.preset].variants[Number(field.match(/^variant(\d+)$/)?.[1])];

/**
 * Everything that is wrong, by field.
 * @type {(draft: Draft) => Record<string, string>}
 */
export const problems = ({ rules, unread }) =>
  Object.fromEntries([
    ...[...conflicts(rules)].map(([field, why]) => [field, say(why)]),
    ...Object.entries(unread).map(([field, { why }]) => [field, why]),
  ]);

/**
 * Why the chart's figure for these dice is not the one that the rest of their kind have, if a split beats that.
 * @type {(rules: Rules, dice: Dice) => string}
 */
export function inParts(rules, dice) {
  const [keep, whole] = [keepTable(rules).get(dice), chart.usualValue(rules, dice)];
  const beaten = keep && keep.split.length > 1 && !keep.wins && whole && chart.valueFor(rules, dice) === whole;
  return beaten ? words("editor.in_parts", { dice, whole, sum: keepSum(keep) }) : "";
}

/**
 * Take in one field. "fill4" is the number for a pattern, and "new_points" the worth of other dice: `what` names the
 * pattern, or the dice.
 * @type {(draft: Draft, field: string, text: string, what?: string) => Draft}
 */
export function edit(draft, field, text, what = "") {
  const before = draft.rules;
  const unread = Object.fromEntries(Object.entries(draft.unread).filter(([name]) => name !== field));
  try {
    const changed = withinLimits(takeIn(before, field, text.trim(), what));
    const rules = sameRules(changed, before) ? before : named(changed, "");
    const offered = field === "dice" ? nowPossible(before, rules) : draft.offered;
    // What was refused for a field that has since been filled another way, or has gone, is no longer on show.
    const [was, now] = [before, rules].map((each) => ({ rules: each, unread: {} }));
    for (const name of Object.keys(unread)) {
      const size = setOf(name)?.length ?? Number(name.match(/^fill(\d)$/)?.[1]);
      if (shown(was, name) !== shown(now, name) || size > rules.dice) delete unread[name];
    }
    return { rules, unread, offered, notice: { field, text: noticeOf(before, rules, field, what) } };
  } catch (error) {
    return { ...draft, notice: undefined, unread: { ...unread, [field]: { text, why: say(refusalIn(error)) } } };
  }
}

/** @type {(rules: Rules, field: string, text: string, what: string) => Rules} */
function takeIn(rules, field, text, what) {
  const [dice, variant, on] = [setOf(field), variantOf(rules, field), text === "yes"];
  if (dice && dice.length <= rules.dice) return withTyped(rules, dice, readOwnValue(fromAField(text) || "0"));
  if (field.startsWith("fill")) return what ? withRow(rules, Number(field.at(-1)), what, text) : rules;
  if (variant) {
    // Switching it off must do something, even where the preset comes with it on.
    const off = [rules.preset, "traditional"].map((name) => option(PRESET_RULES[name], variant.option));
    return { ...rules, [variant.option]: on ? variant.value : off.find((value) => value !== variant.value) };
  }
  const ones = "1".repeat(rules.dice);
  switch (field) {
    case "dice":
      return withinTheFullSet(withChange(rules, field, text));
    case "remove":
      return chart.withoutOwn(rules, [text]);
    case "ones_win":
      return on ? withTyped(rules, ones, "win") : chart.withoutOwn(rules, [ones]);
    case "tens":
      return on === chart.scoresInTens(rules) ? rules : chart.scaled(rules, on ? 1 / 10 : 10);
    case "other_rules":
      return withOtherRules(
        rules,
        text.split(/\r?\n/).map((line) => line.replace(BULLET, "")),
      );
    case "new_points":
      return text || what ? withTyped(rules, rollable(rules, what), readOwnValue(fromAField(text))) : rules;
  }
  return withChange(rules, field, (field === "rounds" ? fromAField(text) : text) || "0");
}

/** @type {(rules: Rules, text: string) => Dice} */
function rollable(rules, text) {
  const dice = rising(readDice(text));
  if (dice.length <= rules.dice) return dice;
  throw new Illegal(fact("editor.too_many_dice", { count: dice.length, full_set: rules.dice }));
}

/**
 * The figure is kept even where the options give it just now, unless an option is the figure of that one set.
 * @type {(before: Rules, dice: Dice, value: OwnValue) => Rules}
 */
function withTyped(before, dice, value) {
  const rules = chart.withValues({ ...before, split_own_values: false }, { [dice]: value });
  return value && !Object.values(chart.ONE_SET).includes(dice) ? chart.withOwn(rules, [[dice, value]]) : rules;
}

/**
 * One figure for a whole row is its fixed value, if that is in use and sets no other row.
 * @type {(rules: Rules, count: number, pattern: string, number: string) => Rules}
 */
function withRow(rules, count, pattern, number) {
  /** @type {(dice: Dice) => number} */
  const points = (dice) => Number(chart.worthOf(rules, dice)) || 0;
  const plain = chart.withoutOwn(rules, chart.alike(count));
  // A table whose three 1s beat three 6s counts a 1 as ten.
  const pips = (/** @type {string} */ face) => (face === "1" && points("111") > points("666") ? 10 : Number(face));
  /** @type {Record<string, (dice: Dice) => OwnValue>} */
  const patterns = {
    same: () => readPoints(number),
    face_times: (dice) => pips(dice[0]) * readPoints(number),
    triple_plus: (dice) => points(dice.slice(0, 3)) + readPoints(number),
    doubling: (dice) => 2 * points(dice.slice(1)),
    winning: () => "win",
    nothing: () => 0,
    usual: (dice) => chart.worthOf(plain, dice),
  };
  /** @type {OwnValues} */
  const row = Object.fromEntries(chart.alike(count).map((dice) => [dice, readOwnValue(`${patterns[pattern](dice)}`)]));
  const [value, ...others] = new Set(Object.values(row));
  const fixed = rules.extra_dice === "flat" && value !== "win" && !others.length && (count < 6 || rules.dice === 6);
  return chart.withValues(
    { ...rules, ...(fixed && { [FIXED_VALUES[count - 4]]: value }), split_own_values: false },
    row,
  );
}

/** @type {(rules: Rules) => string[]} */
const tooLarge = (rules) => PATTERNS.flatMap(([name, [dice]]) => (dice.length > rules.dice ? name : []));

/**
 * Without the combinations that have more dice than can be rolled.
 * @param {Rules} rules
 */
function withinTheFullSet(rules) {
  const sets = Object.keys(rules.own).filter((dice) => dice.length > rules.dice);
  return chart.withoutOwn({ ...rules, ...Object.fromEntries(tooLarge(rules).map((name) => [name, 0])) }, sets);
}

/** @type {(before: Rules, after: Rules) => string[]} */
const nowPossible = (before, after) => tooLarge(before).filter((name) => !tooLarge(after).includes(name));

/** @type {(before: Rules, rules: Rules, field: string, what: string) => string} */
function noticeOf(before, rules, field, what) {
  /** @type {(combination: string, value: unknown) => string} */
  const item = (combination, value) =>
    words("editor.figure", { worth: value === "win" ? inAField(value) : value, combination });
  if (field === "dice") {
    const options = tooLarge(rules).filter((name) => option(before, name));
    const figures = [
      ...options.map((name) => item(words(`option.${name}`), option(before, name))),
      ...setsUnlike(before, rules).map((dice) => item(setName(dice), before.own[dice])),
    ];
    return figures.length ? words("editor.cannot_be_rolled", { dice: rules.dice, figures }) : "";
  }
  if (field === "extra_dice") {
    const sets = Object.keys(rules.own).filter((dice) => dice.length > 3 && chart.allAlike(dice));
    const figures = sets.map((dice) => item(setName(dice), rules.own[dice]));
    return figures.length ? words("editor.still_stand", { figures }) : "";
  }
  if (field === "tens" && rules !== before) {
    return sameRules(chart.scaled(rules, chart.scoresInTens(before) ? 1 / 10 : 10), before)
      ? ""
      : words("editor.rounded");
  }
  const dice = field === "new_points" && what && rollable(rules, what);
  return dice ? words("editor.added", { combination: setName(dice), worth: worth(rules, dice) }) : "";
}
