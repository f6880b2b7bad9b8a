// The server writes generated.js from the Python, so that these stand in one place. See pocket/generated.py.
import type { Rules } from "./engine/types.js";

export const LIMITS: Record<
  "players" | "steps" | "name" | "reason" | "digits" | "points" | "target" | "night_seconds",
  number
>;
/** Each sentence's template, by its code or key. */
export const TEMPLATES: Record<string, string>;
/** The mark on the sheet for each rule that changes a total. */
export const RULE_MARKS: Record<string, string>;
export const LEGEND: Record<string, string>;
export const COUNTS: string[];
export const ORDINALS: string[];
/** Words that a name must be quoted to differ from, in a game file. */
export const RESERVED: string[];

export type Figure = "target" | "opening" | "farkle_penalty";
/** A ruleset to start a game with: its <option>, its spelling with the preset's `usual` figures, and those. */
export type Offer = { rules: Rules; option: string; bare: string; usual: Record<Figure, number> };
export const OFFERS: Offer[];
