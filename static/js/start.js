// The phone app's page has no words. They come in its language's script, with all of its markup, and then it starts.
import { LANGUAGES } from "./generated.js";
import { canFetch, languageScript, wantedLanguage } from "./language.js";
import { read, write } from "./storage/web-storage.js";

/** @type {(code: string) => Promise<{ LANGUAGE: string, MARKUP: string }>} */
const load = (code) => import(languageScript(code).href);

// With no network, a phone speaks whichever language it holds, rather than none.
const [wanted, last] = [wantedLanguage(), read("language last spoken")];
const first = !last || last === wanted || (await canFetch(wanted)) ? wanted : last;
const { LANGUAGE, MARKUP } = await LANGUAGES.reduce((loading, next) => loading.catch(() => load(next)), load(first));

write("language last spoken", LANGUAGE);
document.documentElement.lang = LANGUAGE;
document.body.innerHTML = MARKUP;
await import("./main.js");
