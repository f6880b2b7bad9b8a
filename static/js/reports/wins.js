// Wins by player, over a night or a whole scorebook.
/** @import { Table } from "../engine/types.js" */
/** @import { Night } from "../keys/types.js" */
/** @import { Called, Listed } from "../sync/scorebook.js" */
import { nameKey } from "../engine/players.js";
import { find } from "../engine/table.js";

/**
 * A game counts once it has been played out against somebody, and somebody has scored.
 * @type {(totals: number[], winners?: string[] | null) => boolean}
 */
const counts = (totals, winners) =>
  Boolean(winners && totals.length > 1 && (winners.length || totals.some((total) => total)));

/**
 * Each player's wins, this game's included, the most first.
 * @type {(table: Table, night: Night) => Night["wins"]}
 */
export function winsTonight(table, night) {
  const wins = new Map(night.wins);
  const [totals, winners] = [table.players.map(({ total }) => total), table.ending?.winners];
  if (winners && counts(totals, winners)) for (const name of winners) wins.set(name, (wins.get(name) ?? 0) + 1);
  return [...wins].filter(([name, count]) => count && find(table, name)).sort((a, b) => b[1] - a[1]);
}

/**
 * The most wins first. `people` are the spellings that have been merged.
 * @type {(games: Listed[], people: Called) => { name: string, wins: number, games: number }[]}
 */
export function winsByPlayer(games, people) {
  const merged = new Map(people.map(([spelling, name]) => [nameKey(spelling), name]));
  /** @type {Map<string, { name: string, wins: number, games: number }>} */
  const records = new Map();
  for (const { listing, called } of games) {
    const [{ totals, winners }, renamed] = [listing, new Map(called)];
    const figures = totals.map(([, total]) => total);
    if (!winners || !counts(figures, winners)) continue;
    const seated = totals
      .map(([spelling]) => renamed.get(spelling) ?? spelling)
      .map((name) => merged.get(nameKey(name)) ?? name);
    for (const [seat, [spelling]] of totals.entries()) {
      // Two seats are two people, whatever has been merged.
      const name =
        seated.filter((each) => nameKey(each) === nameKey(seated[seat])).length > 1 ? spelling : seated[seat];
      const { wins = 0, games = 0, name: known = name } = records.get(nameKey(name)) ?? {};
      records.set(nameKey(name), { name: known, wins: wins + Number(winners.includes(spelling)), games: games + 1 });
    }
  }
  return [...records.values()].sort((a, b) => b.wins - a.wins || a.games - b.games);
}
