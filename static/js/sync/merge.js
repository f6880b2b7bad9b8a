// Put this phone's unsent entries on top of those that another phone got to the server first.
/** @import { Enter, Entry, Game, Line, Played, Setup, Standing } from "../engine/types.js" */
import { rising } from "../engine/dice.js";
import { unlessRefused } from "../engine/facts.js";
import { add, fromLog, lineEntry } from "../engine/game.js";
import { renamed, standing, todaysNames } from "../engine/log.js";
import { isTurn, outcome } from "../engine/replay.js";
import { writeRules } from "../notation/rulesets.js";
import { newId } from "../storage/games.js";

/** @type {(entry: Entry) => boolean} */
export const playsATurn = (entry) => entry.kind === "play" && isTurn(entry);

/**
 * Text that two phones share for the same step, whichever order its dice were tapped in.
 * @type {(line: Line) => string[]}
 */
export function stepKeys({ player, steps }) {
  return steps.map((step) => {
    const values = "dice" in step ? [step.kind, rising(step.dice)] : Object.entries(step).sort();
    return JSON.stringify([player, values]);
  });
}

/**
 * The same for a correction or a change of rules, whichever phone has entered it again after reopening the game.
 * @param {Standing} entry
 */
function changeKey(entry) {
  if (entry.kind === "rules") return entry.at + writeRules(entry.rules);
  return entry.kind === "correct" && entry.at + stepKeys({ player: `${entry.number}`, steps: entry.steps });
}

/** @type {(played?: Played) => string} */
export function resultKey(played) {
  const ended = played && outcome(played);
  return ended ? `${ended.kind} ${ended.points}` : "";
}

/** The server's game, with entries being added to it. */
class Rebuilt {
  /** @type {Entry[]} */
  added = [];

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  /** @param {Entry} entry */
  #add(entry) {
    this.game = add(this.game, entry);
    this.added.push(entry);
  }

  /** @param {number} count How many entries are left standing. */
  undoTo(count) {
    for (const { id } of this.game.entries.slice(count).reverse()) this.#add({ id: newId(), kind: "undo", target: id });
  }

  /**
   * Each gets a new id, since the server would take an id that it has seen for a repeat.
   * @param {Standing} entry
   */
  redo(entry) {
    const id = newId();
    this.#add(
      entry.kind === "play" ? { ...entry, ...lineEntry(this.game, id, entry, entry.afresh) } : { ...entry, id },
    );
  }
}

/** Adds this phone's entries one by one, leaving out what the other phone has entered too. */
class Overlay {
  /**
   * @param {Rebuilt} rebuilt
   * @param {Fork} fork
   */
  constructor(rebuilt, { theirs, phone }) {
    const [first, ...later] = todaysNames(theirs);
    const lines = theirs.flatMap((entry, index) => (entry.kind === "play" ? renamed(entry, later[index]) : []));
    this.rebuilt = rebuilt;
    this.theirChanges = theirs.map(changeKey);
    this.today = new Map(first);
    this.renumbered = lines.length > 0;
    this.theirTurns = lines.filter(isTurn).flatMap(stepKeys);
    this.theirOthers = lines.filter((line) => !isTurn(line)).flatMap(stepKeys);
    this.myResults = new Map(phone.played.map((played) => [played.number, resultKey(played)]));
  }

  /**
   * False if the entry would not mean what it did.
   * @param {Standing} entry
   */
  put(entry) {
    if (entry.kind === "play") return isTurn(entry) ? this.#putTurn(entry) : this.#putBetweenTurns(entry);
    if (entry.kind !== "rename" && this.theirChanges.includes(changeKey(entry))) return true;
    if (entry.kind === "correct" && this.renumbered) return false;
    if (entry.kind === "rename") {
      const old = this.today.get(entry.old) ?? entry.old;
      if (old !== entry.new) this.rebuilt.redo({ ...entry, old });
      this.today.delete(entry.new);
    } else this.rebuilt.redo(entry);
    return true;
  }

  /** @param {Enter} entry */
  #putTurn(entry) {
    const line = renamed(entry, this.today);
    const keys = stepKeys(line);
    const seen = this.theirTurns.splice(0, keys.length);
    if (seen.some((key, index) => key !== keys[index])) return false;
    if (seen.length === keys.length) return true;
    const draft = seen.length ? undefined : entry.draft;
    this.rebuilt.redo({ ...entry, player: line.player, steps: line.steps.slice(seen.length), draft });
    const result = resultKey(this.rebuilt.game.played.at(-1));
    return !result || result === this.myResults.get(entry.number);
  }

  /** @param {Enter} entry */
  #putBetweenTurns(entry) {
    const line = renamed(entry, this.today);
    const twin = this.theirOthers.indexOf(stepKeys(line)[0]);
    if (twin >= 0) this.theirOthers.splice(twin, 1);
    // Only an adjustment means the same after turns that this phone has not seen.
    else if (this.theirTurns.length && line.steps[0].kind !== "adjust") return false;
    else this.rebuilt.redo({ ...entry, ...line });
    return true;
  }
}

/** Two logs that agree as far as `base`. */
export class Fork {
  /**
   * @param {Setup} setup
   * @param {Entry[]} base
   * @param {Entry[]} theirs
   * @param {Entry[]} mine
   */
  constructor(setup, base, theirs, mine) {
    this.shared = standing(base);
    this.server = fromLog(setup, [...base, ...theirs]);
    this.phone = fromLog(setup, [...base, ...mine]);
    /** @param {Game} game */
    const stillStanding = (game) => this.shared.filter((entry, index) => game.entries[index] === entry).length;
    this.onServer = stillStanding(this.server);
    this.onPhone = stillStanding(this.phone);
    this.theirs = this.server.entries.slice(this.onServer);
    this.mine = this.phone.entries.slice(this.onPhone);
  }

  /** Both sides' entries, each counted once; or null if the scorekeeper must choose. */
  merged() {
    const { shared, onServer, onPhone, theirs, mine } = this;
    // One side has played on from something that the other took back.
    if (mine.length && shared.slice(onServer, onPhone).some(playsATurn)) return null;
    if (onPhone < onServer && theirs.some(playsATurn)) return null;
    const rebuilt = new Rebuilt(this.server);
    return unlessRefused(() => {
      if (onPhone < onServer) {
        rebuilt.undoTo(onPhone);
        for (const entry of theirs) rebuilt.redo(entry);
      }
      const overlay = new Overlay(rebuilt, this);
      return mine.every((entry) => overlay.put(entry)) ? rebuilt : null;
    });
  }

  /** The game exactly as this phone has it. */
  overruled() {
    const rebuilt = new Rebuilt(this.server);
    const agreed = Math.min(this.onServer, this.onPhone);
    rebuilt.undoTo(agreed);
    for (const entry of this.phone.entries.slice(agreed)) rebuilt.redo(entry);
    return rebuilt;
  }
}
