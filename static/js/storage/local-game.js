// This phone's copy of a game: the entries that the server has, and after them those that it has yet to get.
/** @import { PendingTaps, Entry, Game, Line, Rules, Setup } from "../engine/types.js" */
/** @import { Listing, State } from "../keys/types.js" */
import { add, fromLog, lineEntry, tableOf } from "../engine/game.js";
import { forANewGame } from "../engine/options.js";
import { needsAChoice, ONLY_HERE } from "../sync/state.js";
import { forget, headers, newId, onlyHere, StoredGame, tidy } from "./games.js";

/** @type {PendingTaps} */
export const NO_TAPS = { taps: [], floor: 0 };

/**
 * With storage blocked, games last for as long as the page is open.
 * @type {Map<string, LocalGame>}
 */
const opened = new Map();

/** The date and time by this phone's clock, to the minute. */
export function now() {
  const moment = new Date();
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export class LocalGame {
  /** Whether the last save failed. */
  unsaved = false;
  /** Whether it has a change that is yet to be saved, which no other tab's may replace. */
  touched = false;
  /** Called as soon as the server has answered for it, so that no tap is made on a screen that is out of date. */
  onAnswer = () => {};

  /**
   * @param {StoredGame} inStorage
   * @param {{ state: State, setup: Setup, log: Entry[] }} held
   */
  constructor(inStorage, { state, setup, log }) {
    this.inStorage = inStorage;
    this.state = state;
    this.log = log;
    this.game = fromLog(setup, log);
    opened.set(state.id, this);
  }

  /** @type {(setup: Setup, log: Entry[], state?: Partial<State>) => LocalGame} */
  static create(setup, log, state = {}) {
    const idle = { draft: NO_TAPS, hold: null, sync: ONLY_HERE, night: { wins: [] } };
    /** @type {State} */
    const whole = { id: newId(), pad: "dice", coach: false, ...idle, ...state };
    const local = new LocalGame(new StoredGame(whole.id), { state: whole, setup, log });
    tidy();
    local.save();
    return local;
  }

  /** @type {(rules: Rules, names: string[], state?: Partial<State>) => LocalGame} */
  static start(rules, names, state) {
    return LocalGame.create({ rules: forANewGame(rules), names, date: now().slice(0, 10) }, [], state);
  }

  /** @param {string} id */
  static open(id) {
    const inStorage = new StoredGame(id);
    const stored = opened.has(id) ? null : inStorage.loadIfChanged();
    const local = stored ? new LocalGame(inStorage, stored) : opened.get(id);
    local?.refresh();
    return local;
  }

  /**
   * The game that an address such as "score/KEY" leads to, if it is on this phone.
   * @param {string} link
   */
  static at(link) {
    const held = LocalGame.all().find(({ state }) =>
      [state.sync.link, state.sync.alias, `game/${state.id}`].includes(link),
    );
    return held && LocalGame.open(held.state.id);
  }

  /** Every game on this phone, the latest first, without replaying any. */
  static all() {
    const unsaved = [...opened.values()].filter((local) => local.unsaved);
    const stored = headers().filter(({ state }) => !opened.get(state.id)?.unsaved);
    return [...unsaved.map(({ state, listing }) => ({ state, listing })), ...stored];
  }

  static anyUnsaved() {
    return [...opened.values()].some((local) => local.unsaved);
  }

  /** Whether closing the page would lose anything. */
  static anySavedNowhere() {
    return [...opened.values()].some((local) => local.unsaved && onlyHere(local));
  }

  get table() {
    return tableOf(this.game);
  }

  /** The id of the latest entry. */
  get head() {
    return this.log.at(-1)?.id ?? "start";
  }

  get needsAChoice() {
    return needsAChoice(this.state.sync);
  }

  get unsent() {
    return this.log.slice(this.state.sync.known);
  }

  /** @returns {Listing} */
  get listing() {
    const { players, ending } = this.table;
    const unsent = this.log.length - this.state.sync.known;
    const totals = players.map(({ name, total }) => /** @type {[string, number]} */ ([name, total]));
    return { totals, winners: ending?.winners ?? null, date: this.game.setup.date, unsent };
  }

  /** Another tab may have this game open too, so storage is read again before every change. */
  refresh() {
    const stored = this.unsaved || this.touched ? null : this.inStorage.loadIfChanged();
    if (!stored) return false;
    const same = (stored.log.at(-1)?.id ?? "start") === this.head;
    this.state = stored.state;
    this.log = stored.log;
    if (!same) this.game = fromLog(stored.setup, stored.log);
    return true;
  }

  save() {
    this.touched = false;
    if (opened.get(this.state.id) !== this) return; // It has been forgotten.
    if (this.table.ending) this.state.closedAt ??= Date.now();
    const save = () => this.inStorage.save(this.state, this.listing, this.game.setup, this.log);
    const failedBefore = this.unsaved;
    this.unsaved = !save();
    if (!this.unsaved || failedBefore) return;
    tidy(1);
    this.unsaved = !save();
  }

  forget() {
    opened.delete(this.state.id);
    forget(this.state.id);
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

  /** @type {(log: Entry[], game?: Game) => void} */
  replaceLog(log, game = fromLog(this.game.setup, log)) {
    this.log = log;
    this.game = game;
  }
}
