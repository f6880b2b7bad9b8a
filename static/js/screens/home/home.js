// Home: carry on with a game, or type some names and start one.
/** @import { Query } from "../../address.js" */
/** @import { Rules } from "../../engine/types.js" */
/** @import { Listed, Scorebook } from "../../sync/scorebook.js" */
import { keepInAddress } from "../../address.js";
import { callouts, one, partsOf, replaceIfChanged, set, stamp } from "../../dom.js";
import { warnings } from "../../engine/conflicts.js";
import { unlessRefused } from "../../engine/facts.js";
import { nameKey } from "../../engine/players.js";
import { iconAdvice } from "../../home-screen.js";
import { hasRoom } from "../../storage/games.js";
import { read, write } from "../../storage/web-storage.js";
import { LocalGame } from "../../storage/local-game.js";
import { phoneGames } from "../../storage/phone-games.js";
import { lastRules, rememberRules, savedAs, saveRuleset } from "../../storage/rulesets.js";
import { computersScorebook, together } from "../../sync/scorebook.js";
import { say } from "../../words/formats.js";
import { gameItem } from "../game-list.js";
import { RulesPicker } from "../rules-picker.js";
import { Seats } from "./seats.js";

const MOST_UNFINISHED = 30;

/** @type {(page: HTMLElement, query: Query) => () => unknown} */
export function home(page, query) {
  const [part, form] = [partsOf(page), one("form", HTMLElement, page)];
  const seats = new Seats(form);
  const picker = new RulesPicker(part("rules"), query.rules, choose);
  if (picker.chosen) choose(picker.rules);
  else warn(picker.rules);
  const adviseOnce = LocalGame.recent().length && !read("icon advice") && write("icon advice", "given");
  const advice = adviseOnce ? iconAdvice() : "";
  set(part("add-icon"), { textContent: advice, hidden: !advice });
  part("no-room").hidden = hasRoom();

  /** @param {Rules} rules */
  function warn(rules) {
    part("warnings").replaceChildren(...callouts([...warnings(rules)].map(say)));
  }

  /** @param {Rules} rules */
  function choose(rules) {
    rememberRules(rules);
    keepInAddress("");
    warn(rules);
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const names = seats.orderOfPlay();
    if (!names) return;
    seats.clear();
    start(picker.rules, names);
  });

  /** @type {(unfinished: Listed[], there: Scorebook | null) => void} */
  function draw(unfinished, there) {
    // A night's games are listed under their night, but for one that this phone keeps score of.
    const [latest, ...others] = unfinished.filter((game) => !game.listing.winners && (game.savedAt || !game.night));
    const nights = (there?.nights ?? []).map(([id, title]) => {
      const item = stamp("game", { title });
      one("a", HTMLElement, item).setAttribute("href", `night/${id}`);
      return item;
    });
    replaceIfChanged(part("latest"), latest ? [gameItem(latest, { first: true })] : []);
    const older = others.slice(0, MOST_UNFINISHED).map((game) => gameItem(game));
    replaceIfChanged(part("others"), older);
    replaceIfChanged(part("nights"), nights);
    for (const list of ["others", "nights"].map(part)) set(list.parentElement ?? list, { hidden: !list.firstChild });
    const tables = LocalGame.recent().map(({ listing }) => listing.totals.map(([name]) => name));
    const players = [...tables.flat(), ...(there?.players ?? [])];
    const keys = players.map(nameKey);
    const eachOnce = players.filter((_, index) => keys.indexOf(keys[index]) === index);
    seats.offer(eachOnce, tables[0] ?? []);
    picker.show(picker.chosen ? picker.rules : lastRules(there?.last));
  }

  /** @type {Scorebook | null} */
  let there = null;
  draw(LocalGame.recent(), null);
  return async () => {
    const asking = computersScorebook("unfinished");
    draw(together(await phoneGames("unfinished"), there), there);
    there = await asking;
    draw(together(await phoneGames("unfinished"), there), there);
  };
}

/**
 * Rules that came by a link under a name are saved by it, so that they are there next time.
 * @type {(rules: Rules, names: string[]) => void}
 */
function start(rules, names) {
  rememberRules(rules);
  // If there is no room for them, the game itself holds them.
  if (rules.name && !savedAs(rules.name)) unlessRefused(() => saveRuleset(rules.name, rules));
  navigator.storage?.persist?.();
  const { state } = LocalGame.start(rules, names, { pad: read("last pad") === "points" ? "points" : "dice" });
  location.hash = `game/${state.id}`;
}
