// A game that the keys are at work on: its log, and the taps that are not yet part of it.
/** @import { Entry, Game, Line, PendingTaps } from "../engine/types.js" */
/** @import { State } from "./types.js" */
import { add, lineEntry, tableOf } from "../engine/game.js";
import { newId } from "../storage/games.js";
import { needsAChoice } from "../sync/state.js";
import { readTaps } from "./taps.js";

/** @type {PendingTaps} */
export const NO_TAPS = { taps: [], floor: 0 };

export class Playing {
  /**
   * @param {State} state
   * @param {Game} game
   * @param {Entry[]} log
   */
  constructor(state, game, log) {
    this.state = state;
    this.game = game;
    this.log = log;
  }

  get table() {
    return tableOf(this.game);
  }

  get screen() {
    return readTaps(this.table, this.state.draft.taps);
  }

  get needsAChoice() {
    return needsAChoice(this.state.sync);
  }

  /** The id of the latest entry. */
  get head() {
    return this.log.at(-1)?.id ?? "start";
  }

  /**
   * Add an entry, or throw the engine's refusal. Undoing it will put the taps back as they are now.
   * @param {Entry} entry
   * @param {string[]} [taps] Those that stay on the screen.
   */
  add(entry, taps = []) {
    const made = entry.kind === "undo" ? entry : { ...entry, draft: this.state.draft };
    this.game = add(this.game, made);
    this.log.push(made);
    this.state.draft = { taps, floor: taps.length };
  }

  /** @param {number} index Of the first of the standing entries that is undone. */
  undoFrom(index) {
    for (const { id } of this.game.entries.slice(index).reverse()) this.add({ id: newId(), kind: "undo", target: id });
  }

  /** @type {(line: Line, taps?: string[], afresh?: boolean, id?: string) => void} */
  enter(line, taps, afresh, id = newId()) {
    this.add(lineEntry(this.game, id, line, afresh), taps);
  }
}
