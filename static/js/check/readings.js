// The turns that some remembered dice could have been. The engine says what each step of each one does.
//
// A handful is a whole roll, or as much of one as somebody remembers, and any legal keep may have been made from it.
// Each keep decides how many dice the next roll has, so the readings of a turn multiply with every roll. They are never
// listed: those that leave the same dice in hand go on as one, with the running totals that they reach.
/** @import { Fact, Keep, Step, Table, Turn } from "../engine/types.js" */
/** @import { Handful } from "../notation/handfuls.js" */
import { unit } from "../engine/combinations.js";
import { fact, Illegal } from "../engine/facts.js";
import { keepsWithin } from "../engine/keeps.js";
import { overshootEndsTurn } from "../engine/options.js";
import { newTurn, toLand } from "../engine/table.js";
import { findKeep, keepsOf, refusal, takeStep } from "../engine/turn.js";
import { LIMITS } from "../generated.js";

/**
 * @typedef {object} Move One way to read one handful. Where that is not legal, its steps are the nearest that are.
 * @property {Handful} handful
 * @property {number} inHand
 * @property {Step[]} steps
 * @property {Keep | undefined} keep
 * @property {Keep[]} keeps Every keep that these dice allowed.
 * @property {Fact | null} refusal Why the dice that were marked as kept could not be.
 */
/**
 * @typedef {object} Reading A turn, as the engine played it.
 * @property {Table} before
 * @property {Move[]} moves
 * @property {Table} after
 * @property {Handful[]} unread Those that came after it had ended.
 * @property {string} result "points" while the turn could go on.
 * @property {number} running
 * @property {number} points
 */
/**
 * @typedef {object} Fork The readings so far that leave the same dice in hand, and the same triples to add to.
 * @property {Turn} hand
 * @property {bigint} totals Bit n is set if one of them has a running total of n units.
 * @property {number} faults
 * @property {[Fork, Move][]} waysIn
 */
/** @typedef {{ fork: Fork, result: string, unread: number }} End */

const BEST_FIRST = ["win", "points", "overshoot", "farkle"];

/** @type {(move: Move) => number} */
export const pointsOf = (move) => move.keep?.points ?? 0;

/**
 * Too few for a whole roll, yet more than the dice kept.
 * @type {(move: Move) => boolean}
 */
export const isPartOfARoll = ({ handful: { dice }, inHand, keep }) =>
  dice.length < inHand && dice.length > (keep?.dice.length ?? 0);

/** @type {(reading: Reading) => boolean} */
const canBank = ({ result, after }) => result === "points" && !refusal(after, { kind: "bank" });

/** @type {(before: Table, after: Table) => string} */
const resultOf = (before, after) => (after.lines > before.lines && after.outcome?.kind) || "points";

/** @type {(totals: bigint) => number} */
const highest = (totals) => totals.toString(2).length - 1;

/** @type {(totals: bigint, units: number) => boolean} */
const reaches = (totals, units) => units >= 0 && Boolean((totals >> BigInt(units)) & 1n);

/** @type {(totals: bigint, units: number) => bigint} */
const under = (totals, units) => BigInt.asUintN(Math.ceil(units), totals);

/** @type {(table: Table, handful: Handful) => Move[]} */
function movesOf(table, handful) {
  const { dice, kept } = handful;
  const inHand = table.turn.dice;
  if (dice.length > inHand) return [];
  const keeps = keepsOf(table, dice);
  /** @type {Step[]} */
  const roll = dice.length === inHand ? [{ kind: "roll", dice }] : [];
  if (!keeps.length) return [{ handful, inHand, steps: [{ kind: "farkle" }], keep: undefined, keeps, refusal: null }];
  const why = kept ? refusal(roll.reduce(takeStep, table), { kind: "keep", dice: kept }) : null;
  const [marked] = why
    ? keepsWithin(table.rules, kept, table.turn.triples).sort((a, b) => b.dice.length - a.dice.length)
    : [findKeep(table, kept)];
  return (marked ? [marked] : keeps).map((keep) => {
    return { handful, inHand, steps: [{ kind: "keep", dice: keep.dice }], keep, keeps, refusal: why };
  });
}

/** @type {(one: Fork | undefined, other: Fork) => Fork} */
function joined(one, other) {
  if (!one || other.faults < one.faults) return other;
  if (one.faults < other.faults) return one;
  return { ...one, totals: one.totals | other.totals, waysIn: [...one.waysIn, ...other.waysIn] };
}

