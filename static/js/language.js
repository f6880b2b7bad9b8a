// Which language this phone speaks: that of the switch, or else the browser's.
import { LANGUAGES } from "./generated.js";
import { read } from "./storage/web-storage.js";

/** web/languages.py chooses in the same way. */
export function wantedLanguage() {
  const codes = [read("language") ?? "", ...navigator.languages].map((tag) => tag.split("-")[0].toLowerCase());
  return codes.find((code) => LANGUAGES.includes(code)) ?? LANGUAGES[0];
}

/** @param {string} code */
export const languageScript = (code) => new URL(`languages/${code}.js`, import.meta.url);

/**
 * Whether a language's script comes in good time. A computer that is asleep may never answer.
 * @type {(code: string, patienceMs?: number) => Promise<boolean>}
 */
export function canFetch(code, patienceMs = 2000) {
  const whole = fetch(languageScript(code)).then(async (response) => (await response.text()).includes("speak("));
  return Promise.race([whole.catch(() => false), new Promise((giveUp) => setTimeout(giveUp, patienceMs, false))]);
}
