// Reopen a finished game, by taking back what ended it and nothing else.
/** @import { Game, Standing, Step } from "../../engine/types.js" */
/** @import { LocalGame } from "../../storage/local-game.js" */
/** @import { Panel } from "./panels.js" */
import { refusalIn } from "../../engine/facts.js";
import { fromLog, inPlay, tableOf } from "../../engine/game.js";
import { player } from "../../engine/table.js";
import { tapsFor } from "../../keys/taps.js";
import { showPadOf, standingWithout, takeBack } from "../../keys/undo.js";
import { NO_TAPS } from "../../keys/playing.js";
import { told } from "../../sync/differences.js";
import { words } from "../../words/formats.js";
import { dialog, openDialog } from "./dialog.js";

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
  const without = game.entries.filter((each) => !others.includes(each));
  return [...told([ending], fromLog(game.setup, without)), ...told(others, game)].map(({ text }) => text);
}

/**
 * A turn's steps as the keys would enter them: each roll with its keep, and with nothing that would end the turn.
 * @param {Step[]} steps
 */
function rollByRoll(steps) {
  /** @type {Step[][]} */
  const rolls = [];
  for (const [index, step] of steps.entries()) {
    if (step.kind === "keep" && steps[index - 1]?.kind === "roll") rolls.at(-1)?.push(step);
    else if (!["bank", "farkle", "pass"].includes(step.kind)) rolls.push([step]);
  }
  return rolls;
}

/**
 * A last turn that has been corrected comes back as corrected, its last roll waiting on the screen.
 * @type {(local: LocalGame, index: number) => void}
 */
function takeBackTheEnding(local, index) {
  const [ending, ...later] = local.game.entries.slice(index);
  const number = ending.kind === "play" && ending.number;
  const correction = later.flatMap((each) => (each.kind === "correct" && each.number === number ? each : [])).at(-1);
  takeBack(local, index);
  if (!correction) return;
  while (inPlay(local.game)) takeBack(local, local.game.entries.map(({ kind }) => kind).lastIndexOf("play"));
  local.state.draft = NO_TAPS;
  const rolls = rollByRoll(correction.steps);
  try {
    for (const steps of rolls) {
      local.state.draft = { taps: tapsFor(steps), floor: 0 };
      const waits = steps === rolls.at(-1) && steps[0].kind !== "piggyback";
      if (!waits) local.enter({ player: player(local.table).name, steps });
    }
  } catch (error) {
    refusalIn(error); // The correction needed a change of rules that has gone too. Its dice stay on the screen.
  }
}

/** @param {Panel} panel */
export function reopen({ local, value, changed, redraw }) {
  const { game, head } = local;
  if (!local.table.ending) return dialog.close();
  const index = indexOfTheEnding(game);
  const last = [...(value === "again" ? [words("question.again")] : []), ...whatGoes(game, index)].join(" ");
  const { part } = openDialog("reopen", { last });
  part("confirm").addEventListener("click", () => {
    local.refresh();
    if (local.head !== head || local.needsAChoice) return redraw("again");
    takeBackTheEnding(local, index);
    local.state.keysOff = null;
    showPadOf(local, local.state.draft.taps.at(-1));
    dialog.close();
    changed();
  });
}
