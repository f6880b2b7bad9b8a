// The games that have not been played lately. They are in IndexedDB, which has room for thousands, and each has a
// summary of its own there, so that listing them reads no log.
/** @import { Summary } from "../keys/types.js" */
import { needsAChoice } from "../sync/state.js";
import { read, write } from "./web-storage.js";

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/** @type {(game: Omit<Summary, "savedAt">) => boolean} */
export const onlyHere = ({ state, listing }) => !state.sync.link || listing.unsent > 0;

/**
 * What a game can be looked up by: each address that leads to it, and what it is waiting for.
 * @param {Summary} game
 */
export function tagsOf(game) {
  const { id, sync } = game.state;
  const waiting = onlyHere(game) && (needsAChoice(sync) ? "needs a choice" : "unsent");
  const tags = [`game/${id}`, `game/${sync.id ?? id}`, sync.link, sync.alias, !game.listing.winners && "unfinished"];
  return [...tags, waiting].flatMap((tag) => tag || []);
}

/** @returns {Promise<IDBDatabase>} */
function database() {
  opening ??= new Promise((done, fail) => {
    const request = indexedDB.open("scorekeeper", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("games");
      request.result.createObjectStore("summaries").createIndex("tags", "tags", { multiEntry: true });
    };
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });
  return opening;
}

/**
 * All of it is done, or none of it.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(summaries: IDBObjectStore, games: IDBObjectStore) => IDBRequest<T> | undefined} work
 */
async function inOneGo(mode, work) {
  try {
    const transaction = (await database()).transaction(["summaries", "games"], mode, { durability: "strict" });
    const request = work(transaction.objectStore("summaries"), transaction.objectStore("games"));
    await new Promise((done, fail) => Object.assign(transaction, { oncomplete: done, onabort: fail }));
    return request?.result;
  } catch (error) {
    opening = undefined; // Safari drops the connection of a page that has been asleep.
    throw error;
  }
}

let answers = true;

/** Whether there are games in it that could not be read when last asked for. */
export const isUnreadable = () => !answers && Boolean(read("archived"));

/**
 * Play goes on without it, in a browser that denies IndexedDB.
 * @type {<T>(work: (summaries: IDBObjectStore, games: IDBObjectStore) => IDBRequest<T>) => Promise<T | undefined>}
 */
async function look(work) {
  try {
    const found = await inOneGo("readonly", work).catch(() => inOneGo("readonly", work));
    answers = true;
    return found;
  } catch {
    answers = false;
  }
}

/** @type {(tag?: string) => Promise<Summary[]>} */
export const archived = async (tag) =>
  (await look((summaries) => (tag ? summaries.index("tags").getAll(tag) : summaries.getAll()))) ?? [];

/** @type {(id: string) => Promise<{ text: string, savedAt: number } | undefined>} */
export const archivedGame = (id) => look((_, games) => games.get(id));

/**
 * False, with nothing stored, if storage is full or denied.
 * @param {(Summary & { text: string })[]} whole
 */
export function archive(whole) {
  return inOneGo("readwrite", (summaries, games) => {
    for (const { text, state, listing, savedAt } of whole) {
      const { kind, link, known, alias, id } = state.sync;
      const summary = { state: { id: state.id, sync: { kind, link, known, alias, id } }, listing, savedAt };
      summaries.put({ ...summary, tags: tagsOf({ state, listing, savedAt }) }, state.id);
      games.put({ text, savedAt }, state.id);
    }
    return undefined;
  }).then(
    () => {
      write("archived", "yes");
      return true;
    },
    () => false,
  );
}

/** @type {(id: string) => Promise<unknown>} */
export const dropFromArchive = (id) =>
  inOneGo("readwrite", (summaries, games) => summaries.delete(id) && games.delete(id)).catch(() => {});
