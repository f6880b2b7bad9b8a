// When this phone and the server cannot both be right, nothing is dropped until the scorekeeper says which.
/** @import { Game } from "../../engine/types.js" */
/** @import { Sync } from "../../sync/state.js" */
/** @import { Panel } from "./panels.js" */
import { make } from "../../dom.js";
import { refusalIn } from "../../engine/facts.js";
import { tableOf } from "../../engine/game.js";
import { NO_TAPS } from "../../keys/playing.js";
import { LocalGame } from "../../storage/local-game.js";
import { differences, forkOf, questionWords } from "../../sync/differences.js";
import { playsATurn } from "../../sync/merge.js";
import { linked } from "../../sync/state.js";
import { dialog, openDialog } from "./dialog.js";
import { exportFile } from "./reading.js";
import { figure, say, words } from "../../words/formats.js";

/** @type {(game: Game) => LocalGame} */
const keepAsItsOwn = (game) => LocalGame.create(game.setup, [...game.entries]);

/** @type {(game: Game) => string} */
function totalsOf(game) {
  const { players } = tableOf(game);
  return players.map(({ name, total }) => `${name} ${figure(total)}`).join(" · ");
}

/**
 * A receipt is no part of it: that changes with a rematch, or when the computer restarts.
 * @type {(sync: Sync) => string}
 */
const asAQuestion = (sync) => JSON.stringify({ ...sync, receipt: undefined });

/** @param {Panel} panel */
export function choose({ local, value, changed, redraw }) {
  const question = local.state.sync;
  const { known, kind } = question;
  if (!local.needsAChoice) return dialog.close();
  const shared = local.log.slice(0, known);
  const twoPhones = kind === "moved";
  const theirs = twoPhones ? question.theirs : [];
  const fork = forkOf(local, theirs);
  const told = differences(fork);
  const again = value === "again" ? `${words("question.again")} ` : "";
  const { page, part } = openDialog("choose", {
    why: again + (twoPhones ? words("question.two_phones") : questionWords(local)),
    phone: told.phone.map((line) => make("li", {}, line)),
    server: told.server.map((line) => make("li", {}, line)),
    phoneTotals: totalsOf(fork.phone),
    serverTotals: totalsOf(fork.server),
    twoPhones,
    onePhone: !twoPhones,
    reopened: kind === "reopened",
    shut: kind === "shut",
    open: kind !== "shut",
  });
  if (!twoPhones) part("export").addEventListener("click", () => exportFile(local.game));

  /** @type {(choice: string, keepTheOther: boolean) => void} */
  function settle(choice, keepTheOther) {
    if (choice === "phone") {
      const { added, game } = fork.overruled();
      if (keepTheOther) keepAsItsOwn(fork.server);
      local.replaceLog([...shared, ...theirs, ...added], game);
    } else if (choice !== "send") {
      const own = choice === "own" || keepTheOther ? keepAsItsOwn(fork.phone) : null;
      if (own && choice === "own") Object.assign(own.state, { draft: local.state.draft, pad: local.state.pad });
      local.replaceLog([...shared, ...theirs], fork.server);
      local.state.draft = NO_TAPS;
      if (theirs.some(playsATurn)) local.state.keysOff = { notCounted: "" };
      if (choice === "own" || choice === "forget") location.hash = own ? `game/${own.state.id}` : "";
      own?.save();
    }
    local.state.hold = null;
    if (question.link !== null) local.state.sync = linked({ ...question, known: known + theirs.length });
  }

  page.addEventListener("submit", (event) => {
    event.preventDefault();
    const choice = event.submitter?.getAttribute("value") ?? "";
    if (["drop", "forget"].includes(choice) && !confirm(words("question.sure"))) return;
    local.refresh();
    // The other phone has gone on meanwhile, so this is no longer the choice that there is.
    if (asAQuestion(local.state.sync) !== asAQuestion(question)) return redraw("again");
    try {
      settle(choice, Boolean(page.querySelector("[name=keep]:checked")));
    } catch (error) {
      return part("why").replaceChildren(say(refusalIn(error)));
    }
    dialog.close();
    if (kind === "shut") local.forget();
    else changed();
  });
}
