// The phone app's page has no words. They come in its language's script, with all of its markup, and then it starts.
import { languageScript, remembered, wantedLanguage } from "./language.js";

/** @type {(code: string) => Promise<{ LANGUAGE: string, MARKUP: string }>} */
const load = (code) => import(languageScript(code).href);

// A phone whose own language was changed while it had no network holds only the one that it spoke before.
const { LANGUAGE, MARKUP } = await load(wantedLanguage()).catch(() => load(remembered("language last spoken")));
remembered("language last spoken", LANGUAGE);
document.documentElement.lang = LANGUAGE;
document.body.innerHTML = MARKUP;
await import("./main.js");
