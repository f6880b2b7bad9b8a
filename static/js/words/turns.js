// A keep, a line of a game, and how the game stands, in words.
/** @import { Combination, Keep, Played, Table } from "../engine/types.js" */
import { outcome } from "../engine/replay.js";
import { changes, facts, find } from "../engine/table.js";
import { TEMPLATES } from "../generated.js";
import { figure, listed, say, signed, words } from "./formats.js";

/** @type {(combination: Combination) => string} */
function combinationName({ kind, dice }) {
  const key = dice.length > 1 ? kind : { alike: "single", added: "added_one" }[kind];
  return words(`combination.${key}`, { face: dice[0], count: dice.length, dice });
}

/**
 * For the middle of a sentence, with two single 1s or 5s gathered up.
 * @param {Keep} keep
 */
export function keepName(keep) {
  const split = [...keep.split].sort((a, b) => b.dice.length - a.dice.length || Number(a.dice) - Number(b.dice));
  const names = split.flatMap((each, index) => {
    const pair = each.dice.length === 1 && split.filter((other) => other === each).length === 2;
    if (!pair) return combinationName(each);
    return split.indexOf(each) === index ? combinationName({ ...each, dice: each.dice.repeat(2) }) : [];
  });
  return listed(names);
}

/**
 * What happened, then each rule that had a say.
 * @param {Played} played
 */
export function lineWords(played) {
  if (played.problem) return [words("turn.not_counting"), say(played.problem)];
  if (outcome(played)) return facts(outcome(played)).map(say);
  return [words("turn.in_play", { player: played.line.player, running: played.after.turn.running })];
}

/**
 * What stands in a line's box on the sheet.
 * @param {Played} played
 */
export function pointsShown(played) {
  const ended = outcome(played);
  if (played.problem) return words("box.void");
  if (!ended) return `${figure(played.after.turn.running)}…`;
  const own = changes(ended).filter((each) => each.player === ended.player && each.why.code !== "floor");
  const sum = own.reduce((points, each) => points + each.points, 0);
  if (own.length) return ended.kind === "adjust" ? signed(sum) : figure(sum);
  return TEMPLATES[`box.${ended.kind}`] ?? "";
}

/**
 * Who won, or nothing while the game goes on.
 * @param {Table} table
 */
export function resultWords(table) {
  if (!table.ending) return "";
  const { why, winners, tied } = table.ending;
  const winner = find(table, winners[0]);
  if (!winner) return words(why === "everyone_left" ? "turn.nobody_wins" : "turn.nobody_scored");
  let way = winners.length > 1 ? "share" : "wins";
  if (why === "winning_dice") way = "wins_by_dice";
  else if (tied.length) way = winner.reachedAt ? "wins_tie" : "wins_listed";
  return words(`turn.${way}`, { winners, total: winner.total, tied });
}
