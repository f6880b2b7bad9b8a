// Reopen a finished game, by taking back what ended it and nothing else.
/** @import { Game, Standing } from "../engine/types.js" */
/** @import { Panel } from "./panels.js" */
import { fromLog, tableOf } from "../engine/game.js";
import { told } from "../scoring/differences.js";
import { showPadOf, standingWithout, takeBack } from "../scoring/undo.js";
import { words } from "../words/formats.js";

/**
 * Renames, corrections and changes of rules may have come after it.
 * @param {Game} game
 */
function indexOfTheEnding({ setup, entries }) {
  let index = entries.length - 1;
  while (tableOf(fromLog(setup, entries.slice(0, index))).ending) index--;
  return index;
}

/**
 * The ending, and any later change that would end the game again.
 * @type {(game: Game, index: number) => string[]}
 */
function whatGoes(game, index) {
  const [ending, ...later] = game.entries.slice(index);
  const staying = standingWithout(game, index);
  const ofTheEnding = (/** @type {Standing} */ each) =>
    "number" in each && "number" in ending && each.number === ending.number;
  const others = later.filter((each) => !staying.includes(each) && !ofTheEnding(each));
  // Those changes may have left the last turn not counting, so it is told as it was without them.
  const asItEnded = fromLog(
    game.setup,
    game.entries.filter((each) => !others.includes(each)),
  );
  return [...told([ending], asItEnded), ...told(others, game)].map(({ text }) => text);
}

/** @param {Panel} panel */
export function reopen({ local, value, part, close, changed, redraw }) {
  const { game, head } = local;
  if (!local.table.ending) return close();
  const index = indexOfTheEnding(game);
  part("last").append([...(value === "again" ? [words("question.again")] : []), ...whatGoes(game, index)].join(" "));
  part("confirm").addEventListener("click", () => {
    local.refresh();
    if (local.head !== head || local.state.question) return redraw("again");
    takeBack(local, index);
    showPadOf(local, local.state.draft.taps.at(-1));
    close();
    changed();
  });
}
