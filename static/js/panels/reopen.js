// Reopen a finished game, by taking back what ended it and nothing else.
/** @import { Game } from "../engine/types.js" */
/** @import { Panel } from "./panels.js" */
import { fromLog, tableOf } from "../engine/game.js";
import { padOf } from "../scoring/taps.js";
import { takeBack } from "../scoring/undo.js";
import { words } from "../words/formats.js";
import { lineWords } from "../words/turns.js";

/**
 * Renames, corrections and changes of rules may have come after it.
 * @param {Game} game
 */
function indexOfTheEnding({ setup, entries }) {
  let index = entries.length - 1;
  while (tableOf(fromLog(setup, entries.slice(0, index))).ending) index--;
  return index;
}

/** @param {Panel} panel */
export function reopen({ local, value, part, close, changed, redraw }) {
  const { game, head } = local;
  if (!local.table.ending) return close();
  const index = indexOfTheEnding(game);
  const entry = game.entries[index];
  const played = entry.kind === "play" && game.played.find(({ number }) => number === entry.number);
  const told = played ? lineWords(played) : [words("more.ended_by", { what: words(`undo.${entry.kind}`) })];
  part("last").append([...(value === "again" ? [words("question.again")] : []), ...told].join(" "));
  part("confirm").addEventListener("click", () => {
    local.refresh();
    if (local.head !== head || local.state.question) return redraw("again");
    takeBack(local, index);
    const showing = local.state.draft.taps.at(-1);
    if (showing) local.state.pad = padOf(showing);
    close();
    changed();
  });
}
