// A keep, a line of a game, and how the game stands, in words.
/** @import { Combination, Dice, Keep, Played, Step, Table } from "../engine/types.js" */
import { fact } from "../engine/facts.js";
import { outcome, playLine } from "../engine/replay.js";
import { changes, facts, find } from "../engine/table.js";
import { figure, listed, say, signed, TEMPLATES, words } from "./formats.js";

/** @type {(combination: Pick<Combination, "kind" | "dice">) => string} */
function combinationName({ kind, dice }) {
  const key = dice.length > 1 ? kind : { alike: "single", added: "added_one" }[kind];
  return words(`combination.${key}`, { face: Number(dice[0]), count: dice.length, dice });
}

/**
 * Of any dice, taken as one thing.
 * @type {(dice: Dice) => string}
 */
export const diceName = (dice) => combinationName({ kind: new Set(dice).size === 1 ? "alike" : "own", dice });

/**
 * The name and points of each combination, with two single 1s or 5s gathered up.
 * @param {Keep} keep
 */
function keepParts(keep) {
  const split = [...keep.split].sort((a, b) => b.dice.length - a.dice.length || Number(a.dice) - Number(b.dice));
  return split.flatMap((each, index) => {
    const pair = each.dice.length === 1 && split.filter((other) => other === each).length === 2;
    if (pair && split.indexOf(each) !== index) return [];
    const times = pair ? 2 : 1;
    return { name: combinationName({ ...each, dice: each.dice.repeat(times) }), points: each.points * times };
  });
}

/**
 * For the middle of a sentence. How a keep that wins would split for points is beside the point.
 * @type {(keep: Keep) => string}
 */
export const keepName = (keep) => (keep.wins ? diceName(keep.dice) : listed(keepParts(keep).map(({ name }) => name)));

/**
 * For the middle of a sentence: three 1s (1,000) + a 5 (50) = 1,050.
 * @param {Keep} keep
 */
export function keepSum(keep) {
  const parts = keepParts(keep);
  const terms =
    keep.wins || parts.length === 1 ? keepName(keep) : parts.map((each) => words("sum.term", each)).join(" + ");
  return words(keep.wins ? "sum.wins" : "sum.points", { terms, points: keep.points });
}

/**
 * What happened, then each rule that had a say.
 * @param {Played} played
 */
export function lineFacts(played) {
  if (played.problem) return [fact("turn.not_counting"), played.problem];
  if (outcome(played)) return facts(outcome(played));
  return [fact("turn.in_play", { player: played.line.player, running: played.after.turn.running })];
}

/** @type {(played: Played) => string[]} */
export const lineWords = (played) => lineFacts(played).map(say);

/** @type {(step: Step) => string} */
export const stepWords = (step) => words(`step.${step.kind}`, step);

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
 * What would stand there if the line still had these steps.
 * @type {(played: Played, steps: Step[]) => string}
 */
export const wasShown = ({ before, line }, steps) => pointsShown(playLine(before, { player: line.player, steps }));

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
