// A ruleset as text, such as "boxed, opening=1000, 3333=900", and the checks that each one passes on its way in.
/** @import { OwnValue, Rules } from "../engine/types.js" */
import { conflicts, offTheUnit } from "../engine/conflicts.js";
import { rising } from "../engine/dice.js";
import { fact, Illegal } from "../engine/facts.js";
import { withOwn } from "../engine/own_values.js";
import { optionsUnlike, PRESET_RULES, writeValue, written } from "../engine/presets.js";
import { LIMITS, OPTIONS } from "../generated.js";
import { quote, unquote } from "./steps.js";
import { cleanText, readDice, readPoints } from "./typed.js";

// A comma before a digit belongs to a number, as in target=5,000, unless those digits are dice being given a value.
const BETWEEN_OPTIONS = /;|,(?!\d)|,(?=\d+\s*=)/;
const TEXT = /\b(name|other[ _-]rule)\s*=\s*("(?:[^"]|"")*"|[“„][^“”]*[”“])/gi;
/** @type {Record<string, string | undefined>} */
const ALSO_SPELT = { true: "yes", on: "yes", false: "no", off: "no" };

/**
 * So that what is worked out for a ruleset is shared by all that use it.
 * @type {Map<string, Rules>}
 */
const alreadyRead = new Map();

/** @type {(text: string) => string} */
const asAName = (text) =>
  text
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, "_");

/** @param {string} text */
export function readRules(text) {
  const rules = alreadyRead.get(text) ?? readDraft(text);
  if (!alreadyRead.has(text)) for (const [, why] of conflicts(rules)) throw new Illegal(why);
  alreadyRead.set(text, rules);
  return rules;
}

/**
 * Rules that are still being set up, whose options may conflict.
 * @param {string} text
 */
export function readDraft(text) {
  if (text.length > LIMITS.rules) throw new Illegal(fact("typed.rules_too_long", { most: LIMITS.rules }));
  const texts = [...text.matchAll(TEXT)].map(([, name, value]) => [asAName(name), unquote(value)]);
  const parts = text.replace(TEXT, ";").split(BETWEEN_OPTIONS).flatMap(setApart);
  const preset = parts[0]?.includes("=") === false ? asAName(parts.shift() ?? "").replaceAll("_", "-") : "traditional";
  if (!Object.hasOwn(PRESET_RULES, preset)) throw new Illegal(fact("typed.no_preset", { word: preset }));
  /** @type {Map<string, string>} */
  const changes = new Map();
  for (const [word, ...value] of parts.map((part) => part.split("="))) {
    const [name, typed] = [/^\d+ ?$/.test(word) ? rising(readDice(word)) : asAName(word), value.join("=").trim()];
    if ((changes.get(name) ?? typed) !== typed) throw new Illegal(fact("typed.given_twice", { name }));
    changes.set(name, typed);
  }
  const rules = [...changes].reduce((changed, [name, typed]) => withChange(changed, name, typed), PRESET_RULES[preset]);
  const others = texts.flatMap(([name, value]) => (name === "name" ? [] : value));
  return named(withOtherRules(rules, others), Object.fromEntries(texts).name ?? "");
}

/**
 * Options may be set apart by a space alone, and an option's own name may hold spaces.
 * @param {string} text
 */
function setApart(text) {
  const part = text.trim().replace(/\s+/g, " ");
  const [name, ...values] = part.split("=");
  return values.length === 1 && asAName(name) in OPTIONS ? part : part.split(/ (?=[\w-]+ ?=)/).filter(Boolean);
}

/**
 * Set an option or an own value as it was typed. Whether it fits the unit depends on the whole chart: see `conflicts`.
 * @type {(rules: Rules, name: string, text: string) => Rules}
 */
export function withChange(rules, name, text) {
  if (/^[1-6]{1,7}$/.test(name)) return withinLimits(withOwn(rules, [[name, readOwnValue(text)]]));
  if (!Object.hasOwn(OPTIONS, name)) throw new Illegal(fact("typed.no_option", { word: name }));
  const { choices, kind, least, most, scores } = OPTIONS[name];
  const word = asAName(text);
  if (choices) {
    const value = choices.find((each) => writeValue(each) === (ALSO_SPELT[word] ?? word));
    if (value === undefined) throw new Illegal(fact("typed.no_choice", { word, name }));
    return { ...rules, [name]: value };
  }
  if (name === "rounds" && word === "bell") return { ...rules, rounds: 0, until_the_bell: true };
  if (kind === "count" && !/^\d+$/.test(word)) throw new Illegal(fact("typed.out_of_range", { least, most }));
  const value = readFigure(text, least, most, scores ? LIMITS.step : 1);
  return { ...rules, [name]: value, until_the_bell: rules.until_the_bell && name !== "rounds" };
}

/** @param {Rules} rules */
export function withinLimits(rules) {
  if (Object.keys(rules.own).length <= LIMITS.own_values) return rules;
  throw new Illegal(fact("typed.too_many_own_values", { most: LIMITS.own_values }));
}

/** @type {(text: string) => OwnValue} */
export const readOwnValue = (text) => (/^wins?$/i.test(text.trim()) ? "win" : readFigure(text, 0, LIMITS.points));

/** @type {(text: string, least: number, most: number, step?: number) => number} */
function readFigure(text, least, most, step = LIMITS.step) {
  const points = readPoints(text);
  if (points < least || points > most) throw new Illegal(fact("typed.out_of_range", { least, most }));
  if (points % step) throw new Illegal(offTheUnit(points, step));
  return points;
}

/** @type {(rules: Rules, name: string) => Rules} */
export const named = (rules, name) => ({ ...rules, name: name.trim() && cleanText(name, "name") });

/** @type {(rules: Rules, lines: string[]) => Rules} */
export function withOtherRules(rules, lines) {
  const others = lines.filter((line) => line.trim()).map((line) => cleanText(line, "rule"));
  if (others.length <= LIMITS.other_rules) return { ...rules, other_rules: others };
  throw new Illegal(fact("typed.too_many_other_rules", { most: LIMITS.other_rules }));
}

/**
 * The preset and what differs from it or, if `whole`, every option.
 * @type {(rules: Rules, whole?: boolean) => string}
 */
export function writeRules(rules, whole = false) {
  const options = whole ? Object.keys(OPTIONS) : optionsUnlike(rules, PRESET_RULES[rules.preset]);
  return [
    rules.preset,
    ...options.map((name) => `${name}=${written(rules, name)}`),
    ...Object.entries(rules.own).map(([dice, value]) => `${dice}=${value}`),
    ...rules.other_rules.map((line) => `other_rule=${quote(line)}`),
    ...(rules.name ? [`name=${quote(rules.name)}`] : []),
  ].join(", ");
}

/**
 * The same rules are the same whatever they were saved as.
 * @type {(one: Rules, other: Rules) => boolean}
 */
export const sameRules = (one, other) => writeRules(named(one, "")) === writeRules(named(other, ""));
