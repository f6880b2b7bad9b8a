// Games for the tests, entered on a phone that has no page and no storage.
import { webcrypto } from "node:crypto";
import { PRESET_RULES } from "../../static/js/engine/presets.js";
import { press } from "../../static/js/keys/keys.js";
import { LocalGame } from "../../static/js/storage/local-game.js";

globalThis.crypto ??= webcrypto;

export const SETUP = { rules: PRESET_RULES.traditional, names: ["Ann", "Bo"], date: "2026-01-02" };

/** The log that a phone has after typing each of these turns, on top of `log`. */
export function played(log, ...turns) {
  const local = LocalGame.create(SETUP, [...log], { pad: "points" });
  for (const points of turns) {
    for (const figure of `${points}`) press(local, `figure ${figure}`);
    press(local, "bank");
  }
  return local.log;
}
