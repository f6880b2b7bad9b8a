// The rules that this phone plays by: those used last, and those saved by name.
/** @import { Rules } from "../engine/types.js" */
import { fact, Illegal } from "../engine/facts.js";
import { forANewGame } from "../engine/options.js";
import { nameKey } from "../engine/players.js";
import { LIMITS, OFFERS } from "../generated.js";
import { readRules, writeRules } from "../notation/rulesets.js";
import { read, write } from "./web-storage.js";

/**
 * @typedef {object} Saved
 * @property {string[]} shared The scorebook's, as the computer last told them.
 * @property {string} [mark] Of the scorebook that told them.
 * @property {[name: string, text: string | null][]} changes Made here, and not yet told to it. Null deletes.
 */

/** @type {() => Saved} */
export const savedTexts = () => JSON.parse(read("rulesets") ?? '{"shared":[],"changes":[]}');

/** @type {(saved: Saved) => boolean} */
export const storeTexts = (saved) => write("rulesets", JSON.stringify(saved));

/** By name. */
export function savedRulesets() {
  const { shared, changes } = savedTexts();
  const all = new Map(shared.map((text) => [nameKey(readRules(text).name), /** @type {string | null} */ (text)]));
  for (const [name, text] of changes) all.set(nameKey(name), text);
  return [...all.values()]
    .flatMap((text) => (text ? readRules(text) : []))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** @type {(name: string) => Rules | undefined} */
export const savedAs = (name) => savedRulesets().find((each) => nameKey(each.name) === nameKey(name));

/**
 * Replaces any of the same name. With no rules, that is deleted.
 * @type {(name: string, rules?: Rules) => void}
 */
export function saveRuleset(name, rules) {
  if (rules && !savedAs(name) && savedRulesets().length >= LIMITS.rulesets) {
    throw new Illegal(fact("editor.too_many_saved", { most: LIMITS.rulesets }));
  }
  const saved = savedTexts();
  const others = saved.changes.filter(([each]) => nameKey(each) !== nameKey(name));
  const text = rules ? writeRules({ ...forANewGame(rules), name }, true) : null;
  if (!storeTexts({ ...saved, changes: [...others, [name, text]] })) throw new Illegal(fact("editor.not_saved"));
}

/** For as long as the page is open, if storage is denied. */
let chosen = "";

/** @param {string} [otherwise] For a phone that has not chosen any yet. */
export const lastRules = (otherwise) => readRules(chosen || read("last rules") || otherwise || (OFFERS[0] ?? ""));

/** @param {Rules} rules */
export function rememberRules(rules) {
  const text = writeRules(forANewGame(rules));
  chosen = write("last rules", text) ? "" : text;
}
