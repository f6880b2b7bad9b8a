// This phone's copy of a game: the entries that the server has, and after them those that it has yet to get.
/** @import { Entry, Game, Rules, Setup } from "../engine/types.js" */
/** @import { Held, Listing, State, Summary } from "../keys/types.js" */
import { fromLog, tableOf } from "../engine/game.js";
import { forANewGame } from "../engine/options.js";
import { NO_TAPS, Playing } from "../keys/playing.js";
import { ONLY_HERE } from "../sync/state.js";
import { dropFromArchive, onlyHere, tagsOf } from "./archive.js";
import { forget, headers, newId, StoredGame } from "./games.js";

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

/** @type {(given?: Partial<State>) => State} */
export function freshState(given) {
  const idle = { draft: NO_TAPS, hold: null, sync: ONLY_HERE, night: { wins: [] } };
  return { id: newId(), pad: "dice", coach: false, ...idle, ...given };
}

/** @type {(game: Game, unsent: number) => Listing} */
export function listingOf(game, unsent) {
  const { players, ending, round } = tableOf(game);
  const totals = players.map(({ name, total }) => /** @type {[string, number]} */ ([name, total]));
  return { totals, winners: ending?.winners ?? null, date: game.setup.date, round, unsent };
}

export class LocalGame extends Playing {
  /** Whether the last save failed. */
  unsaved = false;
  /** Whether it has a change that is yet to be saved, which no other tab's may replace. */
  touched = false;
  #forgotten = false;
  /** Called as soon as the server has answered for it, so that no tap is made on a screen that is out of date. */
  onAnswer = () => {};

  /**
   * @param {StoredGame} inStorage
   * @param {Held} held
   */
  constructor(inStorage, { state, setup, log }) {
    super(state, fromLog(setup, log), log);
    this.inStorage = inStorage;
    opened.set(state.id, this);
  }

  /** @type {(setup: Setup, log: Entry[], given?: Partial<State>) => LocalGame} */
  static create(setup, log, given) {
    const state = freshState(given);
    const local = new LocalGame(new StoredGame(state.id), { state, setup, log });
    local.save();
    return local;
  }

  /** @type {(rules: Rules, names: string[], state?: Partial<State>) => LocalGame} */
  static start(rules, names, state) {
    return LocalGame.create({ rules: forANewGame(rules), names, date: now().slice(0, 10) }, [], state);
  }

  /** @param {string} id Of a recent game. */
  static open(id) {
    const inStorage = new StoredGame(id);
    const stored = opened.has(id) ? null : inStorage.loadIfChanged();
    const local = stored ? new LocalGame(inStorage, stored) : opened.get(id);
    local?.refresh();
    return local;
  }

  /** @param {string} link An address such as "score/KEY", of a recent game. */
  static at(link) {
    const held = LocalGame.recent().find((each) => tagsOf(each).includes(link));
    return held && LocalGame.open(held.state.id);
  }

  /**
   * The games that are not in the archive, the latest first, without replaying any.
   * @returns {Summary[]}
   */
  static recent() {
    const unsaved = [...opened.values()].filter((local) => local.unsaved);
    const stored = headers().filter(({ state }) => !opened.get(state.id)?.unsaved);
    return [...unsaved.map(({ state, listing }) => ({ state, listing, savedAt: Date.now() })), ...stored];
  }

  /** @param {string} id Of a game that the archive has, as it is stored. */
  static letGo(id) {
    if (opened.get(id)?.unsaved || opened.get(id)?.touched) return;
    opened.delete(id);
    forget(id);
  }

  static anyUnsaved() {
    return [...opened.values()].some((local) => local.unsaved);
  }

  /** Whether closing the page would lose anything. */
  static anySavedNowhere() {
    return [...opened.values()].some((local) => local.unsaved && onlyHere(local));
  }

  get unsent() {
    return this.log.slice(this.state.sync.known);
  }

  get listing() {
    return listingOf(this.game, this.log.length - this.state.sync.known);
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
    if (this.#forgotten) return;
    if (this.table.ending) this.state.closedAt ??= Date.now();
    this.unsaved = !this.inStorage.save(this.state, this.listing, this.game.setup, this.log);
  }

  forget() {
    this.#forgotten = true;
    opened.delete(this.state.id);
    forget(this.state.id);
    return dropFromArchive(this.state.id);
  }

  /** @type {(log: Entry[], game?: Game) => void} */
  replaceLog(log, game = fromLog(this.game.setup, log)) {
    this.log = log;
    this.game = game;
  }
}
