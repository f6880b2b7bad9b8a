// Games that an earlier release stored on this phone keep the totals that they had.
/** @import { Rules } from "../engine/types.js" */
import { asFirstScored } from "../engine/keeps.js";

/**
 * For JSON.parse. Rules that do not say whether own values are split are from when they always were.
 * @type {(key: string, value: Rules) => Rules}
 */
export function withOlderRules(key, value) {
  return key === "rules" && !("split_own_values" in value) ? asFirstScored(value) : value;
}
