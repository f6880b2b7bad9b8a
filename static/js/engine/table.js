// The state of a game at one moment, and what can be read off it.
/** @import { Change, Fact, Offer, Outcome, Player, Rules, Table, Turn } from "./types.js" */
import { unit } from "./combinations.js";
import { fact } from "./facts.js";
import { exact, hasPenalty } from "./options.js";

/** @type {(name: string, reachedAt?: number) => Player} */
export function newPlayer(name, reachedAt = 0) {
  return { name, total: 0, onBoard: false, farkles: 0, left: false, reachedAt, turns: 0, banks: null };
}

/** @type {(dice: number, takenOver?: number) => Turn} */
export function newTurn(dice, takenOver = 0) {
  return { dice, running: takenOver, takenOver, begun: false, roll: "", keep: null, hotDice: 0, triples: "" };
}

/** @type {(rules: Rules, names: string[]) => Table} */
export function start(rules, names) {
  const players = names.map((name) => newPlayer(name));
  const nothingYet = { roundBegun: false, offer: null, lastRound: null, ending: null, lines: 0, outcome: null };
  const turn = newTurn(rules.dice);
  return inRound({ rules, players, turn, seat: 0, round: 1, scored: false, extraRounds: 0, ...nothingYet }, 1);
}

/**
 * The rules to ask how the game ends.
 * @type {(table: Table) => Rules}
 */
export const inForce = ({ rules, extraRounds }) => (extraRounds ? { ...rules, until_the_bell: true } : rules);

/**
 * Whose turn it is.
 * @type {(table: Table) => Player}
 */
export const player = (table) => table.players[table.seat];

/**
 * Who takes this column's next turn.
 * @param {Player} column
 */
export function roller({ name, turns }) {
  const partners = name.split(" & ");
  return partners[turns % partners.length];
}

/** @param {Table} table */
export function partnerToRoll(table) {
  const [{ name }, partner] = [player(table), roller(player(table))];
  return table.ending || partner === name ? null : fact("partner_to_roll", { player: name, partner });
}

/** @type {(players: Player[]) => Player[]} */
const stillIn = (players) => players.filter((each) => !each.left);

/** @type {(table: Table) => Player[]} */
export const playing = (table) => stillIn(table.players);

/**
 * The others who are still playing, the next to play first.
 * @type {(table: Table) => Player[]}
 */
export const rivals = ({ players, seat }) => stillIn([...players.slice(seat + 1), ...players.slice(0, seat)]);

/** @type {(table: Table) => string[]} */
export const restOfRound = ({ players, seat }) => stillIn(players.slice(seat)).map((each) => each.name);

/**
 * What this player may take over.
 * @type {(table: Table) => Offer | null}
 */
export function piggyback(table) {
  const allowed = table.rules.piggyback === "anyone" || player(table).onBoard;
  return allowed && !table.turn.begun && !table.ending ? table.offer : null;
}

/**
 * Under an exact finish, the bank that wins.
 * @type {(table: Table) => number | null}
 */
export const toLand = (table) => (exact(inForce(table)) ? Math.abs(table.rules.target - player(table).total) : null);

/**
 * In the last round, the least that takes the sole lead, for a player who does not hold it.
 * @type {(table: Table) => number | null}
 */
export function toLead(table) {
  if (!table.lastRound) return null;
  const behind = Math.max(...rivals(table).map((rival) => rival.total)) - player(table).total;
  return behind >= 0 ? behind + unit(table.rules) : null;
}

/** @type {(table: Table) => boolean} */
export const penaltyDue = (table) =>
  hasPenalty(table.rules) && player(table).farkles + 1 === table.rules.farkles_in_a_row;

/** @type {(table: Table, name: string) => Player | undefined} */
export const find = (table, name) => table.players.find((each) => each.name === name);

/** @type {(table: Table, name: string) => boolean} */
export function hasATurnComing(table, name) {
  const sitsOut = table.extraRounds && !table.lastRound?.owed.includes(name);
  return find(table, name)?.left === false && !table.ending && !sitsOut;
}

/** @type {(table: Table, name: string) => number} */
export const total = (table, name) => find(table, name)?.total ?? 0;

/** @type {(table: Table, changed: Player) => Table} */
export function withPlayer(table, changed) {
  return { ...table, players: table.players.map((old) => (old.name === changed.name ? changed : old)) };
}

/** @type {(table: Table, round: number) => Table} */
export function inRound(table, round) {
  const last = round === table.rules.rounds;
  const lastRound = last ? { owed: restOfRound(table), endsIn: "rounds_played" } : table.lastRound;
  return { ...table, round, roundBegun: false, lastRound };
}

/**
 * The line has ended. What follows from that is added with `noting` and `crediting`.
 * @type {(table: Table, kind: string, player: string, points?: number, hotDice?: number) => Table}
 */
export function endingLine(table, kind, player, points = 0, hotDice = 0) {
  return { ...table, lines: table.lines + 1, outcome: { kind, player, points, hotDice, story: [] } };
}

/** @type {(table: Table, what: Change | Fact) => Table} */
export function noting(table, what) {
  return { ...table, outcome: table.outcome && { ...table.outcome, story: [...table.outcome.story, what] } };
}

/**
 * The one way in which a total changes, so that every change has its reason.
 * @type {(table: Table, to: Player, points: number, rule: string, values?: Fact["values"]) => Table}
 */
export function crediting(table, to, points, rule, values = {}) {
  const why = fact(rule, { player: to.name, points: Math.abs(points), ...values });
  let after = noting(table, { player: to.name, points, why });
  let sum = to.total + points;
  if (sum < 0 && !table.rules.negative_totals) {
    after = noting(after, { player: to.name, points: -sum, why: fact("floor") });
    sum = 0;
  }
  if (sum === to.total) return withPlayer(after, to);
  return { ...withPlayer(after, { ...to, total: sum, reachedAt: table.lines }), scored: true };
}

/** @type {(outcome: Outcome | null) => Change[]} */
export const changes = (outcome) => outcome?.story.filter((each) => "why" in each) ?? [];

/** @type {(outcome: Outcome | null) => Fact[]} */
export const facts = (outcome) => outcome?.story.map((each) => ("why" in each ? each.why : each)) ?? [];
