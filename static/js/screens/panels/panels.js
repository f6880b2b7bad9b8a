// The scoring screen's panels, by the name of their <template>. Those that a watcher has too are in reading.js.
/** @import { Playing } from "../../keys/playing.js" */
/** @import { LocalGame } from "../../storage/local-game.js" */
import "../../copy.js";
import { stamp } from "../../dom.js";
import { ask } from "../../sync/server.js";
import { words } from "../../words/formats.js";
import { linkOf, obstacle } from "../scoring/needs-computer.js";
import { paintKeep } from "../scoring/paint.js";
import { choose } from "./choose.js";
import { openDialog } from "./dialog.js";
import { more, playOn } from "./more.js";
import { showReading } from "./reading.js";
import { reopen } from "./reopen.js";

/**
 * @typedef {object} Asked
 * @property {LocalGame} local
 * @property {Playing} keys What the keys are at work on: the game, or a turn that is being corrected.
 * @property {() => void} changed To be called once the game has been changed.
 * @property {string} value That of the button that was tapped.
 * @property {string} best The dice of the coach's keep.
 * @property {string} chancesNote
 */
/** @typedef {Asked & { redraw: (value: string) => void }} Panel */

/** @type {Record<string, (panel: Panel) => unknown>} */
const PANELS = { choose, keeps, more, "play on": playOn, reopen, share };

/** @type {(wanted: string, asked: Asked) => void} */
export function showPanel(wanted, asked) {
  const { local, value } = asked;
  if (showReading(wanted, local.game, linkOf(local), value) || !Object.hasOwn(PANELS, wanted)) return;
  // Nothing else may change the game while there is a choice to make about it.
  const name = local.needsAChoice && ["more", "play on", "reopen"].includes(wanted) ? "choose" : wanted;
  PANELS[name]({ ...asked, redraw: (value) => showPanel(wanted, { ...asked, value }) });
}

/** @param {Panel} panel */
function keeps({ keys, best }) {
  const { choices, choice } = keys.screen;
  openDialog("keeps", { keeps: choices.map((each) => paintKeep(stamp("keep"), each, each === choice, best)) });
}

/** @param {Panel} panel */
async function share({ local }) {
  const { page, part } = openDialog("share");
  const late = setTimeout(() => part("share").replaceChildren(words("needs.computer")), 2000);
  const trouble = await obstacle(local);
  const answer = trouble ? null : await ask(`${local.state.sync.link}/share?panel=1`);
  clearTimeout(late);
  if (answer?.status === 200) page.innerHTML = answer.body.text;
  else part("share").replaceChildren(trouble || words("needs.computer"));
}
