// Which dice of a roll may be kept, and what they are worth. `triples` are earlier dice that can be added to.
/** @import { Combination, Dice, Keep, Rules } from "./types.js" */
import { combinationsInPlay } from "./combinations.js";
import { count, distinctRolls, FACES, holds, parts, rising } from "./dice.js";
import { perRuleset } from "./options.js";

/** @typedef {Map<Dice, Keep>} KeepTable */

/** @type {Keep} */
const NOTHING = { dice: "", points: 0, split: [], wins: false };

/**
 * Every way to put these together in `most` dice or fewer. An own value stands, so no split has two or more
 * combinations that together are exactly its dice.
 * @type {(rules: Rules, combinations: Combination[], most: number) => Generator<Keep>}
 */
export function allSplits(rules, combinations, most) {
  const splitsOwn = rules.split_own_values;
  const stands = (/** @type {Dice} */ dice) => !splitsOwn && Number(rules.own[dice]) > 0;

  /**
   * `groups` are the dice of each choice of one or more of the combinations in `keep`.
   * @type {(keep: Keep, groups: Set<Dice>, left: Combination[]) => Generator<Keep>}
   */
  function* grow(keep, groups, left) {
    const fitting = left.filter((each) => keep.dice.length + each.dice.length <= most);
    for (const [index, more] of fitting.entries()) {
      const joined = [...groups].map((group) => rising(group + more.dice));
      const addedTwice =
        more.kind === "added" && keep.split.some((each) => each.kind === "added" && each.dice[0] === more.dice[0]);
      if (joined.some(stands) || addedTwice) continue;
      const dice = rising(keep.dice + more.dice);
      const grown = { dice, points: keep.points + more.points, split: [...keep.split, more], wins: false };
      yield grown;
      yield* grow(grown, new Set([...groups, ...joined, more.dice]), fitting.slice(index));
    }
  }

  return grow(NOTHING, new Set(), combinations);
}

/**
 * By dice: the most points, and then the fewest combinations.
 * @type {(keeps: Iterable<Keep>) => KeepTable}
 */
function best(keeps) {
  const table = new Map();
  for (const keep of keeps) {
    const old = table.get(keep.dice);
    if (!old || (keep.points - old.points || old.split.length - keep.split.length) > 0) table.set(keep.dice, keep);
  }
  return table;
}

const splitsAndBonuses = perRuleset((rules) => {
  const table = best(allSplits(rules, combinationsInPlay(rules), rules.dice));
  const points = rules.no_score_bonus;
  for (const dice of points ? distinctRolls(rules.dice) : []) {
    if (dice in rules.own || parts(dice).some((part) => table.has(part))) continue;
    table.set(dice, { dice, points, split: [{ kind: "no_score_bonus", dice, points, wins: false }], wins: false });
  }
  return table;
});

const asIfNoSetWon = perRuleset((rules) => {
  const own = Object.fromEntries(Object.entries(rules.own).filter(([, value]) => value !== "win"));
  return splitsAndBonuses({ ...rules, own });
});

/** @type {(rules: Rules, face: string, kept: number) => Generator<Combination>} */
function* additions(rules, face, kept) {
  const before = asIfNoSetWon(rules).get(face.repeat(kept));
  for (let more = 1; more <= rules.dice - kept; more++) {
    const after = asIfNoSetWon(rules).get(face.repeat(kept + more));
    if (before && after && after.points > before.points) {
      yield { kind: "added", dice: face.repeat(more), points: after.points - before.points, wins: false };
    }
  }
}

const tablesByTriples = perRuleset(() => /** @type {Map<Dice, KeepTable>} */ (new Map()));

/**
 * Every set of dice that is a keep, by its dice.
 * @type {(rules: Rules, triples?: Dice) => KeepTable}
 */
