// A ruleset in words: its name, its scoring chart and its house rules. Nothing that is off is mentioned.
/** @import { Dice, Rules } from "../engine/types.js" */
import { PATTERNS } from "../engine/combinations.js";
import { bonusRolls } from "../engine/keeps.js";
import { endsBy, exact, hasPenalty, hasTarget, perRuleset } from "../engine/options.js";
import {
  alike,
  allAlike,
  exceptions,
  scaled,
  scoresInTens,
  usualValue,
  valueFor,
  worthOf,
} from "../engine/own_values.js";
import { option, optionsUnlike, PRESET_RULES, setsUnlike, written } from "../engine/presets.js";
import { EXAMPLES, OPTIONS } from "../generated.js";
import { capital, figure, TEMPLATES, words } from "./formats.js";
import { diceName } from "./turns.js";

/** @typedef {{ name: string, example: Dice, worth: string }} ChartRow */

// A summary stands above Start game, so it has a few changes and a few lines of a phone at most.
const [MOST_IN_A_SUMMARY, LONGEST_SUMMARY] = [4, 110];

/** The preset, in tens if these rules score in tens. */
const basis = perRuleset((rules) => {
  const preset = PRESET_RULES[rules.preset];
  return scoresInTens(rules) ? scaled(preset, 1 / 10) : preset;
});

/** @type {(rules: Rules) => string} */
const basisName = (rules) => {
  const preset = words(`preset.${rules.preset}`);
  return scoresInTens(rules) ? words("rules.in_tens", { preset }) : preset;
};

/** @param {Rules} rules */
export function title(rules) {
  // How a night's host ends its games is no house rule.
  const plain = { ...basis(rules), until_the_bell: rules.until_the_bell };
  const count = optionsUnlike(rules, plain).length + setsUnlike(rules, plain).length;
  return rules.name || (count ? words("rules.changed", { preset: basisName(rules), count }) : basisName(rules));
}

/**
 * The preset and the first few things that differ from it, each in words that need no glossary.
 * @param {Rules} rules
 */
export function summary(rules) {
  /** @type {(what: string, now: string) => string} */
  const is = (what, now) => words("rules.is", { what, now });
  const changes = optionsUnlike(rules, basis(rules)).map((name) => {
    const on = written(rules, name) !== written(PRESET_RULES.traditional, name);
    const said = on ? sentenceFor(rules, name) : TEMPLATES[`rules.no_${name}`];
    return said || is(words(`option.${name}`), optionValue(rules, name));
  });
  changes.push(...setsUnlike(rules, basis(rules)).map((dice) => is(setName(dice), worth(rules, dice))));
  let told = Math.min(changes.length, MOST_IN_A_SUMMARY);
  while (told > 1 && changes.slice(0, told).join("").length > LONGEST_SUMMARY) told--;
  const more = changes.length > told ? [words("rules.more_changes", { count: changes.length - told })] : [];
  return [`${basisName(rules)}.`, ...changes.slice(0, told), ...more].join(" ");
}

/** @type {(rules: Rules) => string} */
export const goal = (rules) => words(hasTarget(rules) ? "rules.goal_target" : `rules.goal_${endsBy(rules)}`, rules);

/** @type {(rules: Rules, name: string) => string} */
function optionValue(rules, name) {
  if (written(rules, name) === "bell") return capital(words("rules.goal_bell"));
  const value = option(rules, name);
  if (OPTIONS[name].choices) return words(`choice.${name}=${written(rules, name)}`);
  return value ? figure(Number(value)) : words("rules.not_played");
}

/** @type {(dice: Dice) => string} */
export const setName = (dice) =>
  dice.length === 1 ? words("rules.each", { face: Number(dice) }) : capital(diceName(dice));

/**
 * Of exactly these dice, if they are a combination.
 * @type {(rules: Rules, dice: Dice) => string}
 */
export function worth(rules, dice) {
  const value = worthOf(rules, dice);
  return value === "win" ? words("rules.wins") : value ? figure(value) : words("rules.no_combination");
}

/** @type {(rules: Rules, dice: Dice) => ChartRow} */
const row = (rules, dice) => ({ name: setName(dice), example: dice, worth: worth(rules, dice) });

/**
 * The faces that are exceptions, and then one row for the rest.
 * @type {(rules: Rules, count: number) => ChartRow[]}
 */
function alikeRows(rules, count) {
  const [wholeRow, fours] = [words("rules.of_a_kind", { count }), "4".repeat(count)];
  const odd = alike(count).filter((dice) => worthOf(rules, dice) !== asItsRowSays(rules, dice));
  const example = [fours, ...alike(count)].find((dice) => !odd.includes(dice) && usualValue(rules, dice));
  if (!example) {
    const rows = odd.filter((dice) => worthOf(rules, dice)).map((dice) => row(rules, dice));
    const same = rows.length === 6 && rows.every((each) => each.worth === rows[0].worth);
    return same ? [{ ...row(rules, fours), name: wholeRow }] : rows;
  }
  const name = odd.length ? words("rules.other_alike", { count }) : wholeRow;
  const times = rules.extra_dice === "add" ? count - 2 : 2 ** (count - 3);
  const points = rules.extra_dice === "flat" ? worth(rules, example) : words("rules.times_triple", { times });
  return [...odd.map((dice) => row(rules, dice)), { name, example, worth: points }];
}

