// What the screens announce.
/** @import { Game, Table } from "../../engine/types.js" */
/** @import { Night, Screen } from "../../keys/types.js" */
import { inPlay, tableOf } from "../../engine/game.js";
import { endsBy, hasTarget } from "../../engine/options.js";
import { outcome, startsLastRound } from "../../engine/replay.js";
import { changes, facts, penaltyDue, player, playing, toLand, toLead, total } from "../../engine/table.js";
import { RULE_MARKS } from "../../generated.js";
import { winsTonight } from "../../reports/wins.js";
import { figure, say, words } from "../../words/formats.js";
import { lineWords, resultWords } from "../../words/turns.js";

/** @typedef {{ kind: string, title: string, text: string }} News */

/** @type {(kind: string, text?: string) => News} */
export const headlined = (kind, text = words(`news.${kind}_means`)) => ({ kind, title: words(`news.${kind}`), text });

/** @type {(text: string) => News} */
export const plain = (text) => ({ kind: "plain", title: "", text });

/** @param {Table} table */
export function roundWords({ rules, round, lastRound, ending, extraRounds }) {
  if (extraRounds && !ending) return words("round.extra");
  const fixed = endsBy(rules) === "rounds" && (!lastRound || lastRound.endsIn === "rounds_played");
  const way = ending ? "over" : fixed ? "of" : lastRound ? "last" : hasTarget(rules) ? "to" : "number";
  return words(`round.${way}`, { round, rounds: rules.rounds, target: rules.target });
}

/**
 * What this player must know all through their turn. What is needed counts down as they keep dice.
 * @param {Screen} screen
 */
export function turnNote({ table, running }) {
  const { rules } = table;
  const [land, lead] = [toLand(table), toLead(table)];
  const notes = [];
  if (table.ending) return "";
  if (lead) notes.push(words(running < lead ? "note.to_lead" : "note.enough", { short: lead - running }));
  if (land !== null && player(table).total > rules.target) notes.push(words("note.subtracting"));
  if (land !== null && running !== land) {
    notes.push(words(running > land ? "note.past" : "note.to_land", { by: Math.abs(land - running) }));
  }
  if (penaltyDue(table)) notes.push(words(`note.penalty_${rules.penalty_takes}`, { points: rules.farkle_penalty }));
  return notes.join(" ");
}

/** @type {(screen: Screen) => boolean} */
export function hasHotDice({ table, choice, slots, terms }) {
  if (choice) return !choice.left && !choice.past && !choice.wins;
  return Boolean(table.turn.keep) && table.turn.dice === table.rules.dice && !slots && !terms.length;
}

/**
 * The total that a bank would make, if one is possible and would change it.
 * @param {Screen} screen
 */
export function makes({ table, banked }) {
  const { name, total: before } = player(table);
  return banked && !table.ending && total(banked, name) !== before ? total(banked, name) : null;
}

/** @type {(table: Table, name: string) => boolean} */
const leadsAlone = (table, name) =>
  playing(table).every((each) => each.name === name || each.total < total(table, name));

/**
 * What has just happened, until the next turn begins.
 * @type {(game: Game) => News | null}
 */
export function latestNews(game) {
  const table = tableOf(game);
  const played = game.played.at(-1);
  if (!played || inPlay(game)) return null;
  if (table.ending) return result(table);
  const { kind } = game.entries.at(-1) ?? {};
  if (kind === "correct" || kind === "rules") return plain(words(`news.after_${kind}`));
  const ended = outcome(played);
  // The card has little room, and whoever starts the last round is plainly on the board.
  const worthTelling = facts(ended).filter(({ code }) => code !== "on_the_board" || !startsLastRound(played));
  const told = played.problem ? lineWords(played) : worthTelling.map(say);
  const { player: name } = played.line;
  if (ended?.kind === "bank" && told.length === 1 && leadsAlone(table, name) && !leadsAlone(played.before, name)) {
    told.push(words("news.takes_the_lead"));
  }
  const { running, dice } = table.turn;
  if (running) told.push(words("news.carry_on", { player: player(table).name, running, dice }));
  const text = told.join(" ");
  const marks = changes(ended).map((each) => RULE_MARKS[each.why.code]);
  if (startsLastRound(played)) return headlined("last", text);
  if (marks.includes("P")) return headlined("penalty", text);
  if (marks.includes("K")) return headlined("knocked", text);
  return ended?.kind === "farkle" || ended?.kind === "overshoot" ? headlined(ended.kind, text) : plain(text);
}

/**
 * Played alone, a game is measured and not won.
 * @type {(table: Table) => string}
 */
export const aloneWords = ({ players: [{ total, turns }] }) => words("result.alone", { total, turns });

/** @param {Table} table */
function result(table) {
  const { why = "", winners = [], tied = [] } = table.ending ?? {};
  if (!winners.length) return { kind: "win", title: words("round.over"), text: resultWords(table) };
  if (table.players.length === 1) return { kind: "win", title: aloneWords(table), text: "" };
  const others = playing(table).filter((each) => !winners.includes(each.name));
  const margin = total(table, winners[0]) - Math.max(...others.map((each) => each.total));
  const told = [words(`end.${why}`, { rounds: table.round, target: table.rules.target })];
  if (tied.length) told.push(words("end.tie", { tied }));
  else if (others.length && margin > 0) told.push(words("end.margin", { margin }));
  const title = words(winners.length > 1 || winners[0].includes(" & ") ? "news.win_shared" : "news.win", { winners });
  return { kind: "win", title, text: told.join(" ") };
}

/**
 * Nothing for a night's first game.
 * @type {(table: Table, night: Night) => string}
 */
export function tallyWords(table, night) {
  const tally = winsTonight(table, night).map(([name, wins]) => `${name} ${figure(wins)}`);
  return night.wins.length && table.ending ? words("night.tally", { tally: tally.join(", ") }) : "";
}
