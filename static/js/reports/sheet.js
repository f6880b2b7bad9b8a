// A game laid out by rounds.
/** @import { Game, Played } from "../engine/types.js" */
import { names } from "../engine/game.js";
import { isTurn, outcome, startsLastRound } from "../engine/replay.js";
import { changes, player, total } from "../engine/table.js";
import { LEGEND, RULE_MARKS } from "../generated.js";
import { signed } from "../words/formats.js";
import { pointsShown } from "../words/turns.js";

/**
 * @typedef {object} Box One thing written in a player's column.
 * @property {string} player
 * @property {Played} played
 * @property {string} points
 * @property {number | null} total
 * @property {string} marks
 * @property {string} was
 */

/**
 * Each round's lines, by its number. What happens between rounds is written in the earlier one.
 * @param {Game} game
 */
export function layOut(game) {
  const seats = names(game);
  /** @type {Map<number, Played[]>} */
  const rounds = new Map();
  let number = 1;
  let lastSeat = -1;
  for (const played of game.played) {
    if (isTurn(played.line)) {
      const seat = seats.indexOf(played.line.player);
      // The engine counts no rounds for the turns that a correction has left after the end.
      number = played.before.ending ? number + Number(seat <= lastSeat) : Math.max(number, played.before.round);
      lastSeat = seat;
    }
    rounds.set(number, [...(rounds.get(number) ?? []), played]);
  }
  return rounds;
}

/** @type {(game: Game, played: Played) => Box[]} */
export function boxes(game, played) {
  const name = played.line.player;
  if (!name) return [];
  const was = game.corrections[played.number]?.at(-1)?.was;
  const own = {
    player: name,
    played,
    points: pointsShown(played),
    total: outcome(played) && total(played.after, name),
    marks: inOrder([...marks(played), ...ruleMarks(played, name), was === undefined ? "" : "C"]),
    was: was ?? "",
  };
  const others = changes(outcome(played)).filter((each) => each.player !== name && each.why.code !== "floor");
  return [
    own,
    ...others.map(({ player, points }) => ({
      player,
      played,
      points: signed(points),
      total: total(played.after, player),
      marks: inOrder(ruleMarks(played, player)),
      was: "",
    })),
  ];
}

/** @param {string[]} found */
function inOrder(found) {
  const all = Object.keys(LEGEND);
  return all.filter((mark) => found.includes(mark)).join("");
}

/** @type {(played: Played, name: string) => string[]} */
function ruleMarks(played, name) {
  return changes(outcome(played)).flatMap((each) => (each.player === name ? RULE_MARKS[each.why.code] : []));
}

/** @param {Played} played */
function marks(played) {
  const { before, line } = played;
  if (played.problem) return ["X"];
  if (!outcome(played)) return [];
  const banked = outcome(played)?.kind === "bank";
  const kinds = line.steps.map((step) => step.kind);
  const applies = {
    B: banked && before.rules.opening && !player(before).onBoard,
    T: banked && (before.turn.takenOver || kinds.includes("piggyback")),
    R: startsLastRound(played) && !before.rules.rounds,
    L: isTurn(line) && before.lastRound && !before.extraRounds,
    E: isTurn(line) && before.extraRounds,
    "*": banked && kinds.includes("total"),
  };
  return Object.entries(applies).flatMap(([mark, holds]) => (holds ? mark : []));
}
