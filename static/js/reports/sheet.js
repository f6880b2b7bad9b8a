// A game laid out by rounds.
/** @import { Game, Played } from "../engine/types.js" */
import { names } from "../engine/game.js";
import { isTurn, outcome, startsLastRound } from "../engine/replay.js";
import { changes, facts, player, total } from "../engine/table.js";
import { MARKS, NEEDS_A_NOTE, RULE_MARKS } from "../generated.js";
import { say, signed, words } from "../words/formats.js";
import { ruleChanges } from "../words/rules.js";
import { pointsShown, stepWords, wasShown } from "../words/turns.js";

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

/**
 * The round that each line is written in, by the line's number.
 * @type {(game: Game) => Map<number, number>}
 */
export const roundsOf = (game) =>
  new Map([...layOut(game)].flatMap(([round, lines]) => lines.map(({ number }) => [number, round])));

/**
 * What is written in each round, or in only so many of the `latest`.
 * @type {(game: Game, latest?: number) => { round: number, written: Box[] }[]}
 */
export function boxesByRound(game, latest = 0) {
  const rounds = [...layOut(game)].slice(-latest);
  return rounds.map(([round, lines]) => ({ round, written: lines.flatMap((played) => boxes(game, played)) }));
}

/**
 * What a mark alone cannot say: the old values and when they changed, the reasons, and who lost what.
 * @param {Game} game
 */
export function sheetNotes(game) {
  const notes = game.oldRules.map(({ rules, at }, index) => {
    const changes = ruleChanges(rules, (game.oldRules[index + 1] ?? game.start).rules).join(" ");
    return words("sheet.rules_changed", { at, changes });
  });
  for (const [round, lines] of layOut(game)) {
    for (const played of lines) {
      const { line, problem } = played;
      for (const { at, steps } of game.corrections[played.number] ?? []) {
        notes.push(words("sheet.corrected", { round, player: line.player, at, was: wasShown(played, steps) }));
      }
      if (problem) {
        const values = { round, player: line.player, steps: line.steps.map(stepWords), why: say(problem) };
        notes.push(words(line.player ? "sheet.not_counting" : "sheet.call_not_counting", values));
      }
      const told = facts(outcome(played)).filter(({ code }) => NEEDS_A_NOTE.includes(code));
      notes.push(...told.map((fact) => words("sheet.in_round", { round, what: say(fact) })));
    }
  }
  return notes;
}

/** @type {(game: Game, played: Played) => Box[]} */
export function boxes(game, played) {
  const name = played.line.player;
  if (!name) return [];
  const old = game.corrections[played.number]?.at(-1);
  const own = {
    player: name,
    played,
    points: pointsShown(played),
    total: outcome(played) && total(played.after, name),
    marks: inOrder([...marks(played), ...ruleMarks(played, name), old ? "C" : ""]),
    was: old ? wasShown(played, old.steps) : "",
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
  return MARKS.filter((mark) => found.includes(mark)).join("");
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
