// The server writes generated.js from the Python, so that these stand in one place. See pocket/generated.py.
import type { Dice, Value } from "./engine/types.js";

type OfAGame = "players" | "steps" | "name" | "reason" | "rolls" | "digits" | "night_seconds";
type OfRules = "points" | "step" | "own_values" | "rules" | "other_rules" | "rule" | "rulesets";
export const LIMITS: Record<OfAGame | OfRules, number>;

type Option = {
  kind: "points" | "count" | "choice";
  least: number;
  most: number;
  default: Value;
  choices: Value[] | null;
  /** Whether it is about what dice are worth. */
  scores: boolean;
  /** Whether it is about how the game ends. */
  ends: boolean;
};
export const OPTIONS: Record<string, Option>;

type Variant = { option: string; value: Value };
type Preset = { changes: Record<string, Value>; variants: Variant[] };
export const PRESETS: Record<string, Preset>;
/** The rulesets that a static copy offers ahead of the presets. */
export const OFFERS: string[];
/** Dice to picture, by the option that gives their value. */
export const EXAMPLES: Record<string, Dice>;

/** English first. */
export const LANGUAGES: string[];
/** The mark on the sheet for each rule that changes a total. */
export const RULE_MARKS: Record<string, string>;
/** In the order of the legend. */
export const MARKS: string[];
/** The facts that a mark alone cannot tell. */
export const NEEDS_A_NOTE: string[];
/** Words that a name must be quoted to differ from, in a game file. */
export const RESERVED: string[];
