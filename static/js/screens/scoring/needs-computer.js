// Links to the pages that only the computer can make. They are on show only while it is in reach.
/** @import { LocalGame } from "../../storage/local-game.js" */

import { sync } from "../../sync/exchange.js";
import { server } from "../../sync/server.js";
import { words } from "../../words/formats.js";

/** @type {(local: LocalGame) => string} */
export const linkOf = ({ state }) => state.sync.link ?? `game/${state.id}`;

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
