// What the second release stored on a phone, in today's form. Its games keep the totals that they had.
/** @import { Rules } from "../engine/types.js" */
import { asFirstScored } from "../engine/keeps.js";

/** @typedef {{ link: string | null, known: number, alias?: string, sameAs?: string, question: object | null }} State */

/** @param {State} state */
function withOneSyncValue({ link, known, alias, sameAs, question, ...rest }) {
  return { ...rest, sync: { kind: link ? "linked" : "only here", link, known, alias, id: sameAs, ...question } };
}

/**
 * For JSON.parse. Rules that do not say whether own values are split are from when they always were.
 * @type {(key: string, value: Rules & State) => unknown}
 */
export function upgraded(key, value) {
  if (key === "rules" && !("split_own_values" in value)) return asFirstScored(value);
  return key === "state" && "known" in value ? withOneSyncValue(value) : value;
}
