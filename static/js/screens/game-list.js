// A game in a list of them.
/** @import { Listed } from "../sync/scorebook.js" */
import { one, stamp } from "../dom.js";
import { onlyHere } from "../storage/archive.js";
import { server } from "../sync/server.js";
import { needsAChoice } from "../sync/state.js";
import { when, words } from "../words/formats.js";

/** @param {Listed["listing"]} listing */
function outcomeWords({ totals, winners, round }) {
  if (!winners) return round ? words("listing.round", { round }) : words("listing.unfinished");
  if (totals.length === 1) return words("listing.alone", { player: totals[0][0] });
  return winners.length
    ? words("listing.won", { winners, total: new Map(totals).get(winners[0]) })
    : words("listing.over");
}

/**
 * With `first`, it is the game that is most likely to be wanted.
 * @type {(game: Listed, how?: { first?: boolean, removable?: boolean }) => HTMLElement}
 */
export function gameItem(game, { first = false, removable = false } = {}) {
  const { state, listing } = game;
  const totals = listing.totals.map(([player, total]) => words("listing.total", { player, total })).join(" · ");
  const where = needsAChoice(state.sync) ? "saved.needs_a_choice" : server.exists && onlyHere(game) && "saved.here";
  const outcome = outcomeWords(listing);
  const about = [listing.winners ? totals : outcome, when(listing.date), where && words(where)]
    .filter(Boolean)
    .join(" · ");
  const item = stamp("game", { title: listing.winners ? outcome : totals, about, first, removable });
  const link = one("a", HTMLAnchorElement, item);
  link.dataset.opens = `game/${state.id}`;
  link.setAttribute("href", server.exists ? `/game/${state.sync.id ?? state.id}` : `#game/${state.id}`);
  return item;
}
