// What follows from a ruleset's options.
/** @import { Rules } from "./types.js" */

/** @type {(rules: Rules) => string} */
export const endsBy = (rules) => (rules.until_the_bell ? "bell" : rules.rounds ? "rounds" : rules.finish);

/** @type {(rules: Rules) => boolean} */
export const hasTarget = (rules) => endsBy(rules) === rules.finish;

/** @type {(rules: Rules) => boolean} */
export const exact = (rules) => endsBy(rules).startsWith("exact");

/** @type {(rules: Rules) => boolean} */
export const overshootEndsTurn = (rules) => ["exact_lose", "exact_give"].includes(endsBy(rules));

/** @type {(rules: Rules) => boolean} */
export const hasPenalty = (rules) => rules.penalty_takes !== "points" || rules.farkle_penalty > 0;

/**
 * Splitting own values is for the games that were played that way, and is not handed on.
 * @type {(rules: Rules) => Rules}
 */
export const forANewGame = (rules) => (rules.split_own_values ? { ...rules, split_own_values: false } : rules);

/**
 * Work something out once for each ruleset.
 * @template T
 * @param {(rules: Rules) => T} workOut
 * @returns {(rules: Rules) => T}
 */
export function perRuleset(workOut) {
  const known = new WeakMap();
  return (rules) => known.get(rules) ?? known.set(rules, workOut(rules)).get(rules);
}
