// What a screen reader hears, from one place so that each thing comes once: a roll's worth, the bank, whose turn it is.
/** @import { Game } from "../../engine/types.js" */
/** @import { Screen } from "../../keys/types.js" */
import { show } from "../../dom.js";
import { partnerToRoll, player } from "../../engine/table.js";
import { capital, say, words } from "../../words/formats.js";
import { keepName } from "../../words/turns.js";
import { hasHotDice, latestNews, turnNote } from "./news.js";
import { speech } from "./speech.js";

/** @type {Game | undefined} */
let last;
/** Whether the latest change was an Undo, which brings no news. */
let wentBack = false;

/** @type {(game: Game, screen: Screen) => (string | false | undefined)[]} */
function result(game, { table }) {
  const [news, partner] = [latestNews(game), partnerToRoll(table)];
  const next = partner ? say(partner) : words("said.to_roll", { player: player(table).name });
  if (wentBack && !table.ending) return [words("said.taken_back"), next];
  return [news?.kind !== "farkle" && news?.title, news?.text, !table.ending && next];
}

/** @type {(screen: Screen) => (string | false)[]} */
function worth(screen) {
  const { choice, full, terms, running } = screen;
  if (terms.length) return [words("said.typed", { running })];
  if (!choice) return [full && words("news.nothing")];
  const kept = capital(words("said.keep", { combination: keepName(choice.keep), points: choice.keep.points, running }));
  return [choice.keep.wins ? words("keys.wins") : kept, hasHotDice(screen) && words("news.hot"), turnNote(screen)];
}

/** @type {(game: Game, screen: Screen, notice?: string) => void} */
export function announce(game, screen, notice = "") {
  const { table, slots, terms } = screen;
  const movedOn = last !== game && last?.setup === game.setup;
  if (last !== game) wentBack = movedOn && game.entries.length < Number(last?.entries.length);
  const between = !(table.turn.begun || slots || terms.length);
  const text = (between ? [...result(game, screen), turnNote(screen)] : worth(screen)).filter(Boolean).join(" ");
  show("said", notice || text);
  if (movedOn && between) speech.say(result(game, screen).filter(Boolean).join(" "));
  last = game;
}
