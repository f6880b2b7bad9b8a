// What a correction or a change of rules would do to the rest of a game, so that the table can agree first.
/** @import { Game, Played, Table } from "../engine/types.js" */
import { unit } from "../engine/combinations.js";
import { tableOf } from "../engine/game.js";
import { isTurn, outcome, startsLastRound } from "../engine/replay.js";
import { changes, find, player, total } from "../engine/table.js";
import { RULE_MARKS } from "../generated.js";
import { say, words } from "../words/formats.js";
import { pointsShown, resultWords } from "../words/turns.js";
import { roundsOf } from "./sheet.js";

/**
 * The weightiest first: the result, then turns that stop counting, and then the rest.
 * @type {(old: Game, changed: Game, corrected?: number) => string[]}
 */
export function consequences(old, changed, corrected) {
  const rounds = roundsOf(changed);
  const before = new Map(old.played.map((played) => [played.number, played]));
  /** @type {string[][]} */
  const [stopped, others] = [[], []];
  for (const played of changed.played) {
    const was = played.number && before.get(played.number);
    if (!was) continue;
    const round = rounds.get(played.number);
    const isACall = !played.line.player;
    const values = { player: played.line.player, round, was: pointsShown(was), now: pointsShown(played) };
    const [then, now] = [was, played].map(sideEffects);
    if (played.problem && !was.problem) {
      const why = say(played.problem);
      stopped.push(words(isACall ? "preview.call_would_not_count" : "preview.would_not_count", { ...values, why }));
    } else if (was.problem && !played.problem) {
      others.push(words(isACall ? "preview.call_counts_again" : "preview.counts_again", values));
    } else if (values.was !== values.now && played.number !== corrected) {
      others.push(words("preview.scores_differently", values));
    }
    for (const why of then) if (!now.includes(why)) others.push(words("preview.goes", { round, why }));
    for (const why of now) if (!then.includes(why)) others.push(words("preview.comes", { round, why }));
  }
  return [
    ...finish(old, changed, rounds),
    ...typedInAnotherUnit(old, changed),
    ...stopped,
    ...board(old, changed),
    ...others,
  ];
}

/**
 * Each penalty, knock-back and gift of a line.
 * @type {(played: Played) => string[]}
 */
const sideEffects = (played) =>
  changes(outcome(played)).flatMap(({ why, player }) =>
    RULE_MARKS[why.code] === "P" || (player !== played.line.player && why.code !== "floor") ? say(why) : [],
  );

/** @type {(old: Game, changed: Game) => string[]} */
function board(old, changed) {
  const [was, now] = [old, changed].map(tableOf);
  const moved = now.players.filter(({ name, onBoard }) => find(was, name)?.onBoard === !onBoard);
  if (!(was.rules.opening || now.rules.opening)) return [];
  return moved.map(({ name, onBoard }) =>
    words(onBoard ? "preview.on_the_board" : "preview.off_the_board", { player: name }),
  );
}

/**
 * As when a table switches to scoring in tens: dice are scored again, and figures that were typed cannot be.
 * @type {(old: Game, changed: Game) => string[]}
 */
function typedInAnotherUnit(old, changed) {
  const typed = changed.played.some(({ line }) => line.steps.some((step) => "points" in step));
  return typed && unit(old.start.rules) !== unit(changed.start.rules) ? [words("preview.typed_figures_stay")] : [];
}

/** @type {(old: Game, changed: Game, rounds: Map<number, number>) => Generator<string>} */
function* finish(old, changed, rounds) {
  const [was, now] = [old, changed].map(tableOf);
  if (result(was) !== result(now)) {
    const way = !was.ending ? "now_over" : now.ending ? "new_result" : "reopened";
    yield words(`preview.${way}`, { before: resultWords(was), now: resultWords(now), player: player(now).name });
  }
  const [began, begins] = [old, changed].map(({ played }) => played.find(startsLastRound));
  if (begins && isTurn(begins.line) && began?.number !== begins.number) {
    yield words("preview.last_round_moves", { player: begins.line.player, round: rounds.get(begins.number) });
  } else if (began && !(now.lastRound || now.ending)) yield words("preview.no_last_round");
}

/**
 * Who won, who lost a tie with them, and on what total. Winning dice need none.
 * @param {Table} table
 */
function result(table) {
  const { why, winners, tied } = table.ending ?? {};
  return JSON.stringify([winners, tied, winners && why !== "winning_dice" && total(table, winners[0])]);
}
