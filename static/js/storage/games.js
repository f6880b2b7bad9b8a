// The recent games, in localStorage, which stores a tap before the page can be closed.
// A log is kept in pages, so a tap writes no more in a long game than a short one.
/** @import { Entry, Setup } from "../engine/types.js" */
/** @import { Header, Held, Listing, State } from "../keys/types.js" */
import { toJson } from "../notation/entries.js";
import { upgraded } from "./second-release.js";
import { keys, read, write } from "./web-storage.js";

const PREFIX = "pocket:";
const PAGE = 32;

/** Unguessable, with no need for a secure context. */
export function newId() {
  return [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * The latest first.
 * @returns {Header[]}
 */
export function headers() {
  const found = keys(PREFIX).flatMap((key) => (key.includes("/") ? [] : JSON.parse(read(key) ?? "[]", upgraded)));
  return found.sort((a, b) => b.savedAt - a.savedAt);
}

/** @param {string} id */
export function forget(id) {
  for (const key of [PREFIX + id, ...keys(`${PREFIX + id}/`)]) write(key, null);
}

/** Whether there is room to go on playing. */
export const hasRoom = () => write("room", " ".repeat(20_000)) && write("room", null);

/** @type {(held: Pick<Held, "state" | "log">) => string} */
const progress = ({ state, log }) => `${log.at(-1)?.id} ${state.draft.taps}`;

/** One game's place in storage. */
export class StoredGame {
  /** @type {string | null} */
  #text = null;
  /** @type {{ key: string, last: Entry }[]} */
  #pages = [];

  /**
   * @param {string} id
   * @param {number} [savedAt] When it was last played on. Hearing from the server does not change that.
   * @param {Held} [held] How it stood then.
   */
  constructor(id, savedAt = 0, held = undefined) {
    this.key = PREFIX + id;
    this.played = { savedAt, progress: held && progress(held) };
  }

  /** What is stored, if another tab has changed it or it has not been read yet. */
  loadIfChanged() {
    const text = read(this.key);
    if (!text || text === this.#text) return null;
    /** @type {Header} */
    const { state, pages, tail, savedAt } = JSON.parse(text, upgraded);
    const [setup, ...full] = ["setup", ...pages].map((key) =>
      JSON.parse(read(`${this.key}/${key}`) ?? "null", upgraded),
    );
    if (!setup || full.includes(null)) return null; // The other tab is still writing.
    this.#text = text;
    this.#pages = pages.map((key, index) => ({ key, last: full[index].at(-1) }));
    /** @type {Held} */
    const held = { state, setup, log: [...full.flat(), ...tail] };
    this.played = { savedAt, progress: progress(held) };
    return held;
  }

  /**
   * The header goes last, so what is stored is always one whole state. False if it could not be written.
   * @type {(state: State, listing: Listing, setup: Setup, log: Entry[]) => boolean}
   */
  save(state, listing, setup, log) {
    const fresh = read(this.key) === null;
    if (fresh && !write(`${this.key}/setup`, toJson(setup))) return false;
    const changed = fresh ? 0 : this.#pages.findIndex(({ last }, index) => log[(index + 1) * PAGE - 1] !== last);
    const pages = this.#pages.slice(0, changed < 0 ? undefined : changed);
    let written = true;
    while (written && (pages.length + 1) * PAGE <= log.length) {
      const entries = log.slice(pages.length * PAGE, (pages.length + 1) * PAGE);
      const key = newId();
      written = write(`${this.key}/${key}`, toJson(entries));
      pages.push({ key, last: entries[PAGE - 1] });
    }
    const tail = log.slice(pages.length * PAGE);
    const reached = progress({ state, log });
    if (reached !== this.played.progress) this.played = { savedAt: Date.now(), progress: reached };
    const text = toJson({ state, listing, savedAt: this.played.savedAt, pages: pages.map(({ key }) => key), tail });
    written &&= write(this.key, text);
    const [used, unused] = written ? [pages, this.#pages] : [this.#pages, pages];
    for (const [index, page] of unused.entries()) if (used[index] !== page) write(`${this.key}/${page.key}`, null);
    this.#pages = used;
    if (written) this.#text = text;
    return written;
  }
}