export function keepTable(rules, triples = "") {
  const known = tablesByTriples(rules).get(triples);
  if (known) return known;
  const added = [...new Set(triples)].flatMap((face) => [...additions(rules, face, count(triples, face))]);
  const room = added.length ? rules.dice - triples.length : 0;
  const withAdded = allSplits(rules, [...combinationsInPlay(rules), ...added], room);
  const table = best([...splitsAndBonuses(rules).values(), ...withAdded]);
  const winning = combinationsInPlay(rules).filter((each) => each.wins);
  for (const [dice, keep] of table) table.set(dice, { ...keep, wins: winning.some((each) => holds(dice, each.dice)) });
  tablesByTriples(rules).set(triples, table);
  return table;
}

/**
 * Those that earn the no-score bonus. With seven dice and three pairs every roll scores, so there are none.
 * @type {(rules: Rules) => Dice[]}
 */
export const bonusRolls = (rules) =>
  [...keepTable(rules).values()].flatMap(({ dice, split }) => (split[0].kind === "no_score_bonus" ? dice : []));

/**
 * Each run of one face that a turn can have kept, with dice left to add to it.
 * @type {(rules: Rules) => Dice[]}
 */
function openTriples(rules) {
  const counts = [3, 4, 5, 6].filter((size) => rules.add_to_triple && size < rules.dice);
  return FACES.flatMap((face) => counts.map((size) => face.repeat(size)));
}

/**
 * The rules of a game that began when own values could be split. They differ only if that changes some keep.
 * @type {(rules: Rules) => Rules}
 */
export function asFirstScored(rules) {
  const split = { ...rules, split_own_values: true };
  /** @param {Dice} triples */
  const differs = (triples) =>
    [...keepTable(split, triples)].some(([dice, keep]) => keep.points !== keepTable(rules, triples).get(dice)?.points);
  return Object.keys(rules.own).length && ["", ...openTriples(rules)].some(differs) ? split : rules;
}

/** @type {(a: Keep, b: Keep) => number} */
const bestFirst = (a, b) =>
  Number(b.wins) - Number(a.wins) ||
  b.points - a.points ||
  b.dice.length - a.dice.length ||
  Number(a.dice) - Number(b.dice);

/**
 * Those that win first, then most points, then most dice. None at all means a farkle.
 * @type {(rules: Rules, dice: Dice, triples?: Dice) => Keep[]}
 */
export function keepsWithin(rules, dice, triples = "") {
  const table = keepTable(rules, triples);
  const keeps = parts(rising(dice)).flatMap((part) => table.get(part) ?? []);
  return keeps.sort(bestFirst);
}

/**
 * The keeps within a roll that the rules let a player choose.
 * @type {(rules: Rules, roll: Dice, triples?: Dice) => Keep[]}
 */
export function legalKeeps(rules, roll, triples = "") {
  const keeps = keepsWithin(rules, roll, triples);
  if (!rules.keep_all) return keeps;
  return keeps.filter((keep) => !keeps.some((each) => each !== keep && holds(each.dice, keep.dice)));
}

/** @type {(rules: Rules, inHand: number, keep: Keep) => number} */
export const diceAfter = (rules, inHand, keep) => inHand - keep.dice.length || rules.dice;

/** @type {(rules: Rules, triples: Dice, keep: Keep, hot: boolean) => Dice} */
export function triplesAfter(rules, triples, keep, hot) {
  if (hot || !rules.add_to_triple) return "";
  const alike = [...keep.dice].filter((face) => triples.includes(face) || count(keep.dice, face) >= 3);
  return rising(triples + alike.join(""));
}

/**
 * The rule that forbids a bank straight after this keep, if one does.
 * @type {(rules: Rules, keep: Keep, hot: boolean) => string | null}
 */
export function mustRoll(rules, keep, hot) {
  if (rules.roll_hot_dice && hot) return "must_roll_hot_dice";
  if (rules.roll_after_triple && FACES.some((face) => count(keep.dice, face) >= 3)) return "must_roll_after_triple";
  if (rules.roll_after_five && keep.dice === "5") return "must_roll_after_five";
  return null;
}