/**
 * "2× triple" is read off the triple's row, so it is untrue where that shows a split that beats the triple.
 * @type {(rules: Rules, dice: Dice) => number}
 */
function asItsRowSays(rules, dice) {
  const [triple, shown] = [valueFor(rules, dice.slice(0, 3)), worthOf(rules, dice.slice(0, 3))];
  if (rules.extra_dice === "flat" || triple === shown) return usualValue(rules, dice);
  return Math.floor((usualValue(rules, dice) * Number(shown)) / Number(triple || 1));
}

/**
 * Dice that score just what this option says, if any do.
 * @type {(rules: Rules, name: string) => Dice | undefined}
 */
export function exampleOf(rules, name) {
  const [odd, [, all = []] = []] = [exceptions(rules), PATTERNS.find(([each]) => each === name)];
  return [EXAMPLES[name], ...all].find((dice) => !odd.includes(dice));
}

/**
 * The singles, the triples, more alike, the other combinations, and then the exceptions to those. `brief` leaves out
 * the mixed dice that only score more in parts, which can be added up from the other rows.
 * @type {(rules: Rules, brief?: boolean) => ChartRow[]}
 */
export function chart(rules, brief = false) {
  const rows = [1, 2, 3].flatMap(alike).flatMap((dice) => (worthOf(rules, dice) ? row(rules, dice) : []));
  for (let count = 4; count <= rules.dice; count++) rows.push(...alikeRows(rules, count));
  /** @type {(name: string, example?: Dice) => ChartRow[]} */
  const played = (name, example) =>
    option(rules, name) && example ? [{ name: words(`option.${name}`), example, worth: optionValue(rules, name) }] : [];
  return [
    ...rows,
    ...Object.keys(EXAMPLES).flatMap((name) => played(name, exampleOf(rules, name))),
    ...(brief ? Object.keys(rules.own) : exceptions(rules)).flatMap((dice) => (allAlike(dice) ? [] : row(rules, dice))),
    ...played("no_score_bonus", bonusRolls(rules)[0]),
  ];
}

/** @type {(rules: Rules, name: string) => boolean} */
export function playsNoPart(rules, name) {
  if (name === "target" || name === "finish") return !hasTarget(rules);
  // One player gets there, so only ending early can tie.
  if (name === "ties") return exact(rules) || endsBy(rules) === "at_once";
  return name === "penalty_takes" ? !hasPenalty(rules) : name === "farkle_penalty" && rules.penalty_takes !== "points";
}

/**
 * What an option means under these rules, if it is on and that takes a sentence.
 * @type {(rules: Rules, name: string) => string}
 */
export function sentenceFor(rules, name) {
  const groups = rules.farkles_in_a_row === 1 ? ["every_farkle", "rule"] : ["rule"];
  const keys = [`${name}=${written(rules, name)}`, ...(option(rules, name) ? [name] : [])];
  const key = groups.flatMap((group) => keys.map((each) => `${group}.${each}`)).find((each) => each in TEMPLATES);
  return key && !playsNoPart(rules, name) ? words(key, rules) : "";
}

/** @type {(rules: Rules, ofTheFinish: boolean) => string[]} */
const sentences = (rules, ofTheFinish) =>
  Object.keys(OPTIONS).flatMap((name) => (OPTIONS[name].ends === ofTheFinish && sentenceFor(rules, name)) || []);

/**
 * The table's other rules, which nothing enforces, come last.
 * @type {(rules: Rules) => string[]}
 */
export const houseRules = (rules) => [...sentences(rules, false), ...rules.other_rules];

/** @type {(rules: Rules) => string[]} */
export const finishRules = (rules) => sentences(rules, true);

/** @type {(rules: Rules) => string[]} */
export const allRules = (rules) => [...finishRules(rules), ...houseRules(rules)];

/**
 * A sentence for each difference.
 * @type {(was: Rules, now: Rules) => string[]}
 */
export function ruleChanges(was, now) {
  /** @type {(label: string, say: (rules: Rules) => string) => string} */
  const changed = (label, say) => words("changes.option", { label, now: say(now), was: say(was) });
  /** @type {(key: string, from: Rules, to: Rules) => string[]} */
  const onlyIn = (key, from, to) =>
    from.other_rules.flatMap((rule) => (to.other_rules.includes(rule) ? [] : words(key, { rule })));
  const found = [
    ...optionsUnlike(now, was).map((name) => changed(words(`option.${name}`), (rules) => optionValue(rules, name))),
    ...setsUnlike(now, was).map((dice) => changed(setName(dice), (rules) => worth(rules, dice))),
    ...onlyIn("changes.added", now, was),
    ...onlyIn("changes.dropped", was, now),
  ];
  return found.length ? found : [words("changes.renamed", { now: title(now), was: title(was) })];
}
