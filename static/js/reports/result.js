// What is worth telling of a finished game.
/** @import { Game, Table } from "../engine/types.js" */
import { names, tableOf } from "../engine/game.js";
import { hasTarget } from "../engine/options.js";
import { outcome } from "../engine/replay.js";
import { total } from "../engine/table.js";
import { words } from "../words/formats.js";
import { layOut } from "./sheet.js";

/**
 * The largest bank, and the first of several. Nothing if nobody banked.
 * @param {Game} game
 */
export function bestTurn(game) {
  let best = { player: "", points: 0, round: 0 };
  for (const [round, lines] of layOut(game)) {
    for (const ended of lines.map(outcome)) {
      if (ended?.kind === "bank" && ended.points > best.points) best = { ...ended, round };
    }
  }
  return best.points ? words("result.best_turn", best) : "";
}

/**
 * Each player's total at the start and after each round, the highest at the end first.
 * @param {Game} game
 */
export function race(game) {
  const tables = [game.start, ...[...layOut(game).values()].map((lines) => lines[lines.length - 1].after)];
  const order = names(game).sort((a, b) => total(tableOf(game), b) - total(tableOf(game), a));
  return order.map((name) => ({ name, totals: tables.map((table) => total(table, name)) }));
}

/**
 * Of a game played alone, to compare with others: the fewer turns to the target, or the more points in the set rounds.
 * Null for one that was cut short or played on, which is no fair measure.
 * @type {(table: Table) => number | null}
 */
export function merit({ rules, ending, players: [{ turns, total }] }) {
  if (!ending?.winners.length || ["ended_early", "played_on"].includes(ending.why)) return null;
  return hasTarget(rules) ? -turns : total;
}
