// Links to the pages that only the computer can make. With no computer they say so, where they are.
/** @import { LocalGame } from "../../storage/local-game.js" */

import { sync } from "../../sync/exchange.js";
import { ROOT, server } from "../../sync/server.js";
import { words } from "../../words/formats.js";

/**
 * A `page` is one of the game's own, such as "review", or else starts with a slash and is given the game's rules.
 * @type {(local: LocalGame, page: string) => string}
 */
export function addressOf({ state, table }, page) {
  const general = `${page.slice(1)}?${new URLSearchParams({ rules: table.rules.text })}`;
  return new URL(page.startsWith("/") ? general : `${state.sync.link ?? `game/${state.id}`}/${page}`, ROOT).href;
}

/** @type {(local: LocalGame) => boolean} */
export const inStep = (local) =>
  server.reachable && Boolean(local.state.sync.link) && !local.unsent.length && !local.needsAChoice;

/**
 * Why the computer cannot be asked about this game just now, after giving unsent entries a moment to arrive.
 * @param {LocalGame} local
 */
export async function obstacle(local) {
  for (let tries = 0; tries < 20 && server.reachable && !local.needsAChoice && !inStep(local); tries++) {
    await Promise.race([sync(local, true), new Promise((done) => setTimeout(done, 100))]);
    if (!inStep(local)) await new Promise((done) => setTimeout(done, 50));
  }
  if (inStep(local)) return "";
  return words(local.needsAChoice && server.reachable ? "needs.choice" : "needs.computer");
}
