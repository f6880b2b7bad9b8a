// A turn: which steps are legal, what each does, and the ways in which it ends.
/** @import { Dice, Fact, Keep, Player, Step, Table } from "./types.js" */
import { unit } from "./combinations.js";
import { holds, rising, without } from "./dice.js";
import { fact, Illegal } from "./facts.js";
import { afterBank, moveOn, wonBy } from "./finish.js";
import { diceAfter, keepsWithin, keepTable, legalKeeps, mustRoll, triplesAfter } from "./keeps.js";
import { endsBy, overshootEndsTurn } from "./options.js";
import {
  crediting,
  endingLine,
  inForce,
  newTurn,
  noting,
  penaltyDue,
  piggyback,
  player,
  rivals,
  toLand,
  total,
  withPlayer,
} from "./table.js";

// What is legal

/** @type {(table: Table, roll: Dice) => Keep[]} */
export const keepsOf = (table, roll) => legalKeeps(table.rules, roll, table.turn.triples);

/** @type {(table: Table, dice: Dice) => Keep | undefined} */
export const findKeep = (table, dice) => keepTable(table.rules, table.turn.triples).get(rising(dice));

/** @type {(table: Table) => [least: number, why: string]} */
function bankMinimum(table) {
  const { opening, minimum_bank } = table.rules;
  if (!player(table).onBoard && opening >= minimum_bank) return [opening, "under_opening"];
  return [minimum_bank, "under_minimum"];
}

/**
 * Why the player whose turn it is may not take this step.
 * @type {(table: Table, step: Step) => Fact | null}
 */
export function refusal(table, step) {
  const { turn } = table;
  const { name } = player(table);
  if (turn.roll && ["roll", "total", "bank"].includes(step.kind)) return fact("needs_its_keep", { roll: turn.roll });
  switch (step.kind) {
    case "roll":
      if (step.dice.length === turn.dice) return null;
      return fact("wrong_number_rolled", { player: name, in_hand: turn.dice, count: step.dice.length });
    case "keep":
      return keepRefusal(table, step.dice);
    case "total":
      return totalRefusal(table, step.points);
    case "bank":
      return bankRefusal(table);
    case "farkle":
      return farkleRefusal(table);
    case "piggyback":
      return piggybackRefusal(table);
  }
  return step.kind === "pass" && !turn.begun ? null : fact("turn_not_finished", { player: name });
}

/** @type {(table: Table, dice: Dice) => Fact | null} */
function keepRefusal(table, dice) {
  const { turn } = table;
  if (dice.length > turn.dice) {
    return fact("too_many_kept", { player: player(table).name, in_hand: turn.dice, count: dice.length });
  }
  if (turn.roll && !holds(turn.roll, dice)) return fact("not_in_the_roll", { roll: turn.roll, dice });
  const keep = findKeep(table, dice);
  if (!keep) return notScoring(table, dice);
  if (!turn.roll) return null;
  const keeps = keepsOf(table, turn.roll);
  if (keeps.includes(keep)) return null;
  return fact("must_keep_all", { keep: keeps.find((each) => holds(each.dice, dice))?.dice });
}

/** @type {(table: Table, dice: Dice) => Fact} */
function notScoring(table, dice) {
  const keeps = keepsWithin(table.rules, dice, table.turn.triples);
  if (!keeps.length) return fact("nothing_scores", { dice });
  const most = keeps.reduce((best, keep) => (keep.dice.length > best.length ? keep.dice : best), "");
  const spare = without(dice, most);
  const extra = [...spare].some((face) => most.includes(face)) ? "extra_" : "";
  return fact(extra + (spare.length === 1 ? "die_does_not_score" : "dice_do_not_score"), { spare, keep: most });
}

/** @type {(table: Table) => Fact | null} */
function bankRefusal(table) {
  const { rules, turn } = table;
  if (!turn.keep) return fact(turn.takenOver ? "taken_over_needs_a_keep" : "nothing_to_bank");
  const why = mustRoll(rules, turn.keep, turn.dice === rules.dice);
  return why ? fact(why) : shortfall(table, turn.running);
}

