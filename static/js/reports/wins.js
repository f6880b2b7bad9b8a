// Wins by player, over many games.
/** @import { Listing } from "../keys/types.js" */
import { nameKey } from "../engine/players.js";

/**
 * The most wins first. A game counts once it has been played out against somebody, and somebody has scored.
 * @type {(listings: Listing[], people: [spelling: string, name: string][]) => { name: string, wins: number, games: number }[]}
 */
export function winsByPlayer(listings, people) {
  const merged = new Map(people.map(([spelling, name]) => [nameKey(spelling), name]));
  /** @type {Map<string, { name: string, wins: number, games: number }>} */
  const records = new Map();
  for (const { totals, winners } of listings) {
    if (!winners || totals.length < 2 || !(winners.length || totals.some(([, total]) => total))) continue;
    const seated = totals.map(([spelling]) => merged.get(nameKey(spelling)) ?? spelling);
    for (const [seat, [spelling]] of totals.entries()) {
      // Two seats are two people, whatever has been merged.
      const name = seated.filter((each) => each === seated[seat]).length > 1 ? spelling : seated[seat];
      const { wins = 0, games = 0, name: known = name } = records.get(nameKey(name)) ?? {};
      records.set(nameKey(name), { name: known, wins: wins + Number(winners.includes(spelling)), games: games + 1 });
    }
  }
  return [...records.values()].sort((a, b) => b.wins - a.wins || a.games - b.games);
}
