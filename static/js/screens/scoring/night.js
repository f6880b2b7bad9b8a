// What a hosted night adds to the scoring screen: the time to the bell, and a notice once the night has moved on.
/** @import { LocalGame } from "../../storage/local-game.js" */
import { $, set, show } from "../../dom.js";
import { countdown } from "../../keys/night.js";
import { dialog } from "../panels/dialog.js";

let nextSecond = 0;
let before = { bell: true, shut: false };

/** @type {(local: LocalGame, nudged: boolean) => void} */
export function paintNight(local, nudged) {
  const { notice = "", next, shut = false, bell = false } = local.state.night;
  const over = Boolean(local.table.ending);
  set($("night-notice"), { hidden: !notice, "data-nudged": nudged });
  show("night-words", notice);
  set($("night-unsent"), { hidden: !shut || !local.unsent.length });
  set($("night-next"), { hidden: !next || over, hash: `#${next}` });
  set($("game"), { "data-shut": shut });
  // A panel that changes the game may have been open as the news came.
  if (shut && !before.shut) dialog.close();
  if (bell && !before.bell && !over) navigator.vibrate?.([300, 100, 300]);
  before = { bell, shut };
  paintClock(local);
}

/** @param {LocalGame} local */
function paintClock(local) {
  const { bellAt, bell, shut } = local.state.night;
  const counting = bellAt && !bell && !shut && !local.table.ending;
  set($("night-clock"), { hidden: !counting });
  clearTimeout(nextSecond);
  if (!counting) return;
  const left = bellAt - Date.now();
  set($("time-left"), countdown(left));
  if (left > 0) nextSecond = setTimeout(paintClock, (left % 1000) + 1, local);
}
