// Who plays next, when the game ends, and who wins.
/** @import { Table } from "./types.js" */
import { fact } from "./facts.js";
import { endsBy, exact, hasTarget } from "./options.js";
import { inForce, inRound, noting, player, playing, restOfRound, rivals, toLead } from "./table.js";

/**
 * Apply the finish to the bank between these two states.
 * @type {(before: Table, table: Table) => Table}
 */
export function afterBank(before, table) {
  const [rules, { lastRound }] = [inForce(table), table];
  const { name, total } = player(table);
  const reached = total >= rules.target;
  if (exact(rules) && total === rules.target) return wonBy(table, "landed_on_target");
  if (endsBy(rules) === "at_once" && reached) return wonBy(table, "reached_target");
  let owed = rivals(table).map((rival) => rival.name);
  if (lastRound) {
    // A last round that was called, or fixed beforehand, never starts again.
    const restarts = endsBy(rules) === "beat_the_leader" && lastRound.endsIn === "last_round_played";
    if (!restarts || !toLead(before) || toLead(table)) return table;
    return noting({ ...table, lastRound: { ...lastRound, owed } }, fact("restarted_last_round", { player: name }));
  }
  if (!reached || exact(rules) || !hasTarget(rules)) return table;
  if (endsBy(rules) === "end_of_round") owed = restOfRound(table).slice(1);
  const closing = { ...table, lastRound: { owed, endsIn: "last_round_played" } };
  return owed.length ? noting(closing, fact("started_last_round", { player: name, target: rules.target })) : closing;
}

/**
 * `done` has played or left. End the game if nobody is owed a turn; otherwise pass the dice on.
 * @type {(before: Table, done: string) => Table}
 */
export function moveOn(before, done) {
  if (before.ending) return before;
  if (!playing(before).length) return { ...before, ending: { why: "everyone_left", winners: [], tied: [] } };
  const lastRound = before.lastRound && {
    ...before.lastRound,
    owed: before.lastRound.owed.filter((name) => name !== done),
  };
  const table = { ...before, lastRound };
  if (lastRound && !lastRound.owed.length) return highestWins(table, lastRound.endsIn);
  if (player(table).name !== done) return table;
  const due = rivals(table).find((rival) => !lastRound || lastRound.owed.includes(rival.name));
  const seat = table.players.indexOf(due ?? player(table));
  return seat > table.seat ? { ...table, seat } : inRound({ ...table, seat }, table.round + 1);
}

/**
 * The player whose turn it is has won outright.
 * @type {(table: Table, why: string) => Table}
 */
export const wonBy = (table, why) => ({ ...table, ending: { why, winners: [player(table).name], tied: [] } });

/**
 * One more turn for each of them, in a round of its own.
 * @type {(table: Table, names: string[], note: string) => Table}
 */
export function playOn(table, names, note) {
  const owed = table.players.map((each) => each.name).filter((name) => names.includes(name));
  const extra = {
    seat: table.players.findIndex((each) => each.name === owed[0]),
    round: table.round + Number(table.roundBegun),
    roundBegun: false,
    lastRound: { owed, endsIn: "played_on" },
    ending: null,
    extraRounds: table.extraRounds + 1,
  };
  return noting({ ...table, ...extra }, fact(note, { players: owed }));
}

/** @type {(table: Table, why: string, mayPlayOn?: boolean) => Table} */
export function highestWins(table, why, mayPlayOn = true) {
  if (!table.scored) return { ...table, ending: { why, winners: [], tied: [] } };
  const top = Math.max(...playing(table).map((each) => each.total));
  const level = playing(table).filter((each) => each.total === top);
  const names = level.map((each) => each.name);
  const { ties } = table.rules;
  if (ties === "play_on" && names.length > 1 && mayPlayOn) return playOn(table, names, "tied_and_playing_on");
  if (ties !== "first") return { ...table, ending: { why, winners: names, tied: [] } };
  const first = level.reduce((best, each) => (each.reachedAt < best.reachedAt ? each : best)).name;
  return { ...table, ending: { why, winners: [first], tied: names.filter((name) => name !== first) } };
}