/** @type {(table: Table, points: number) => Fact | null} */
function shortfall(table, points) {
  const [least, why] = bankMinimum(table);
  if (points >= least || points === toLand(table)) return null;
  return fact(why, { player: player(table).name, points, least, short: least - points });
}

/** @type {(table: Table, points: number) => Fact | null} */
function totalRefusal(table, points) {
  const { rules, turn } = table;
  if (turn.keep) return fact("total_after_dice", { running: turn.running });
  if (points < 0 || points % unit(rules)) return fact("total_off_the_unit", { points, unit: unit(rules) });
  if (points && points <= turn.takenOver) return fact("total_under_taken_over", { taken_over: turn.takenOver });
  return !points || overshoots(table, points) ? null : shortfall(table, points);
}

/** @type {(table: Table) => Fact | null} */
function farkleRefusal(table) {
  const { roll } = table.turn;
  if (!roll) return null;
  const [best] = keepsOf(table, roll);
  return fact("no_farkle", { roll, keep: best.dice, points: best.points });
}

/** @type {(table: Table) => Fact | null} */
function piggybackRefusal(table) {
  if (piggyback(table)) return null;
  if (table.rules.piggyback === "no") return fact("no_piggybacking");
  if (table.turn.begun) return fact("piggyback_not_first");
  return table.offer ? fact("piggyback_off_the_board", { player: player(table).name }) : fact("nothing_on_offer");
}

/** @type {(table: Table, points: number) => boolean} */
const overshoots = (table, points) =>
  overshootEndsTurn(inForce(table)) && player(table).total + points > table.rules.target;

// What a step does

/**
 * The table after the player whose turn it is takes this step.
 * @type {(table: Table, step: Step) => Table}
 */
export function takeStep(table, step) {
  const why = refusal(table, step);
  if (why) throw new Illegal(why);
  const { turn, offer } = table;
  switch (step.kind) {
    case "roll":
      if (!keepsOf(table, step.dice).length) break;
      return { ...table, turn: { ...turn, begun: true, roll: step.dice } };
    case "keep":
      return keep(table, /** @type {Keep} */ (findKeep(table, step.dice)));
    case "bank":
      return bank(table, true);
    case "total": {
      if (!step.points) return farkle(table, false);
      const typed = { ...table, turn: { ...turn, running: step.points } };
      return overshoots(typed, step.points) ? overshoot(typed) : bank(typed, false);
    }
    case "pass":
      return passTurn(table);
  }
  if (step.kind === "piggyback" && offer)
    return { ...table, turn: { ...newTurn(offer.dice, offer.points), begun: true } };
  return farkle(table, true);
}

/** @type {(before: Table, kept: Keep) => Table} */
function keep(before, kept) {
  const { rules, turn: old } = before;
  const hot = kept.dice.length === old.dice;
  const turn = {
    ...old,
    dice: diceAfter(rules, old.dice, kept),
    running: old.running + kept.points,
    begun: true,
    roll: "",
    keep: kept,
    hotDice: old.hotDice + Number(hot),
    triples: triplesAfter(rules, old.triples, kept, hot),
  };
  const table = { ...before, turn };
  if (kept.wins) {
    const note = fact("kept_winning_dice", { player: player(table).name, dice: kept.dice });
    return wonBy(noting(endTurn(table, "win"), note), "winning_dice");
  }
  return overshoots(table, turn.running) ? overshoot(table) : table;
}

// How a turn ends

/**
 * The same player is still in the seat, until `moveOn`.
 * @type {(before: Table, kind: string) => Table}
 */
function endTurn(before, kind) {
  const { rules, turn } = before;
  const { farkles, turns } = player(before);
  const counts = { farkles: ["farkle", "pass"].includes(kind) ? farkles : 0, turns: turns + 1 };
  const table = withPlayer(before, { ...player(before), ...counts });
  const ended = endingLine(table, kind, player(table).name, turn.running, turn.hotDice);
  return { ...ended, turn: newTurn(rules.dice), offer: null, roundBegun: true };
}

