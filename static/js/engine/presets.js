// The rulesets that people know by name, and how others differ from them.
/** @import { Rules, Value } from "./types.js" */
import { OPTIONS, PRESETS } from "../generated.js";

const NO_EXTRAS = { own: {}, name: "", other_rules: [], until_the_bell: false };
const DEFAULTS = Object.fromEntries(Object.entries(OPTIONS).map(([name, option]) => [name, option.default]));

export const PRESET_RULES = Object.fromEntries(
  Object.entries(PRESETS).map(([preset, { changes }]) => [
    preset,
    /** @type {Rules} */ (/** @type {unknown} */ ({ preset, ...NO_EXTRAS, ...DEFAULTS, ...changes })),
  ]),
);

/** @type {(rules: Rules, name: string) => Value} */
export const option = (rules, name) => Reflect.get(rules, name);

/** @type {(value: Value) => string} */
export const writeValue = (value) => (typeof value === "boolean" ? (value ? "yes" : "no") : `${value}`);

/** @type {(rules: Rules, name: string) => string} */
export const written = (rules, name) =>
  name === "rounds" && rules.until_the_bell ? "bell" : writeValue(option(rules, name));

/** @type {(rules: Rules, other: Rules) => string[]} */
export const optionsUnlike = (rules, other) =>
  Object.keys(OPTIONS).filter((name) => written(rules, name) !== written(other, name));

/**
 * Those whose own value differs, the smallest first.
 * @type {(rules: Rules, other: Rules) => string[]}
 */
export const setsUnlike = (rules, other) =>
  Object.keys({ ...rules.own, ...other.own }).filter((dice) => rules.own[dice] !== other.own[dice]);
