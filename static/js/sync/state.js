// How a game on this phone stands with the server, and what each answer makes of that. It uses no page or storage.
/** @import { Entry, Game, Setup } from "../engine/types.js" */
import { Fork } from "./merge.js";

/**
 * @typedef {object} Copy The server's copy of the game.
 * @property {string} link Such as "game/ID" or "score/KEY".
 * @property {number} known How many entries of this phone's log it has too.
 * @property {string} [alias] A scoring link that the owner has opened it by too.
 * @property {string} [id] Its id, which is not this phone's if another phone's rematch got there first.
 * @property {string} [receipt] By which the server would take the game back if it lost it.
 *
 * @typedef {Omit<Copy, "link"> & { link: null, known: 0 }} NoCopy
 */
/**
 * In the first two, entries are sent by themselves. In the others the keys stop until the scorekeeper has chosen.
 * @typedef {{ kind: "only here" } & NoCopy
 *   | { kind: "linked" } & Copy
 *   | { kind: "moved", theirs: Entry[] } & Copy
 *   | { kind: "refused", message: string } & Copy
 *   | { kind: "reopened" } & Copy
 *   | { kind: "shut", message: string } & (Copy | NoCopy)} Sync
 */
/** @typedef {{ since: number, entries: Entry[], receipt?: string, refused?: string | null }} Answer */

/** @type {Sync} */
export const ONLY_HERE = { kind: "only here", link: null, known: 0 };

/** @type {(sync: Sync) => boolean} */
export const needsAChoice = ({ kind }) => kind !== "only here" && kind !== "linked";

/** @type {(copy: Copy) => Sync & Copy} */
export const linked = ({ link, known, alias, id, receipt }) => ({ kind: "linked", link, known, alias, id, receipt });

/**
 * The link leads nowhere, or the server will not have the game.
 * @type {(sync: Sync, message: string) => Sync}
 */
export const shut = (sync, message) => ({ ...(sync.link === null ? sync : linked(sync)), kind: "shut", message });

/**
 * There is a way in again. The old one may have been revoked to keep these very entries out, so they wait for a choice.
 * @type {(copy: Copy, log: Entry[]) => Sync & Copy}
 */
const reopened = (copy, log) => (log.length > copy.known ? { ...linked(copy), kind: "reopened" } : linked(copy));

/**
 * The game has been opened by `link`. Its owner goes on using the scorebook's way in, which cannot be revoked.
 * @type {(sync: Sync, log: Entry[], link: string) => Sync}
 */
export function openedBy(sync, log, link) {
  if (sync.link === link) return sync;
  if (sync.link?.startsWith("game/") && sync.kind !== "shut") return { ...sync, alias: link };
  return reopened({ ...sync, link }, log);
}

/**
 * The server's log is this phone's as far as `since`, and then `entries`. Restored from a backup, it may be shorter.
 * If it has entries that are new here, and this phone's own fit on top of them, `merged` is the game with both.
 * @param {Sync & Copy} before
 * @param {{ setup: Setup, log: Entry[] }} held
 * @param {Answer} answer
 * @returns {{ sync: Sync, merged?: { theirs: Entry[], added: Entry[], game: Game } }}
 */
export function answered(before, { setup, log }, { since, entries, receipt, refused }) {
  const differs = entries.findIndex((entry, index) => entry.id !== log[since + index]?.id);
  const theirs = differs < 0 ? [] : entries.slice(differs);
  const known = since + entries.length - theirs.length;
  const wasShut = before.kind === "shut" ? reopened(before, log) : before;
  const heard = { ...wasShut, known, receipt };
  const sync = heard.kind === "reopened" ? reopened(heard, log) : heard;
  if (sync.kind === "reopened") return { sync };
  if (!theirs.length) return { sync: refused ? { ...linked(sync), kind: "refused", message: refused } : sync };
  if (sync.kind === "moved" && sync.theirs.at(-1)?.id === theirs.at(-1)?.id) return { sync };
  const merged = new Fork(setup, log.slice(0, known), theirs, log.slice(known)).merged();
  if (!merged) return { sync: { ...linked(sync), kind: "moved", theirs } };
  return { sync: linked({ ...sync, known: known + theirs.length }), merged: { theirs, ...merged } };
}
