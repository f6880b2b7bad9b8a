// Say where a game is kept, whenever that is not both on this phone and on the computer.
/** @import { LocalGame } from "../../storage/local-game.js" */
import { $, set, show } from "../../dom.js";
import { isTurn } from "../../engine/replay.js";
import { hasRoom } from "../../storage/games.js";
import { server } from "../../sync/server.js";
import { words } from "../../words/formats.js";

/** Looked into once for each entry. */
let room = { after: "", enough: true };

/** @param {LocalGame} game */
export function showWhereItIsSaved(game) {
  const behind = !server.reachable || server.trouble || game.needsAChoice;
  const unsent = new Set(game.unsent);
  const lines = game.game.entries.filter((entry) => unsent.has(entry) && entry.kind === "play" && isTurn(entry));
  const turns = new Set(lines.map((entry) => "number" in entry && entry.number)).size;
  const key = turns ? "saved.turns" : unsent.size || !game.state.sync.link ? "saved.here" : "saved.no_connection";
  const { bell, shut, title = "" } = game.state.night;
  const called = bell ? words("night.bell") : game.state.call && !game.table.lastRound && words("round.called");
  const otherwise = (!game.table.ending && !shut && called) || title;
  show("unsent", server.exists && behind && (unsent.size || !server.reachable) ? words(key, { turns }) : otherwise);

  if (room.after !== game.state.id + game.head) room = { after: game.state.id + game.head, enough: hasRoom() };
  const full = game.unsaved ? (behind ? "nowhere" : "not_here") : behind && !room.enough && "little_room";
  const warning = full ? words(`saved.${full}`) : server.trouble;
  show("warning", warning);
  set($("warning-save"), { hidden: !(full && behind) });
  set($("warning").parentElement ?? $("warning"), { hidden: !warning });
}
