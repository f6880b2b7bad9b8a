// A game: its set-up and its log, folded into a value that never changes.
/** @import { Correct, Enter, Entry, Fact, Game, Line, Played, Setup, Table } from "./types.js" */
import { LIMITS } from "../generated.js";
import { fact, Illegal } from "./facts.js";
import { readLog, standing } from "./log.js";
import { nameKey } from "./players.js";
import { isInPlay, isTurn, playLine, replay } from "./replay.js";
import { start } from "./table.js";

/** @type {(setup: Setup, log?: Entry[]) => Game} */
export function fromLog(setup, log = []) {
  const entries = standing(log);
  const { rules, names, lines, corrections, oldRules } = readLog(setup, entries);
  const first = start(rules, names);
  const steps = lines.reduce((sum, line) => sum + line.steps.length, 0);
  return { setup, entries, start: first, played: [...replay(first, lines)], corrections, oldRules, steps };
}

/** @type {(game: Game) => Table} */
export const tableOf = (game) => game.played.at(-1)?.after ?? game.start;

/**
 * The turn that has begun and not ended.
 * @type {(game: Game) => Played | null}
 */
export function inPlay(game) {
  const last = game.played.at(-1);
  return last && isInPlay(last) ? last : null;
}

/** @type {(game: Game) => number} */
const nextNumber = (game) => (game.played.at(-1)?.number ?? 0) + Number(!inPlay(game));

/**
 * Everyone with a column on the sheet, which includes a latecomer whose joining no longer counts.
 * @type {(game: Game) => string[]}
 */
export function names(game) {
  const seated = tableOf(game).players.map((each) => each.name);
  return [...new Set([...seated, ...game.played.map((each) => each.line.player)])].filter(Boolean);
}

/**
 * A name as this game already spells it, if it does.
 * @type {(game: Game, name: string) => string}
 */
export function spelling(game, name) {
  const all = names(game);
  return all.includes(name) ? name : (all.find((each) => nameKey(each) === nameKey(name)) ?? name);
}

/**
 * An entry that goes on with the turn in play if it is part of that, and otherwise starts a line.
 * @type {(game: Game, id: string, line: Line, afresh?: boolean) => Enter}
 */
export function lineEntry(game, id, line, afresh = false) {
  const turn = inPlay(game);
  const goesOn = isTurn(line) && line.player === turn?.line.player;
  const number = nextNumber(game) + Number(Boolean(turn) && !goesOn);
  return { id, kind: "play", number, player: line.player, steps: line.steps, afresh: afresh && goesOn };
}

/**
 * The game after one more entry, which must be legal. Only a change to the past replays the game.
 * @type {(before: Game, entry: Entry) => Game}
 */
export function add(before, entry) {
  const why = refusal(before, entry);
  if (why) throw new Illegal(why);
  const last = before.entries.at(-1);
  let game;
  const ends = (/** @type {Enter} */ { steps }) => steps[0].kind === "end";
  if (entry.kind === "play" && !(inPlay(before) && ends(entry))) game = enter(before, entry);
  else if (entry.kind === "undo" && last?.kind === "play" && !last.afresh && !ends(last))
    game = takeBack(before, last.steps.length);
  else game = fromLog(before.setup, [...before.entries, entry]);
  const windsUp =
    entry.kind === "undo" || (entry.kind === "play" && ["end", "end of round"].includes(entry.steps[0].kind));
  if (game.steps > Math.max(LIMITS.steps, before.steps) && !windsUp) {
    throw new Illegal(fact("too_many_steps", { most: LIMITS.steps }));
  }
  return game;
}

/** @type {(game: Game, entry: Enter) => Game} */
function enter(game, entry) {
  const turn = inPlay(game)?.number === entry.number ? inPlay(game) : null;
  const soFar = turn?.line.steps ?? [];
  const steps = entry.afresh ? entry.steps : [...soFar, ...entry.steps];
  const played = playLine(turn?.before ?? tableOf(game), { player: entry.player, steps }, entry.number);
  if (played.problem) throw new Illegal(played.problem);
  return {
    ...game,
    entries: game.entries.concat(entry),
    played: (turn ? game.played.slice(0, -1) : game.played).concat(played),
    steps: game.steps - soFar.length + steps.length,
  };
}

/** @type {(game: Game, count: number) => Game} */
function takeBack(game, count) {
  const played = game.played.slice(0, -1);
  const { before, line, number } = game.played[played.length];
  const steps = line.steps.slice(0, -count);
  if (steps.length) played.push(playLine(before, { player: line.player, steps }, number));
  return { ...game, entries: game.entries.slice(0, -1), played, steps: game.steps - count };
}

/**
 * What replay cannot see.
 * @type {(game: Game, entry: Entry) => Fact | null}
 */
function refusal(game, entry) {
  switch (entry.kind) {
    case "undo":
      return game.entries.length ? null : fact("nothing_to_undo");
    case "play": {
      const taken = entry.steps[0].kind === "joins" && spelling(game, entry.player) !== entry.player;
      return taken ? fact("name_taken", { name: entry.player }) : null;
    }
    case "rename": {
      const players = names(game);
      if (!players.includes(entry.old)) return fact("unknown_player", { name: entry.old, players });
      const taken = players.some((name) => name !== entry.old && nameKey(name) === nameKey(entry.new));
      return taken ? fact("name_taken", { name: entry.new }) : null;
    }
  }
  return entry.kind === "correct" ? correctionRefusal(game, entry) : null;
}

/** @type {(game: Game, entry: Correct) => Fact | null} */
function correctionRefusal(game, { number, steps }) {
  const old = game.played.find((each) => number && each.number === number);
  if (!old || !isTurn(old.line) || isInPlay(old)) return fact("correcting_no_turn");
  const line = { player: old.line.player, steps };
  if (!isTurn(line)) return fact("corrected_to_no_turn");
  const corrected = playLine(old.before, line);
  return isInPlay(corrected) ? fact("correction_unfinished") : corrected.problem;
}
