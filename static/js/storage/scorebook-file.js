// A whole scorebook as one file. Every later release must read it: see docs/scorebook.md.
/** @import { Entry, Rules, Setup } from "../engine/types.js" */
/** @import { Summary } from "../keys/types.js" */
import { fact, Illegal } from "../engine/facts.js";
import { fromLog } from "../engine/game.js";
import { LIMITS } from "../generated.js";
import { fromJson, toJson } from "../notation/entries.js";
import { readRules, sameRules, writeRules } from "../notation/rulesets.js";
import { archive } from "./archive.js";
import { freshState, LocalGame, listingOf } from "./local-game.js";
import { heldGame, phoneGames, retrieve } from "./phone-games.js";
import { savedAs, savedRulesets, saveRuleset } from "./rulesets.js";

/** @typedef {{ id: string, setup: Setup, log: Entry[] }} SavedGame */

const FORMAT = "Scorekeeper scorebook";

/**
 * FNV-1a, by which a figure that has been garbled on the way is noticed.
 * @param {string} text
 */
function checksum(text) {
  let sum = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  return (sum >>> 0).toString(16).padStart(8, "0");
}

/** @type {(log: Entry[], start: Entry[]) => boolean} */
const beginsWith = (log, start) => start.every((entry, index) => entry.id === log[index]?.id);

/**
 * The oldest first. The computer's copy of a game is the later one, unless this phone has entries that it lacks.
 * @type {(onTheComputer: SavedGame[], deleted: string[]) => Promise<{ text: string, count: number }>}
 */
export async function writeScorebook(onTheComputer, deleted) {
  const games = new Map(onTheComputer.map((game) => [game.id, game]));
  for (const { state, listing } of (await phoneGames()).reverse()) {
    const there = state.sync.id ?? state.id;
    if (!listing.unsent && (games.has(there) || deleted.includes(there))) continue;
    const held = await heldGame(state.id);
    if (!held) throw new Illegal(fact("scorebook.unreadable"));
    games.set(there, { id: there, setup: held.setup, log: held.log.map((entry) => ({ ...entry, draft: undefined })) });
  }
  const rulesets = JSON.stringify(savedRulesets().map((rules) => writeRules(rules, true)));
  const lines = [...games.values()].map(toJson);
  const check = checksum(`[${rulesets},[${lines.join(",")}]]`);
  const head = `{"format":"${FORMAT}","version":1,"check":"${check}",\n"rulesets":${rulesets},\n"games":[\n`;
  return { text: `${head}${lines.join(",\n")}\n]}\n`, count: games.size };
}

/** @type {(text: string) => { rulesets: Rules[], games: (SavedGame & Pick<Summary, "listing">)[] }} */
function readScorebook(text) {
  if (!text.includes(FORMAT)) throw new Illegal(fact("scorebook.not_one"));
  try {
    const { version, check, rulesets, games } = JSON.parse(text);
    if (version > 1) throw new Illegal(fact("scorebook.newer"));
    if (check !== checksum(JSON.stringify([rulesets, games]))) throw new Illegal(fact("scorebook.damaged"));
    /** @type {SavedGame[]} */
    const read = JSON.parse(text, fromJson).games;
    const listed = read.map((game) => ({
      ...game,
      listing: listingOf(fromLog(game.setup, game.log), game.log.length),
    }));
    return { rulesets: rulesets.map(readRules), games: listed };
  } catch (error) {
    throw error instanceof Illegal ? error : new Illegal(fact("scorebook.damaged"));
  }
}

/**
 * Add whatever this phone lacks, and the computer too by `onTheComputer`, which is how many entries it has of each
 * game, or null where it is deleted. Nothing is ever replaced: a game that has gone another way since is added beside this phone's.
 * @type {(text: string, onTheComputer: Map<string, number | null>) => Promise<{ added: number, had: number }>}
 */
export async function restoreScorebook(text, onTheComputer) {
  const { rulesets, games } = readScorebook(text);
  const ids = new Map((await phoneGames()).flatMap(({ state: { id, sync } }) => [id, sync.id].map((key) => [key, id])));
  /** @type {Parameters<typeof archive>[0]} */
  const fresh = [];
  /** @type {SavedGame[]} */
  const longer = [];
  for (const [index, { id, setup, log, listing }] of games.entries()) {
    const deleted = onTheComputer.get(id) === null;
    const held = deleted ? undefined : await heldGame(ids.get(id) ?? id);
    const newId = held ? checksum(id) + checksum(`${log.at(-1)?.id}`) : (ids.get(id) ?? id);
    const had = held ? beginsWith(held.log, log) : (onTheComputer.get(id) ?? -1) >= log.length;
    if (had) continue;
    if (held && beginsWith(log, held.log)) longer.push({ id: held.state.id, setup, log });
    else if (!held || !ids.has(newId)) {
      const state = freshState({ id: newId, restored: true });
      const savedAt = new Date(`${setup.date}T00:00`).getTime() + index || index;
      fresh.push({ state, listing, savedAt, text: toJson({ state, setup, log }) });
    }
  }
  if (fresh.length && !(await archive(fresh))) throw new Illegal(fact("scorebook.no_room"));
  for (const { state } of fresh) LocalGame.letGo(state.id); // The copy of a deleted game would hide the restored one.
  for (const { id, log } of longer) {
    const local = await retrieve(id);
    local?.replaceLog([...local.log, ...log.slice(local.log.length)]);
    local?.save();
  }
  for (const rules of rulesets) addRuleset(rules);
  return { added: fresh.length + longer.length, had: games.length - fresh.length - longer.length };
}

/**
 * Under a numbered name, if other rules have its own.
 * @param {Rules} rules
 */
function addRuleset(rules) {
  for (let number = 1; savedRulesets().length < LIMITS.rulesets; number++) {
    const name = number === 1 ? rules.name : `${[...rules.name].slice(0, LIMITS.name - 4).join("")} ${number}`;
    const old = savedAs(name);
    if (!old) saveRuleset(name, rules);
    if (!old || sameRules(old, rules)) return;
  }
}
