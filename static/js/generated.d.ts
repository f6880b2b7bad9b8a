// The server writes generated.js from the Python, so that these stand in one place. See pocket/generated.py.
import type { Dice, Value } from "./engine/types.js";

type OfAGame = "players" | "steps" | "name" | "reason" | "rolls" | "digits" | "night_seconds";
type OfRules = "points" | "step" | "own_values" | "rules" | "other_rules" | "rule" | "rulesets";
export const LIMITS: Record<OfAGame | OfRules, number>;

type Option = {
  label: string;
  kind: "points" | "count" | "choice";
  least: number;
  most: number;
  default: Value;
  choices: [value: Value, label: string][] | null;
  /** Whether it is about what dice are worth. */
  scores: boolean;
  /** Whether it is about how the game ends. */
  ends: boolean;
};
export const OPTIONS: Record<string, Option>;

type Variant = { label: string; option: string; value: Value };
type Preset = { title: string; summary: string; changes: Record<string, Value>; variants: Variant[] };
export const PRESETS: Record<string, Preset>;
/** The rulesets that a static copy offers ahead of the presets. */
export const OFFERS: string[];
/** Dice to picture, by the option that gives their value. */
export const EXAMPLES: Record<string, Dice>;

/** Each sentence's template, by its code or key. */
export const TEMPLATES: Record<string, string>;
/** The mark on the sheet for each rule that changes a total. */
export const RULE_MARKS: Record<string, string>;
export const LEGEND: Record<string, string>;
/** The facts that a mark alone cannot tell. */
export const NEEDS_A_NOTE: string[];
export const COUNTS: string[];
export const ORDINALS: string[];
/** Words that a name must be quoted to differ from, in a game file. */
export const RESERVED: string[];
