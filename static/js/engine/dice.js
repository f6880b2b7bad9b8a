// Handfuls of dice.
/** @import { Dice } from "./types.js" */

export const FACES = [..."123456"];

/** @type {(dice: Dice) => Dice} */
export const rising = (dice) => [...dice].sort().join("");

/** @type {(dice: Dice, face: string) => number} */
export const count = (dice, face) => dice.split(face).length - 1;

/** @type {(dice: Dice, taken: Dice) => Dice} */
export const without = (dice, taken) => rising([...taken].reduce((rest, face) => rest.replace(face, ""), dice));

/** @type {(dice: Dice, part: Dice) => boolean} */
export const holds = (dice, part) => !without(part, dice);

/**
 * Every way to pick one or more, in the order in which they stand.
 * @param {Dice} dice
 */
export function parts(dice) {
  const found = new Set([""]);
  for (const face of dice) for (const part of [...found]) found.add(part + face);
  return [...found].slice(1);
}

/** @type {(size: number, from?: number) => Dice[]} */
export function distinctRolls(size, from = 0) {
  if (!size) return [""];
  return FACES.slice(from).flatMap((face, index) => distinctRolls(size - 1, from + index).map((rest) => face + rest));
}
