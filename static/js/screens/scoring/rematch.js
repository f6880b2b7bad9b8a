// A game's part in a night: its rematch, and the tally so far.
/** @import { Night } from "../../keys/types.js" */
import { forANewGame } from "../../engine/options.js";
import { playing } from "../../engine/table.js";
import { LIMITS } from "../../generated.js";
import { writeRules } from "../../notation/rulesets.js";
import { winsTonight } from "../../reports/wins.js";
import { onlyHere } from "../../storage/archive.js";
import { LocalGame } from "../../storage/local-game.js";

/**
 * Asked for twice, it is the same game, unless that one has been played out too. It follows the night's latest game,
 * whichever was on the screen, so that a phone's games reach the server in the order of play.
 * @param {LocalGame} finished
 */
export function rematch(finished) {
  const { state, table } = finished;
  const names = (playing(table).length ? playing(table) : table.players).map((each) => each.name);
  const rules = forANewGame(table.rules);
  const later = laterGames(finished).filter((each) => !each.needsAChoice);
  const waiting = later.find(({ game: { setup }, table: { ending } }) => {
    return !ending && writeRules(setup.rules) === writeRules(rules) && setup.names.join("\n") === names.join("\n");
  });
  if (waiting) return waiting;
  const before = later.at(-1) ?? finished;
  const { id, sync, closedAt = Date.now() } = before.state;
  const late = Date.now() - closedAt > LIMITS.night_seconds * 1000;
  const night = { wins: late ? [] : winsTonight(before.table, nightOf(before)) };
  const rematchOf = { id, link: sync.link, late, first: !before.state.rematch && !before.state.night.next };
  const next = LocalGame.start(rules, names, { pad: state.pad, coach: state.coach, night, rematchOf });
  before.state.rematch = next.state.id;
  before.save();
  return next;
}

/**
 * Those that are here: this phone's own rematches, unless the server has had them and lost them since, and the latest
 * games that it has heard of.
 * @param {LocalGame} finished
 */
function laterGames(finished) {
  const found = new Set([finished]);
  for (const { state } of found) {
    const { next } = state.night;
    const [own, latest] = [state.rematch && LocalGame.open(state.rematch), next && LocalGame.at(next)];
    if (own && (own.state.sync.link === next || onlyHere(own))) found.add(own);
    if (latest) found.add(latest);
  }
  return [...found].slice(1);
}

/**
 * With the earlier wins as they stand on this phone, where a game may have been reopened or a player renamed.
 * @type {(local: LocalGame) => Night}
 */
export function nightOf({ state, game: { setup, start } }) {
  const before = !state.sync.link && state.rematchOf && !state.rematchOf.late && LocalGame.open(state.rematchOf.id);
  const wins = before ? winsTonight(before.table, nightOf(before)) : state.night.wins;
  const today = start.players.map((each) => each.name);
  const called = (/** @type {string} */ name) => (!today.includes(name) && today[setup.names.indexOf(name)]) || name;
  return { ...state.night, wins: wins.map(([name, count]) => [called(name), count]) };
}
