// While a turn is being corrected, what that would change stands where the standings do.
/** @import { Game } from "../../engine/types.js" */
/** @import { Correction } from "../../keys/correction.js" */
import { $, callouts, make, replaceIfChanged, show, stampAll } from "../../dom.js";
import { refusalIn } from "../../engine/facts.js";
import { add, names, tableOf } from "../../engine/game.js";
import { total } from "../../engine/table.js";
import { correctionTo } from "../../keys/correction.js";
import { consequences } from "../../reports/preview.js";
import { roundsOf } from "../../reports/sheet.js";
import { say, words } from "../../words/formats.js";
import { pointsShown, wasShown } from "../../words/turns.js";
import { rollsOf, totalChanges } from "../panels/reading.js";
import { paint, paintEnded } from "./paint.js";

/**
 * Whose totals and which result would change.
 * @type {(old: Game, changed: Game, corrected?: number) => HTMLElement[]}
 */
export function preview(old, changed, corrected) {
  const [before, after] = [old, changed].map(tableOf);
  const moved = names(changed).filter((name) => total(before, name) !== total(after, name));
  const totals = moved.length ? totalChanges(moved, before, after) : [make("p", {}, words("preview.no_totals"))];
  return [...totals, ...callouts(consequences(old, changed, corrected))];
}

/** @type {(game: Game, correction: Correction) => HTMLElement[]} */
function previewOf(game, { steps, played: { number } }) {
  if (!steps) return [make("p", {}, words("preview.how"))];
  try {
    return preview(game, add(game, correctionTo(number, steps)), number);
  } catch (error) {
    return callouts([say(refusalIn(error))]);
  }
}

/** @type {(game: Game, correction: Correction, notice: string) => void} */
export function drawCorrection(game, correction, notice) {
  const { keys, played, steps, ended } = correction;
  paint(keys, { notice, best: "", saves: steps && wasShown(played, steps) });
  if (ended) paintEnded(ended, wasShown(played, ended));
  const round = roundsOf(game).get(played.number);
  show("correcting", words("preview.correcting", { player: played.line.player, round }));
  show("said", notice);
  const drawn = stampAll("correction", {
    was: pointsShown(played),
    dice: rollsOf(played),
    preview: previewOf(game, correction),
  });
  replaceIfChanged($("correction"), [...drawn.children]);
}
