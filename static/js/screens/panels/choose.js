// When this phone and the server cannot both be right, nothing is dropped until the scorekeeper says which.
/** @import { Game } from "../../engine/types.js" */
/** @import { Panel } from "./panels.js" */
import { make, one } from "../../dom.js";
import { refusalIn } from "../../engine/facts.js";
import { tableOf } from "../../engine/game.js";
import { NO_TAPS } from "../../keys/playing.js";
import { LocalGame } from "../../storage/local-game.js";
import { differences, forkOf, questionWords } from "../../sync/differences.js";
import { playsATurn } from "../../sync/merge.js";
import { linked } from "../../sync/state.js";
import { exportFile } from "./reading.js";
import { figure, say, words } from "../../words/formats.js";

/** @type {(game: Game) => LocalGame} */
const keepAsItsOwn = (game) => LocalGame.create(game.setup, [...game.entries]);

/** @param {Panel} panel */
export function choose(panel) {
  const { local, page, part, close, changed } = panel;
  const question = local.state.sync;
  const { known } = question;
  if (!local.needsAChoice) return close();
  const shared = local.log.slice(0, known);
  const theirs = question.kind === "moved" ? question.theirs : [];
  const fork = forkOf(local, theirs);
  const twoPhones = question.kind === "moved";
  if (panel.value === "again") part("why").append(`${words("question.again")} `);
  part("why").append(twoPhones ? words("question.two_phones") : questionWords(local));
  const told = differences(fork);
  for (const side of /** @type {const} */ (["phone", "server"])) {
    const totals = tableOf(fork[side]).players.map(({ name, total }) => `${name} ${figure(total)}`);
    one("ul", HTMLElement, part(side)).append(...told[side].map((line) => make("li", {}, line)));
    one("p", HTMLElement, part(side)).append(totals.join(" · "));
    one("button", HTMLElement, part(side)).hidden = !twoPhones;
    part(side).hidden = side === "server" && !twoPhones;
  }
  part("export").addEventListener("click", () => exportFile(local.game));
  part("keep-other").hidden = !twoPhones;
  part("ways").hidden = twoPhones;
  part("send").hidden = question.kind !== "reopened";
  part("drop").hidden = question.kind === "shut";
  part("forget").hidden = question.kind !== "shut";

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
    local.refresh();
    // The other phone has gone on meanwhile, so this is no longer the choice that there is.
    if (JSON.stringify(local.state.sync) !== JSON.stringify(question)) return panel.redraw("again");
    try {
      settle(event.submitter?.getAttribute("value") ?? "", one("[name=keep]", HTMLInputElement, page).checked);
    } catch (error) {
      return part("why").replaceChildren(say(refusalIn(error)));
    }
    close();
    if (question.kind === "shut") local.forget();
    else changed();
  });
}
