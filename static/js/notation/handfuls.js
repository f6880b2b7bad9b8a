// Dice as people remember them afterwards: whole rolls or parts of them, with the keeps often left unsaid.
/** @import { Dice } from "../engine/types.js" */
import { holds } from "../engine/dice.js";
import { fact, Illegal } from "../engine/facts.js";
import { LIMITS } from "../generated.js";
import { readDice } from "./typed.js";

/** @typedef {{ dice: Dice, kept: Dice }} Handful Dice from one roll and, if anyone said, which of them were kept. */

/**
 * Read "115234 keep 115; 523", or the same in the game file's notation.
 * @param {string} text
 */
export function readHandfuls(text) {
  /** @type {Handful[]} */
  const handfuls = [];
  for (const part of text.toLowerCase().split(/[;/\n]|(?=roll|keep)/)) {
    if (!part.trim()) continue;
    const [, word, faces = ""] = part.match(/^\s*(roll|keep)?(.*)/s) ?? [];
    const [dice, last] = [readDice(faces), handfuls.at(-1)];
    if (word !== "keep" || !last || last.kept) handfuls.push({ dice, kept: word === "keep" ? dice : "" });
    else if (holds(last.dice, dice)) last.kept = dice;
    else throw new Illegal(fact("not_in_the_roll", { roll: last.dice, dice }));
  }
  if (handfuls.length > LIMITS.rolls) throw new Illegal(fact("verdict.too_many_rolls", { most: LIMITS.rolls }));
  return handfuls;
}

/** @type {(handfuls: Handful[]) => string} */
export const writeHandfuls = (handfuls) =>
  handfuls.map(({ dice, kept }) => (kept ? `${dice} keep ${kept}` : dice)).join("; ");
