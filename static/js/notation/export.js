// Write a game as it now counts. What no longer counts goes into comments.
/** @import { Game, Played } from "../engine/types.js" */
import { outcome } from "../engine/replay.js";
import { LIMITS } from "../generated.js";
import { writeRules } from "./rulesets.js";
import { writeLine, writeName } from "./steps.js";

/** @type {(game: Game) => string} */
export const exportGame = (game) => [...lines(game)].map((line) => `${line}\n`).join("");

/** @param {Game} game */
function* lines(game) {
  if (game.setup.date) yield `Date: ${game.setup.date}`;
  for (const old of game.oldRules) yield `# Until ${old.at}, the rules were: ${writeRules(old.rules)}`;
  yield `Rules: ${writeRules(game.start.rules)}`;
  yield `Players: ${game.start.players.map((each) => writeName(each.name)).join(", ")}`;
  yield "";
  for (const played of game.played) {
    const { player } = played.line;
    for (const { at, steps } of game.corrections[played.number] ?? []) {
      yield `# Corrected ${at}. Was: ${writeLine({ player, steps })}`;
    }
    if (!played.problem) {
      yield withFigure(played);
      continue;
    }
    yield `# Not counting: ${writeLine(played.line)}`;
    if (outcome(played)) yield writeLine({ player, steps: [{ kind: "pass" }] });
  }
}

/**
 * The line with its points written after "bank", for people to read.
 * @param {Played} played
 */
function withFigure(played) {
  const ended = outcome(played);
  const banked = ended?.kind === "bank" && played.line.steps.at(-1)?.kind === "bank";
  const text = writeLine(played.line);
  return banked && ended.points < 10 ** LIMITS.digits ? `${text} ${ended.points}` : text;
}
