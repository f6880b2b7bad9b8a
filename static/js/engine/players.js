// Who is at the table, and what happens between turns: joining, leaving, adjusting, ending and playing on.
/** @import { Player, Step, Table } from "./types.js" */
import { LIMITS } from "../generated.js";
import { unit } from "./combinations.js";
import { fact, Illegal } from "./facts.js";
import { highestWins, moveOn, playOn } from "./finish.js";
import { hasTarget } from "./options.js";
import { crediting, endingLine, find, inForce, newPlayer, newTurn, noting, restOfRound, withPlayer } from "./table.js";

/**
 * What two names must share to be the same name. JavaScript has no case folding; going up and down again comes to it.
 * @param {string} name
 */
export function nameKey(name) {
  const folded = name.normalize("NFKC").toLowerCase().toUpperCase().toLowerCase().normalize("NFKC");
  return folded.replace(/[’‘ʼ]/g, "'");
}

/** @type {(table: Table, name: string) => Player} */
function known(table, name) {
  const found = find(table, name);
  if (found) return found;
  throw new Illegal(fact("unknown_player", { name, players: table.players.map((each) => each.name) }));
}

/** @type {(table: Table, name: string) => Player} */
export function seated(table, name) {
  const found = known(table, name);
  if (found.left) throw new Illegal(fact("has_left", { player: name }));
  return found;
}

/** @type {(table: Table, name: string, step: Step) => Table} */
export function betweenTurns(table, name, step) {
  if (step.kind === "joins") return join(table, name, step.after);
  if (step.kind === "adjust") return adjust(table, seated(table, name), step.points, step.reason);
  if (step.kind === "play on") return callPlayOn(table, step.players);
  if (step.kind === "end") return endNow(table, false);
  if (step.kind === "end of round") return endWithThisRound(table);
  const left = withPlayer(table, { ...seated(table, name), left: true });
  return moveOn(noting(endingLine(left, "leaves", name), fact("left", { player: name })), name);
}

/** @type {(before: Table, name: string, after: string) => Table} */
function join(before, name, after) {
  const old = find(before, name);
  if (old && !old.left) throw new Illegal(fact("name_taken", { name }));
  if (before.lastRound) throw new Illegal(fact("join_in_last_round"));
  const place = after ? before.players.indexOf(known(before, after)) + 1 : before.players.length;
  const table = endingLine(before, "joins", name);
  if (old)
    return noting(withPlayer(table, { ...old, left: false }), fact("came_back", { player: name, total: old.total }));
  if (table.players.length >= LIMITS.players) throw new Illegal(fact("too_many_players", { most: LIMITS.players }));
  const players = [...table.players.slice(0, place), newPlayer(name, table.lines), ...table.players.slice(place)];
  const seat = table.seat + Number(place <= table.seat);
  return noting({ ...table, players, seat }, fact("joined", { player: name }));
}

/** @type {(table: Table, player: Player, points: number, reason: string) => Table} */
function adjust(table, player, points, reason) {
  const { target } = table.rules;
  const total = player.total + points;
  if (!points || points % unit(table.rules)) {
    throw new Illegal(fact("adjustment_off_the_unit", { unit: unit(table.rules) }));
  }
  if (hasTarget(inForce(table)) && (total === target || (player.total < target && target < total))) {
    throw new Illegal(fact("adjustment_reaches_target", { player: player.name, target }));
  }
  return crediting(endingLine(table, "adjust", player.name, points), player, points, "adjusted", {
    by: points,
    reason,
  });
}

/** @type {(table: Table, players: string[]) => Table} */
function callPlayOn(table, players) {
  if (!players.length) throw new Illegal(fact("nobody_to_play_on"));
  const named = new Set(players.map((name) => seated(table, name).name));
  const called = endingLine(table, "play_on", "");
  if (table.ending) return playOn(called, players, "playing_on");
  // A tie may have started this very round already.
  const owed = table.extraRounds && !table.roundBegun && table.lastRound?.owed;
  if (!owed || owed.length !== named.size || !owed.every((name) => named.has(name))) {
    throw new Illegal(fact("not_over_yet"));
  }
  return noting(called, fact("playing_on", { players }));
}

/** @type {(before: Table, mayPlayOn: boolean) => Table} */
function endNow(before, mayPlayOn) {
  const table = endingLine({ ...before, turn: newTurn(before.rules.dice), offer: null }, "end", "");
  return highestWins(noting(table, fact("called_the_end")), "ended_early", mayPlayOn);
}

/** @type {(table: Table) => Table} */
function endWithThisRound(table) {
  if (table.lastRound) throw new Illegal(fact("already_last_round"));
  if (!table.roundBegun) return endNow(table, true);
  const lastRound = { owed: restOfRound(table), endsIn: "ended_early" };
  return noting(endingLine({ ...table, lastRound }, "end_of_round", ""), fact("called_the_last_round"));
}
