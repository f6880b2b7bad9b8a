// A whole scorebook as one file. Every later release must read it: see docs/scorebook.md.
/** @import { Entry, Rules, Setup } from "../engine/types.js" */
/** @import { Summary } from "../keys/types.js" */
import { fact, Illegal } from "../engine/facts.js";
import { fromLog } from "../engine/game.js";
import { LIMITS } from "../generated.js";
import { fromJson, toJson } from "../notation/entries.js";
import { readRules, sameRules, writeRules } from "../notation/rulesets.js";
import { writeSteps } from "../notation/steps.js";
import { archive } from "./archive.js";
import { newId } from "./games.js";
import { freshState, LocalGame, listingOf } from "./local-game.js";
import { heldGame, phoneGames, retrieve } from "./phone-games.js";
import { savedAs, savedRulesets, saveRuleset } from "./rulesets.js";

/** @typedef {{ id: string, setup: Setup, log: Entry[] }} SavedGame */
/**
 * @typedef {SavedGame & { onThePhone?: string, deleted?: boolean, disputed?: boolean }} Copy `onThePhone` is its id
 * there. A `disputed` one is the computer's side of a game that the phone has gone another way with.
 */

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

/**
 * A game's id may change as it moves between scorebooks, so it is known by its entries. Their ids are random but for
 * those of an imported game, where what they say tells them apart.
 * @type {(log: Entry[], start: Entry[]) => boolean}
 */
function beginsWith(log, start) {
  const told = (/** @type {Entry} */ entry) => `${entry.id} ${"steps" in entry ? writeSteps(entry.steps) : entry.kind}`;
  return start.length <= log.length && start.every((entry, index) => told(entry) === told(log[index]));
}

/** @type {(game: SavedGame) => string} */
const opening = ({ setup, log }) => JSON.stringify([setup.date, setup.names, log[0]?.id]);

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
 * Every game that this phone or the computer holds, with the later of their two logs. One that they disagree about is
 * there twice.
 * @type {(onTheComputer: SavedGame[], deleted: string[]) => Promise<Copy[]>}
 */
async function copies(onTheComputer, deleted) {
  /** @type {Copy[]} */
  const here = [];
  /** @type {Map<string, Copy>} */
  const there = new Map(onTheComputer.map((game) => [game.id, game]));
  for (const { state } of await phoneGames()) {
    const [held, id] = [await heldGame(state.id), state.sync.id ?? state.id];
    if (!held) throw new Illegal(fact("scorebook.unreadable"));
    const theirs = there.get(id)?.log ?? [];
    const log = beginsWith(theirs, held.log) ? theirs : held.log;
    if (beginsWith(log, theirs)) there.delete(id);
    else there.set(id, { id, setup: held.setup, log: theirs, disputed: true });
    here.push({ id, setup: held.setup, log, onThePhone: state.id, deleted: deleted.includes(id) });
  }
  return [...here, ...there.values()];
}

/**
 * Add whatever this phone and the computer both lack. Nothing is ever replaced: a game that has gone another way since
 * is added beside the one that is here.
 * @type {(text: string, onTheComputer: SavedGame[], deleted: string[]) => Promise<{ added: number, had: number }>}
 */
export async function restoreScorebook(text, onTheComputer, deleted) {
  const { rulesets, games } = readScorebook(text);
  /** @type {Map<string, Copy[]>} */
  const known = new Map();
  for (const copy of await copies(onTheComputer, deleted)) {
    for (const key of [copy.id, copy.onThePhone, copy.log.length && opening(copy)]) {
      if (key) known.set(key, [...(known.get(key) ?? []), copy]);
    }
  }
  /** @type {Parameters<typeof archive>[0]} */
  const fresh = [];
  /** @type {[id: string, log: Entry[]][]} */
  const longer = [];
  for (const [index, game] of games.entries()) {
    const { id, setup } = game;
    const alike = [id, opening(game)].flatMap((key) => known.get(key) ?? []);
    const whole = alike.filter((copy) => beginsWith(copy.log, game.log));
    if (whole.some((copy) => !copy.deleted)) continue;
    const same = whole[0] ?? alike.find((copy) => !copy.disputed && beginsWith(game.log, copy.log));
    if (same?.onThePhone && !same.deleted) longer.push([same.onThePhone, game.log]);
    else {
      const { log } = whole[0] ?? game;
      const listing = whole[0] ? listingOf(fromLog(setup, log), log.length) : game.listing;
      const state = freshState({ id: same?.onThePhone ?? same?.id ?? (known.has(id) ? newId() : id), restored: true });
      const savedAt = new Date(`${setup.date}T00:00`).getTime() + index || index;
      fresh.push({ state, listing, savedAt, text: toJson({ state, setup, log }) });
    }
    // The file may hold this game two ways, and only one of them can take that copy's place.
    if (same) Object.assign(same, { log: whole[0]?.log ?? game.log, deleted: false });
  }
  if (fresh.length && !(await archive(fresh))) throw new Illegal(fact("scorebook.no_room"));
  for (const { state } of fresh) LocalGame.letGo(state.id); // The copy of a deleted game would hide the restored one.
  for (const [id, log] of longer) {
    const local = await retrieve(id);
    if (local && beginsWith(log, local.log)) local.replaceLog([...local.log, ...log.slice(local.log.length)]);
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
