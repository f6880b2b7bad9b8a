// The questions that new players ask, answered for one ruleset. Every example is found on its own chart.
/** @import { Rules } from "../engine/types.js" */
import { combinationsInPlay } from "../engine/combinations.js";
import { FACES } from "../engine/dice.js";
import { bonusRolls, keepTable } from "../engine/keeps.js";
import { exact, hasPenalty } from "../engine/options.js";
import { words } from "./formats.js";
import { keepSum } from "./turns.js";

/** @typedef {[code: string, values?: object]} Asked */

/** @param {Rules} rules */
export function usualQuestions(rules) {
  const { opening, minimum_bank, penalty_takes } = rules;
  const winning = combinationsInPlay(rules).find((each) => each.wins)?.dice;
  /** @type {(Asked | false)[]} */
  const asked = [
    [rules.keep_all ? "keep_all" : "keep_any"],
    rules.add_to_triple ? adding(rules) : notAdding(rules),
    ["spare_die"],
    twoWays(rules),
    [hasPenalty(rules) ? (rules.farkles_in_a_row === 1 ? "each_" : "") + penalty_takes : "no_penalty"],
    bonusRolls(rules).length > 0 && ["bonus"],
    opening > 0 && [opening >= minimum_bank ? "opening" : "opening_too_low"],
    (rules.piggyback !== "no" || rules.carry_on_farkle) && ["taken_over"],
    exact(rules) && opening + minimum_bank > 0 && ["small_win"],
    Boolean(winning) && ["winning_dice", { winning }],
  ];
  return asked.flatMap((each) =>
    each ? [["asked", "answered"].map((group) => words(`${group}.${each[0]}`, { ...rules, ...each[1] }))] : [],
  );
}

/** @type {(rules: Rules) => Asked} */
function notAdding(rules) {
  const [one, three] = [keepTable(rules).get("1"), keepTable(rules).get("111")];
  if (!one || !three || three.wins || three.points === 3 * one.points) return ["no_adding"];
  return ["no_adding_ones", { apart: 3 * one.points, together: three.points }];
}

/** @type {(rules: Rules) => Asked} */
function adding(rules) {
  for (const face of ["4", ...FACES]) {
    const [triple, more] = [keepTable(rules).get(face.repeat(3)), keepTable(rules, face.repeat(3)).get(face)];
    if (triple && !triple.wins && more?.split[0].kind === "added") {
      return ["adding", { face: Number(face), triple: triple.points, more: more.points }];
    }
  }
  return ["adding_seldom"];
}

/**
 * Best of all, an own value under its parts. Then a combination worth more in pieces, or made of single dice.
 * @type {(rules: Rules) => Asked}
 */
function twoWays(rules) {
  const [table, inParts] = [keepTable(rules), keepTable({ ...rules, split_own_values: true })];
  for (const keep of Object.keys(rules.own).flatMap((dice) => table.get(dice) ?? [])) {
    const more = inParts.get(keep.dice)?.points ?? 0;
    if (!keep.wins && keep.points < more)
      return ["own_stands", { dice: keep.dice, sum: keepSum(keep), in_parts: more }];
  }
  const keeps = combinationsInPlay(rules)
    .flatMap(({ dice }) => table.get(dice) ?? [])
    .filter(({ wins }) => !wins);
  const keep =
    keeps.find(({ split }) => split.length > 1) ??
    keeps.find(({ dice }) => dice.length > 1 && [...dice].every((face) => table.has(face)));
  return keep ? ["two_ways_shown", { dice: keep.dice, sum: keepSum(keep) }] : ["two_ways"];
}
