// The scorebook: wins by player, past games, and saving and restoring them all.
/** @import { SavedGame } from "../storage/scorebook-file.js" */
/** @import { Listed, Scorebook } from "../sync/scorebook.js" */
import { all, callouts, download, one, partsOf, replaceIfChanged, set, stamp, within } from "../dom.js";
import { fact, Illegal, refusalIn } from "../engine/facts.js";
import { winsByPlayer } from "../reports/wins.js";
import { isUnreadable } from "../storage/archive.js";
import { now } from "../storage/local-game.js";
import { phoneGames, retrieve } from "../storage/phone-games.js";
import { restoreScorebook, writeScorebook } from "../storage/scorebook-file.js";
import { computersScorebook, together } from "../sync/scorebook.js";
import { ask, inReach, post, server } from "../sync/server.js";
import { say, words } from "../words/formats.js";
import { gameItem } from "./game-list.js";

const [PAGE, MOST_PLAYERS, MOST_MEGABYTES] = [30, 50, 100];

/** @returns {Promise<{ games: SavedGame[], deleted: string[] } | null>} The computer's, if it is in reach. */
async function wholeGames() {
  const there = await computersScorebook("unfinished");
  const answer = there && (await ask("api/scorebook/logs"));
  return there && answer?.status === 200 ? { games: answer.body.games, deleted: there.deleted } : null;
}

/** Download the whole scorebook, and say how that went. */
export async function saveAllGames() {
  let news;
  try {
    const there = await wholeGames();
    const { text, count } = await writeScorebook(there?.games ?? [], there?.deleted ?? []);
    const name = `scorebook-${now().slice(0, 10)}.json`;
    download(name, text, "application/json");
    news = words(server.exists && !there ? "scorebook.saved_only_these" : "scorebook.saved", { count, name });
    if (isUnreadable()) news += ` ${words("scorebook.older_missing")}`;
  } catch (error) {
    news = say(refusalIn(error));
  }
  const place = document.querySelector("[data-part=news]");
  if (place) place.replaceChildren(...callouts([news]));
  else alert(news);
}

/** @param {File} file */
async function restore(file) {
  try {
    if (file.size > MOST_MEGABYTES * 1e6) throw new Illegal(fact("scorebook.too_large", { most: MOST_MEGABYTES }));
    const there = await wholeGames();
    const restored = await restoreScorebook(await file.text(), there?.games ?? [], there?.deleted ?? []);
    return words("scorebook.restored", restored);
  } catch (error) {
    return say(refusalIn(error));
  }
}

/** @param {Listed["listing"]} listing */
const whichGame = ({ totals, date }) => ({ players: totals.map(([name]) => name), date });

/**
 * A game in the computer's scorebook is deleted there, where it can be brought back. Any other is gone for good.
 * @param {Listed} game
 */
async function remove(game) {
  // It may have reached the computer since the list was drawn.
  const [{ state, listing } = game] = await phoneGames(`game/${game.state.id}`);
  const { link } = state.sync;
  const owned = link?.startsWith("game/") && state.sync.kind !== "shut";
  if ((!owned || listing.unsent) && !confirm(words("listing.sure", whichGame(listing)))) return "";
  const answer = owned && (await post(`${link}/delete`, {}));
  if (answer && answer.status !== 200) return answer.body.message ?? words("needs.computer");
  await (await retrieve(state.id))?.forget();
  return owned ? words("listing.deleted") : "";
}

/** @type {(page: HTMLElement) => () => unknown} */
export function scorebook(page) {
  const part = partsOf(page);
  /** @type {Listed[]} */
  let games = [];
  /** @type {Scorebook | null} */
  let there = null;
  let [days, shown] = [0, PAGE];

  function draw() {
    const since = days ? new Date(Date.parse(now().slice(0, 10)) - (days - 1) * 864e5).toISOString().slice(0, 10) : "";
    const inPeriod = games.filter(({ listing }) => listing.date >= since);
    const records = winsByPlayer(inPeriod, there?.people ?? []).slice(0, MOST_PLAYERS);
    const rows = records.map(({ name, wins, games }) => {
      const row = stamp("wins", { name, tally: words("listing.of", { wins, games }) });
      one("i", HTMLElement, row).style.width = `${(100 * wins) / (records[0].wins || 1)}%`;
      if (there) set(one("a", Element, row), { href: `scorebook/player?${new URLSearchParams({ name })}` });
      return row;
    });
    const listed = inPeriod.filter((game) => game.savedAt || !game.night);
    const items = listed.slice(0, shown).map((game) => {
      const removable = !game.night && (inReach() || !game.state.sync.link?.startsWith("game/"));
      const item = gameItem(game, { removable });
      const label = words("listing.remove", whichGame(game.listing));
      for (const button of all("button", HTMLElement, item)) set(button, { "aria-label": label, value: game.state.id });
      return item;
    });
    replaceIfChanged(part("wins"), rows);
    replaceIfChanged(part("games"), items);
    part("no-wins").hidden = rows.length > 0;
    part("no-games").hidden = items.length > 0;
    part("older").hidden = listed.length <= shown;
  }

  async function refresh() {
    const asking = computersScorebook("all");
    if (!games.length) {
      games = await phoneGames();
      draw();
    }
    there = await asking;
    games = together(await phoneGames(), there);
    draw();
    if (isUnreadable()) part("news").replaceChildren(...callouts([words("scorebook.older_missing")]));
  }

  /** @param {string} news */
  async function report(news) {
    await refresh();
    part("news").replaceChildren(...callouts(news ? [news] : []));
    if (news) part("news").scrollIntoView({ block: "nearest" });
  }

  part("periods").addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    days = Number(target.value);
    for (const each of part("periods").children) set(each, { "aria-pressed": each === target });
    draw();
  });
  part("older").addEventListener("click", () => {
    shown *= 4;
    draw();
  });
  part("games").addEventListener("click", async ({ target }) => {
    const game = games.find(({ state }) => state.id === within(target, "button")?.getAttribute("value"));
    if (game) report(await remove(game));
  });
  const chooser = one("[type=file]", HTMLInputElement, page);
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (!file) return;
    part("news").replaceChildren(...callouts([words("scorebook.restoring")]));
    await report(await restore(file));
    chooser.value = "";
  });
  return refresh;
}
