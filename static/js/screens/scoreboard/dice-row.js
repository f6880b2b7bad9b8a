// Dice in a row, drawn by changing the classes of elements that are already there.
/** @import { Dice, Game } from "../../engine/types.js" */
import { make, set, stamp } from "../../dom.js";
import { inPlay } from "../../engine/game.js";
import { spaced, words } from "../../words/formats.js";

const MOST_KEEPS_SHOWN = 8;

/**
 * Those that are not among `kept` are drawn as left on the table.
 * @type {(dice: Dice, kept: Dice) => string[]}
 */
export function dieClasses(dice, kept) {
  let rest = kept;
  return [...dice].map((face) => {
    const left = !rest.includes(face);
    rest = rest.replace(face, "");
    return `die d${face}${left ? " left" : ""}`;
  });
}

/** @type {(row: Element, dice: Dice, kept?: Dice) => Element} */
export function drawDice(row, dice, kept = dice) {
  const classes = dieClasses(dice, kept);
  while (row.children.length < classes.length) row.append(make("i"));
  for (const [index, die] of [...row.children].entries()) set(die, { className: classes[index] ?? "" });
  return row;
}

/** @type {(dice: Dice, kept?: Dice) => Element} */
export function pictured(dice, kept = dice) {
  const row = drawDice(stamp("dice"), dice, kept);
  set(row, { "aria-label": kept && kept !== dice ? words("keep.of_roll", { roll: dice, dice: kept }) : spaced(dice) });
  return row;
}

/**
 * The keeps that the turn in play has entered. The latest comes first, so that it is the oldest that run out of room.
 * @type {(row: HTMLElement, game: Game) => void}
 */
export function drawEarlierKeeps(row, game) {
  const steps = inPlay(game)?.line.steps ?? [];
  const keeps = steps.flatMap((step) => (step.kind === "keep" ? step.dice : [])).slice(-MOST_KEEPS_SHOWN);
  if (!keeps.length && row.hidden) return;
  set(row, { hidden: !keeps.length, "aria-label": words("keep.earlier", { dice: keeps.join("") }) });
  row.replaceChildren(...keeps.reverse().map((dice) => drawDice(make("span"), dice)));
}
