// This browser's scorebook on the computer, as Home and the Scorebook screen need it.
/** @import { Listing, Summary } from "../keys/types.js" */
import { nameKey } from "../engine/players.js";
import { readRules } from "../notation/rulesets.js";
import { savedTexts, storeTexts } from "../storage/rulesets.js";
import { ask, inReach, post } from "./server.js";

/**
 * @typedef {object} Scorebook
 * @property {{ id: string, revision: number, listing: Listing, night: boolean, called: Called }[]} games The latest first.
 * @property {string[]} finished The ids of those that are left out of `games` for being so.
 * @property {string[]} deleted The ids of those that are deleted, or that count for nobody.
 * @property {string[]} players The most regular first.
 * @property {[spelling: string, name: string][]} people Where a spelling counts as somebody else's.
 * @property {[id: string, title: string][]} nights
 * @property {string[]} rulesets
 * @property {string} mark It changes if the computer has lost or restored its data, or this browser has another key.
 * @property {string} last The rules.
 */
/** @typedef {[spelling: string, name: string][]} Called What its players were called by the end of its night. */
/** @typedef {Summary & { night?: boolean, called?: Called }} Listed */

/**
 * Tell it what has been saved here, and hear what it holds: every game, or only those that are unfinished.
 * @type {(which: "all" | "unfinished") => Promise<Scorebook | null>}
 */
export async function computersScorebook(which) {
  if (!inReach()) return null;
  const { changes } = savedTexts();
  const told = changes.length > 0 && (await post("api/rulesets", { changes })).status === 200;
  const { status, body } = await ask(`api/scorebook/${which}`);
  if (status !== 200) return null;
  const sent = told ? changes.map((each) => JSON.stringify(each)) : [];
  const left = savedTexts().changes.filter((each) => !sent.includes(JSON.stringify(each)));
  // A ruleset that is gone from the same scorebook was deleted. From another, it was never there.
  const theirs = body.rulesets.map((/** @type {string} */ text) => nameKey(readRules(text).name));
  const { mark, shared } = savedTexts();
  const lost = (mark === body.mark ? [] : shared)
    .map((text) => /** @type {[string, string]} */ ([readRules(text).name, text]))
    .filter(([name]) => !theirs.includes(nameKey(name)) && !changes.some(([each]) => nameKey(each) === nameKey(name)));
  const stored = storeTexts({ shared: body.rulesets, changes: [...lost, ...left], mark: body.mark });
  return stored && lost.length ? computersScorebook(which) : body;
}

/**
 * Each game once, the latest first. The computer's word on a game is the later one, unless this phone has more to send.
 * @type {(here: Summary[], there: Scorebook | null) => Listed[]}
 */
export function together(here, there) {
  const theirs = new Map(there?.games.map((game) => [game.id, game]));
  const leftOut = new Set(there ? [...there.deleted, ...there.finished] : []);
  const mine = here.flatMap((game) => {
    const id = game.state.sync.id ?? game.state.id;
    const { listing = game.listing, revision = 0, night = false, called = [] } = theirs.get(id) ?? {};
    theirs.delete(id);
    if (game.listing.unsent || !game.state.sync.link) return game;
    return leftOut.has(id) ? [] : { ...game, night, called, ...(revision !== game.state.sync.known && { listing }) };
  });
  const others = [...theirs.values()].map(({ id, revision, ...about }) => {
    const sync = { kind: /** @type {const} */ ("linked"), link: `game/${id}`, known: revision };
    return { state: { id, sync }, ...about, savedAt: 0 };
  });
  return [...mine, ...others].sort((a, b) => b.listing.date.localeCompare(a.listing.date));
}