/** @type {(before: Table, leavesDice: boolean) => Table} */
function bank(before, leavesDice) {
  const { rules, turn } = before;
  let table = endTurn(before, "bank");
  const banker = { ...player(table), onBoard: true, banks: { last: turn.running, earlier: player(table).banks } };
  if (endsBy(inForce(before)) === "exact_subtract" && banker.total > rules.target) {
    table = crediting(table, banker, -turn.running, "subtracted", { target: rules.target });
  } else {
    table = crediting(table, banker, turn.running, "banked");
  }
  if (rules.opening && !player(before).onBoard) table = noting(table, fact("on_the_board", { player: banker.name }));
  if (rules.knock_back) table = knockBack(table);
  table = moveOn(afterBank(before, table), banker.name);
  if (leavesDice && rules.piggyback !== "no" && handsOn(before, table)) {
    return { ...table, offer: { points: turn.running, dice: turn.dice } };
  }
  return table;
}

/** @type {(before: Table, after: Table) => boolean} */
const handsOn = (before, after) => !after.ending && after.extraRounds === before.extraRounds;

/**
 * Whoever is landed on loses their last bank, and may then land on somebody else. Nobody is knocked back twice.
 * @type {(before: Table) => Table}
 */
function knockBack(before) {
  let table = before;
  const landed = [player(table).name];
  for (const name of landed) {
    const on = total(table, name);
    for (const rival of rivals(table)) {
      if (rival.total !== on || on <= 0 || landed.includes(rival.name)) continue;
      table = loseLastBank(table, rival, "knocked_back", { by: name, total: on });
      landed.push(rival.name);
    }
  }
  return table;
}

/** @type {(before: Table, leavesDice: boolean) => Table} */
function farkle(before, leavesDice) {
  const { rules, turn } = before;
  const loser = player(before);
  const note = fact(turn.running ? "farkled_and_lost" : "farkled", { player: loser.name, points: turn.running });
  let table = noting(endTurn(before, "farkle"), note);
  table = withPlayer(table, { ...player(table), farkles: (loser.farkles + 1) % rules.farkles_in_a_row });
  table = moveOn(penaltyDue(before) ? penalise(table) : table, loser.name);
  if (leavesDice && rules.carry_on_farkle && handsOn(before, table))
    return { ...table, turn: newTurn(turn.dice, turn.running) };
  return table;
}

/** @type {(table: Table) => Table} */
function penalise(table) {
  const { penalty_takes, farkle_penalty, farkles_in_a_row: farkles } = table.rules;
  if (penalty_takes === "points") return crediting(table, player(table), -farkle_penalty, "penalty", { farkles });
  if (penalty_takes === "last_bank") return loseLastBank(table, player(table), "penalty_last_bank", { farkles });
  const loser = { ...player(table), banks: null };
  if (loser.total <= 0) return withPlayer(table, loser);
  return crediting(table, loser, -loser.total, "penalty_everything", { farkles });
}

/** @type {(table: Table, loser: Player, rule: string, values: Fact["values"]) => Table} */
function loseLastBank(table, loser, rule, values) {
  if (!loser.banks) return table;
  return crediting(table, { ...loser, banks: loser.banks.earlier }, -loser.banks.last, rule, values);
}

/** @type {(before: Table) => Table} */
function overshoot(before) {
  const { target } = before.rules;
  const { name } = player(before);
  const points = before.turn.running;
  let table = noting(endTurn(before, "overshoot"), fact("overshot", { player: name, points, target }));
  if (endsBy(table.rules) === "exact_give" && rivals(table).length) {
    const lowest = rivals(table).reduce((low, rival) => (rival.total < low.total ? rival : low));
    if (lowest.total + points < target) table = crediting(table, lowest, points, "gift", { giver: name });
    else table = noting(table, fact("gift_dropped", { player: lowest.name }));
  }
  return moveOn(table, name);
}

/** @type {(before: Table) => Table} */
export function passTurn(before) {
  const { name } = player(before);
  const table = endTurn({ ...before, turn: newTurn(before.rules.dice) }, "pass");
  return moveOn(noting(table, fact("passed", { player: name })), name);
}
