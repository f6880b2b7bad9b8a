// Read the taps that are not yet part of an entry, and ask the engine where they lead.
//
// A tap is "face 5", "slot 2" (take that die back), "keep 115", "digit 00", "plus" or "add 50". The screen is a fold
// over them, so Undo only has to drop the last one. A keyboard on the dice pad gives "face 5 typed", and for a figure
// that no die shows "digit 0 typed", which makes a total of the faces that were typed just before it.
/** @import { Keep, Step, Table } from "../engine/types.js" */
/** @import { Choice, Pad, Screen } from "./types.js" */
import { rising } from "../engine/dice.js";
import { fact } from "../engine/facts.js";
import { player, toLand } from "../engine/table.js";
import { findKeep, keepsOf, refusal, takeStep } from "../engine/turn.js";

/** @type {Step} */
const BANK = { kind: "bank" };

/** @type {(tap: string) => Pad} */
export const padOf = (tap) => (/^(digit|plus|add)/.test(tap) ? "points" : "dice");

/** @type {{ taps: string[], screen: Screen } | undefined} */
let latest;

/**
 * A key starts from the screen that was drawn last, so that one is kept.
 * @type {(table: Table, taps: string[]) => Screen}
 */
export function readTaps(table, taps) {
  if (latest?.screen.table !== table || latest.taps !== taps) latest = { taps, screen: fold(table, taps) };
  return latest.screen;
}

/**
 * As on a calculator, a digit starts a figure in place of the dice, and a plus adds to what they make.
 * @type {(table: Table, taps: string[]) => Screen}
 */
function fold(table, taps) {
  let slots = table.turn.roll;
  let chosen = "";
  /** @type {number[]} */
  let terms = [];
  let digits = "";
  let typedFaces = "";
  for (const tap of taps) {
    const [kind, value, typed] = tap.split(" ");
    if (typed && kind === "digit") digits = typedFaces;
    typedFaces = typed && kind === "face" ? typedFaces + value : "";
    if (padOf(tap) === "dice") {
      [terms, digits, chosen] = [[], "", kind === "keep" ? value : ""];
      if (kind === "face") slots = (slots + value).slice(0, table.turn.dice);
      if (kind === "slot") slots = slots.slice(0, Number(value)) + slots.slice(Number(value) + 1);
      continue;
    }
    // 1, 00, 50 is said "one hundred, fifty".
    if (kind === "digit") digits = (value === "50" ? digits.replace(/00$/, "") : digits) + value;
    else {
      const ofTheDice = digits || terms.length ? 0 : byDice(table, slots, chosen).running;
      [terms, digits] = [[...terms, ofTheDice, Number(digits), Number(value ?? 0)].filter(Boolean), ""];
    }
    slots = table.turn.roll;
  }
  if (digits) terms.push(Number(digits));
  return terms.length ? byPoints(table, terms, taps.at(-1) === "plus") : byDice(table, slots, chosen);
}

/** @type {(table: Table, terms: number[], adding: boolean) => Screen} */
function byPoints(table, terms, adding) {
  const running = terms.reduce((sum, term) => sum + term, 0);
  /** @type {Step} */
  const total = { kind: "total", points: running };
  const withoutDice = { ...table, turn: { ...table.turn, roll: "", keep: null } };
  const refused = running ? refusal(withoutDice, total) : fact("nothing_to_bank");
  const noDice = { slots: "", full: false, choices: [], choice: undefined, misfit: null, keeping: [], ends: false };
  const banked = refused ? null : takeStep(withoutDice, total);
  return { table, ...noDice, terms, adding, running, banking: [total], refusal: refused, banked };
}

/** @type {(table: Table, slots: string, chosen: string) => Screen} */
function byDice(table, slots, chosen) {
  const full = slots.length === table.turn.dice;
  const choices = full ? keepsOf(table, slots).map((keep) => weigh(table, keep)) : [];
  const whole = full ? undefined : findKeep(table, slots);
  const choice = whole ? weigh(table, whole) : (choices.find(({ keep }) => keep.dice === chosen) ?? likeliest(choices));
  const noKeep = slots && !choice ? refusal(table, { kind: "keep", dice: slots }) : null;
  /** @type {Step[]} */
  const keeping = full && !table.turn.roll ? [{ kind: "roll", dice: slots }] : [];
  if (choice) keeping.push({ kind: "keep", dice: full ? choice.keep.dice : slots });
  const kept = noKeep ? table : keeping.reduce(takeStep, table);
  const ends = kept.lines > table.lines;
  const refused = noKeep ?? (ends ? null : refusal(kept, BANK));
  return {
    table,
    slots,
    full,
    choices,
    choice,
    misfit: full ? null : noKeep,
    terms: [],
    adding: false,
    running: table.turn.running + (choice?.keep.points ?? 0),
    keeping,
    ends,
    banking: ends ? keeping : [...keeping, BANK],
    refusal: refused,
    banked: refused ? null : ends ? kept : takeStep(kept, BANK),
  };
}

/** @type {(table: Table, keep: Keep) => Choice} */
function weigh(table, keep) {
  const running = table.turn.running + keep.points;
  return {
    keep,
    left: table.turn.dice - keep.dice.length,
    past: !keep.wins && running > (toLand(table) ?? running),
    wins: keep.wins || winsOnBanking(table, keep, running),
  };
}

/** @type {(table: Table, keep: Keep, running: number) => boolean} */
function winsOnBanking(table, keep, running) {
  const { name, total } = player(table);
  if (!table.lastRound && total + running < table.rules.target) return false;
  const kept = takeStep(table, { kind: "keep", dice: keep.dice });
  return kept.lines === table.lines && !refusal(kept, BANK) && wonBy(takeStep(kept, BANK), name);
}

/** @type {(table: Table | null, name: string) => boolean} */
export const wonBy = (table, name) => Boolean(table?.ending?.winners.includes(name));

/**
 * Dice that win; otherwise the most points that do not overshoot; otherwise the least overshoot.
 * @param {Choice[]} choices
 */
function likeliest(choices) {
  return choices.find((each) => !each.past) ?? choices.at(-1);
}

/**
 * The taps that would have made these steps, for an entry that was made somewhere else.
 * @param {Step[]} steps
 */
export function tapsFor(steps) {
  /** @type {string[]} */
  let taps = [];
  for (const [index, step] of steps.entries()) {
    if (step.kind === "keep" && steps[index - 1]?.kind === "roll") taps.push(`keep ${rising(step.dice)}`);
    else if ("dice" in step) taps = [...step.dice].map((face) => `face ${face}`);
    else if (step.kind === "total" && step.points) taps = [...`${step.points}`].map((digit) => `digit ${digit}`);
  }
  return taps;
}
