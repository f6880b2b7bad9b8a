// The sets of dice that score as one thing.
/** @import { Combination, Dice, Rules } from "./types.js" */
import { FACES, rising } from "./dice.js";
import { perRuleset } from "./options.js";

/**
 * Every way to give each count a face of its own.
 * @param {number[]} counts
 */
function shapes(...counts) {
  let found = [""];
  for (const count of counts) {
    found = found.flatMap((dice) =>
      FACES.filter((face) => !dice.includes(face)).map((face) => dice + face.repeat(count)),
    );
  }
  return [...new Set(found.map(rising))];
}

/** By the option that gives its value: all the dice that make it. */
export const PATTERNS = /** @type {const} */ ([
  ["straight", Array.of("123456")],
  ["low_straight", Array.of("12345")],
  ["high_straight", Array.of("23456")],
  ["three_pairs", shapes(2, 2, 2)],
  ["four_and_pair", shapes(4, 2)],
  ["two_triplets", shapes(3, 3)],
  ["full_house", shapes(3, 2)],
]);

/** @type {(rules: Rules, face: string, count: number) => number} */
export function alikePoints(rules, face, count) {
  if (count < 3) return count === 1 ? ({ 1: 100, 5: 50 }[face] ?? 0) : 0;
  const usual = face === "1" ? rules.three_ones : 100 * Number(face);
  const extra = count - 3;
  if (!extra) return usual;
  const own = rules.own[face.repeat(3)] ?? usual;
  const triple = own === "win" ? 0 : own;
  return {
    none: 0,
    flat: [rules.four_of_a_kind, rules.five_of_a_kind, rules.six_of_a_kind][Math.min(extra, 3) - 1],
    add: triple * (extra + 1),
    double: triple << extra,
  }[rules.extra_dice];
}

/** All but the no-score bonus, which is whatever these leave out, and dice added to an earlier triple. */
export const combinationsInPlay = perRuleset((rules) => {
  /** @type {Map<Dice, Combination>} */
  const found = new Map();
  /** @type {(kind: string, dice: Dice, value: number | "win") => void} */
  const put = (kind, dice, value) =>
    found.set(dice, { kind, dice, points: value === "win" ? 0 : value, wins: value === "win" });
  for (const face of FACES) {
    for (let count = 1; count <= rules.dice; count++) put("alike", face.repeat(count), alikePoints(rules, face, count));
  }
  for (const [option, all] of PATTERNS) for (const dice of all) put(option, dice, rules[option]);
  for (const [dice, value] of Object.entries(rules.own)) put(found.get(dice)?.kind ?? "own", dice, value);
  return [...found.values()].filter((each) => (each.points || each.wins) && each.dice.length <= rules.dice);
});

/** @type {(a: number, b: number) => number} */
const gcd = (a, b) => (b ? gcd(b, a % b) : a);

/** What every total is a multiple of. */
export const unit = perRuleset((rules) =>
  combinationsInPlay(rules).reduce((found, each) => gcd(found, each.points), gcd(50, rules.no_score_bonus)),
);