/** Those that fit the handfuls best: the legal ones, wherever there are any. */
export class Readings {
  /**
   * @param {Table} table
   * @param {Handful[]} handfuls
   * @param {boolean} [asGiven] Whether each must be a whole roll, or else just the dice kept.
   */
  constructor(table, handfuls, asGiven = false) {
    this.asGiven = asGiven;
    this.table = table;
    this.handfuls = handfuls;
    this.unit = unit(table.rules);
    /** @type {(a: End, b: End) => number} */
    const byFit = (a, b) => a.fork.faults + a.unread - b.fork.faults - b.unread || a.unread - b.unread;
    const [fittest, ...rest] = this.#search().sort(byFit);
    const ends = [fittest, ...rest.filter((end) => !byFit(end, fittest))].sort(
      (a, b) =>
        BEST_FIRST.indexOf(a.result) - BEST_FIRST.indexOf(b.result) || highest(b.fork.totals) - highest(a.fork.totals),
    );
    this.faults = fittest.fork.faults + fittest.unread;
    this.scoring = ends.filter((end) => end.result === "points");
    this.totals = this.scoring.reduce((totals, end) => totals | end.fork.totals, 0n);
    this.best = this.#trace(ends[0], highest(ends[0].fork.totals));
    /** Whether the score depends on keeps that nobody stated. */
    this.differ = Boolean(this.totals & (this.totals - 1n)) || ends.some((end) => end.result !== ends[0].result);
  }

  /**
   * One that makes exactly these points, and that can be banked if any can. Then, the likeliest.
   * @param {number} points
   * @returns {Reading | undefined}
   */
  giving(points) {
    const units = points / this.unit;
    const ends = Number.isInteger(units) ? this.scoring.filter((end) => reaches(end.fork.totals, units)) : [];
    /** @param {Reading} reading */
    const doubt = (reading) => (canBank(reading) ? 0 : LIMITS.rolls) + reading.moves.filter(isPartOfARoll).length;
    return ends.map((end) => this.#trace(end, units)).sort((a, b) => doubt(a) - doubt(b))[0];
  }

  /** @param {number} points The answer is the most that any makes short of them, or 0. */
  mostUnder(points) {
    return highest(under(this.totals, points / this.unit)) * this.unit;
  }

  #search() {
    const { dice, running } = this.table.turn;
    /** @type {Fork[]} */
    let forks = [{ hand: newTurn(dice), totals: 1n << BigInt(running / this.unit), faults: 0, waysIn: [] }];
    /** @type {End[]} */
    const ends = [];
    for (const [index, handful] of this.handfuls.entries()) {
      const unread = this.handfuls.length - index - 1;
      /** @type {Map<string, Fork>} */
      const following = new Map();
      for (const { fork, result, refused } of forks.flatMap((each) => this.#goOn(each, handful))) {
        // After a keep that was not allowed, the later rolls may fit no legal one.
        if (result !== "points" || !unread || refused) ends.push({ fork, result, unread });
        const key = `${fork.hand.dice} ${fork.hand.triples}`;
        if (result === "points") following.set(key, joined(following.get(key), fork));
      }
      if (!following.size && !ends.length) {
        const most = Math.max(...forks.map((fork) => fork.hand.dice));
        throw new Illegal(fact("verdict.too_many_dice", { roll: index + 1, count: handful.dice.length, most }));
      }
      forks = [...following.values()];
    }
    return ends;
  }

  /** @type {(from: Fork, handful: Handful) => { fork: Fork, result: string, refused: boolean }[]} */
  #goOn(from, handful) {
    const table = { ...this.table, turn: from.hand };
    const room = overshootEndsTurn(table.rules) ? toLand(table) : null;
    const moves = movesOf(table, handful).filter((move) => !(this.asGiven && isPartOfARoll(move)));
    return moves.flatMap((move) => {
      const after = move.steps.reduce(takeStep, table);
      const [result, refused] = [resultOf(table, after), Boolean(move.refusal)];
      const all = from.totals << BigInt(pointsOf(move) / this.unit);
      if (all >> BigInt(10 ** LIMITS.digits / this.unit)) throw new Illegal(fact("verdict.too_many_points"));
      // The engine was asked about this keep alone. On top of the higher running totals, it may overshoot.
      const within = room === null || result !== "points" ? all : under(all, room / this.unit + 1);
      const hand = { ...newTurn(after.turn.dice), triples: after.turn.triples };
      /** @type {(totals: bigint) => Fork} */
      const forkOf = (totals) => ({ hand, totals, faults: from.faults + Number(refused), waysIn: [[from, move]] });
      const both = [
        { fork: forkOf(within), result, refused },
        { fork: forkOf(all ^ within), result: "overshoot", refused },
      ];
      return both.filter(({ fork }) => fork.totals);
    });
  }

  /**
   * Work back from a running total to moves that make it, and have the engine play them.
   * @type {(end: End, total: number) => Reading}
   */
  #trace(end, total) {
    /** @type {Move[]} */
    const moves = [];
    let [fork, units] = [end.fork, total];
    while (fork.waysIn.length) {
      const ways = fork.waysIn.filter(([earlier, move]) => reaches(earlier.totals, units - pointsOf(move) / this.unit));
      const [earlier, move] = ways.find(([, each]) => !isPartOfARoll(each)) ?? ways[0];
      moves.unshift(move);
      [fork, units] = [earlier, units - pointsOf(move) / this.unit];
    }
    const before = this.table;
    const after = moves.flatMap((move) => move.steps).reduce(takeStep, before);
    const [result, running] = [resultOf(before, after), total * this.unit];
    const unread = this.handfuls.slice(moves.length);
    return { before, moves, after, unread, result, running, points: result === "points" ? running : 0 };
  }
}
