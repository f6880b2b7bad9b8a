// What a game's log says before the rules judge it.
/** @import { Entry, Game, Line, Setup, Standing, Step } from "./types.js" */

/**
 * The entries that have not been undone.
 * @param {Entry[]} entries
 */
export function standing(entries) {
  /** @type {Standing[]} */
  const stack = [];
  for (const entry of entries) {
    if (entry.kind === "undo") stack.pop();
    else stack.push(entry);
  }
  return stack;
}

/**
 * Today's names and rules, and each line as last corrected.
 * @param {Setup} setup
 * @param {Standing[]} entries
 */
export function readLog(setup, entries) {
  let { rules } = setup;
  /** @type {Line[]} */
  const lines = [];
  /** @type {Game["corrections"]} */
  const corrections = {};
  const oldRules = [];
  const [first, ...later] = todaysNames(entries);
  for (const [index, entry] of entries.entries()) {
    if (entry.kind === "rename") continue;
    if (entry.kind === "rules") {
      oldRules.push({ rules, at: entry.at });
      rules = entry.rules;
      continue;
    }
    const line = lines[entry.number - 1];
    if (entry.kind === "correct") {
      const correction = { steps: line.steps, at: entry.at };
      corrections[entry.number] = [...(corrections[entry.number] ?? []), correction];
      line.steps = entry.steps;
    } else if (line && !entry.afresh) line.steps = [...line.steps, ...entry.steps];
    else lines[entry.number - 1] = renamed(entry, later[index]);
  }
  return { rules, names: setup.names.map((name) => first.get(name) ?? name), lines, corrections, oldRules };
}

/**
 * At the start, and after each entry: the names in use then that have been changed since, and to what.
 * @param {Standing[]} entries
 */
export function todaysNames(entries) {
  /** @type {Map<string, string>} */
  let today = new Map();
  const found = [today];
  for (const entry of [...entries].reverse()) {
    if (entry.kind === "rename") {
      const name = today.get(entry.new) ?? entry.new;
      today = new Map(today);
      today.delete(entry.new);
      today.set(entry.old, name);
    }
    found.push(today);
  }
  return found.reverse();
}

/** @type {(line: Line, today: Map<string, string>) => Line} */
export function renamed({ player, steps }, today) {
  const now = (/** @type {string} */ name) => today.get(name) ?? name;
  /** @type {(step: Step) => Step} */
  const renamedStep = (step) => {
    if (step.kind === "play on") return { ...step, players: step.players.map(now) };
    return step.kind === "joins" ? { ...step, after: now(step.after) } : step;
  };
  return { player: now(player), steps: steps.map(renamedStep) };
}
