// What earlier releases stored on a phone, in today's form. Their games keep the totals that they had.
import { asFirstScored } from "../engine/keeps.js";
import { fromJson } from "../notation/entries.js";
import { readRules } from "../notation/rulesets.js";

/** @typedef {{ link: string | null, known: number, alias?: string, sameAs?: string, question: object | null }} State */

/** @param {State} state */
function withOneSyncValue({ link, known, alias, sameAs, question, ...rest }) {
  return { ...rest, sync: { kind: link ? "linked" : "only here", link, known, alias, id: sameAs, ...question } };
}

/**
 * For JSON.parse. Rules were once stored with all their words, and at first own values were always split. A hold
 * was stored as its English.
 * @type {(key: string, value: State & { text?: string, lets?: string[], way?: { key: string } }) => unknown}
 */
export function upgraded(key, value) {
  if (key === "rules" && value.text) {
    return "split_own_values" in value ? readRules(value.text) : asFirstScored(readRules(value.text));
  }
  if (key === "hold" && value?.text) return { said: [value.text], lets: value.lets, way: value.way?.key };
  return key === "state" && "known" in value ? withOneSyncValue(value) : fromJson(key, value);
}
