// All of this phone's games: the recent ones, which are at hand at once, and those in the archive.
/** @import { Held, Summary } from "../keys/types.js" */
import { toJson } from "../notation/entries.js";
import { archive, archived, archivedGame, tagsOf } from "./archive.js";
import { headers, StoredGame } from "./games.js";
import { LocalGame } from "./local-game.js";
import { upgraded } from "./second-release.js";

const RECENT = 10;

/**
 * The latest first. A tag is an address such as "score/KEY", or one of the others that `tagsOf` gives.
 * @type {(tag?: string) => Promise<Summary[]>}
 */
export async function phoneGames(tag) {
  // In this order, so that a game which is put away meanwhile is found in one place or the other.
  const recent = LocalGame.recent();
  const older = (await archived(tag)).filter(({ state }) => !recent.some((each) => each.state.id === state.id));
  return [...recent.filter((each) => !tag || tagsOf(each).includes(tag)), ...older].sort(
    (a, b) => b.savedAt - a.savedAt,
  );
}

/**
 * A game as it is stored, without opening it.
 * @type {(id: string) => Promise<Held | undefined>}
 */
export async function heldGame(id) {
  const local = LocalGame.open(id);
  if (local) return { state: local.state, setup: local.game.setup, log: local.log };
  const stored = await archivedGame(id);
  return stored && JSON.parse(stored.text, upgraded);
}

/**
 * Open a game, from the archive if that is where it is.
 * @param {string} id
 */
export async function retrieve(id) {
  const stored = LocalGame.open(id) ? undefined : await archivedGame(id);
  if (stored && !LocalGame.open(id)) {
    const held = JSON.parse(stored.text, upgraded);
    new LocalGame(new StoredGame(id, stored.savedAt, held), held).save();
  }
  return LocalGame.open(id);
}

/** @param {string} link */
export async function gameAt(link) {
  const [found] = LocalGame.at(link) ? [] : await phoneGames(link);
  return found ? retrieve(found.state.id) : LocalGame.at(link);
}

/**
 * Move all but the latest few to the archive. Each leaves localStorage only once it is safely there.
 * @type {(inUse?: () => LocalGame | undefined) => Promise<void>}
 */
export async function putAway(inUse) {
  for (const { state, listing, savedAt } of headers().slice(LocalGame.anyUnsaved() ? 0 : RECENT)) {
    const place = new StoredGame(state.id);
    const held = state.id !== inUse?.()?.state.id && place.loadIfChanged();
    if (!held) continue;
    if (!(await archive([{ state: held.state, listing, savedAt, text: toJson(held) }]))) return;
    if (state.id !== inUse?.()?.state.id && !place.loadIfChanged()) LocalGame.letGo(state.id);
  }
}
