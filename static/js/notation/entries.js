// Set-ups and entries have one JSON form, for the computer, this phone's storage and a saved scorebook alike. In it,
// steps and rules are spelled as in a game file.
import { readRules, writeRules } from "./rulesets.js";
import { readSteps, writeSteps } from "./steps.js";

/**
 * Every option is spelled out, so that no later change to a preset can rescore a game.
 * @param {unknown} whole Anything that holds set-ups or entries.
 */
export const toJson = (whole) =>
  JSON.stringify(whole, (key, value) => {
    if (key === "steps") return writeSteps(value);
    return key === "rules" ? writeRules(value, true) : value;
  });

/**
 * For JSON.parse.
 * @type {(key: string, value: unknown) => unknown}
 */
export function fromJson(key, value) {
  if (typeof value !== "string") return value;
  return key === "steps" ? readSteps(value) : key === "rules" ? readRules(value) : value;
}
