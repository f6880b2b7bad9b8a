// What a check finds, in words.
/** @import { Fact, Keep } from "../engine/types.js" */
import { say, words } from "./formats.js";
import { keepName, keepSum } from "./turns.js";

/**
 * A finding may quote a keep, or one of the engine's refusals as `why`.
 * @param {Fact} finding
 */
export function tell({ code, values }) {
  const { keep, why } = /** @type {{ keep?: Keep | string, why?: Fact }} */ (values);
  const ofTheKeep = typeof keep === "object" && { keep: keepName(keep), sum: keepSum(keep) };
  return words(code, { ...values, ...ofTheKeep, why: why && say(why) });
}
