// Which dice of a roll may be kept, and what they are worth. `triples` are earlier dice that can be added to.
/** @import { Combination, Dice, Keep, Rules } from "./types.js" */
import { combinationsInPlay } from "./combinations.js";
import { count, distinctRolls, FACES, holds, parts, rising } from "./dice.js";
import { perRuleset } from "./options.js";

/** @typedef {Map<Dice, Keep>} KeepTable */

/** @type {Keep} */
const NOTHING = { dice: "", points: 0, split: [], wins: false };

/**
 * Enter `keep` with one more combination, unless those dice have a better split.
 * @type {(table: KeepTable, keep: Keep, more: Combination) => void}
 */
function offer(table, keep, more) {
  const dice = rising(keep.dice + more.dice);
  const points = keep.points + more.points;
  const split = [...keep.split, more];
  const old = table.get(dice);
  if (!old || (points - old.points || old.split.length - split.length) > 0) {
    table.set(dice, { dice, points, split, wins: false });
  }
}

const splitsAndBonuses = perRuleset((rules) => {
  const table = new Map([["", NOTHING]]);
  for (let size = 0; size < rules.dice; size++) {
    const fitting = combinationsInPlay(rules).filter((each) => size + each.dice.length <= rules.dice);
    for (const keep of [...table.values()].filter((each) => each.dice.length === size)) {
      for (const each of fitting) offer(table, keep, each);
    }
  }
  table.delete("");
  for (const dice of rules.no_score_bonus ? distinctRolls(rules.dice) : []) {
    if (dice in rules.own || parts(dice).some((part) => table.has(part))) continue;
    offer(table, NOTHING, { kind: "no_score_bonus", dice, points: rules.no_score_bonus, wins: false });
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
  const table = new Map(splitsAndBonuses(rules));
  for (const face of new Set(triples)) {
    const soFar = [NOTHING, ...table.values()];
    for (const added of additions(rules, face, count(triples, face))) {
      for (const keep of soFar) if ((triples + keep.dice + added.dice).length <= rules.dice) offer(table, keep, added);
    }
  }
  const winning = combinationsInPlay(rules).filter((each) => each.wins);
  for (const [dice, keep] of table) table.set(dice, { ...keep, wins: winning.some((each) => holds(dice, each.dice)) });
  tablesByTriples(rules).set(triples, table);
  return table;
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
