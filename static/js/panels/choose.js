// When this phone and the server cannot both be right, nothing is dropped until the scorekeeper says which.
/** @import { Game } from "../engine/types.js" */
/** @import { Panel } from "./panels.js" */
import { make, one } from "../dom.js";
import { refusalIn } from "../engine/facts.js";
import { tableOf } from "../engine/game.js";
import { differences } from "../scoring/differences.js";
import { LocalGame, NO_TAPS } from "../scoring/local-game.js";
import { Fork, playsATurn } from "../scoring/merge.js";
import { figure, say, words } from "../words/formats.js";

/** @type {(game: Game) => LocalGame} */
const keepAsItsOwn = (game) => LocalGame.create(game.setup, [...game.entries]);

/** @param {Panel} panel */
export function choose(panel) {
  const { local, page, part, close, changed } = panel;
  const { question, known } = local.state;
  if (!question) return close();
  const shared = local.log.slice(0, known);
  const theirs = question.kind === "moved" ? question.theirs : [];
  const fork = new Fork(local.game.setup, shared, theirs, local.unsent);
  const twoPhones = question.kind === "moved";
  if (panel.value === "again") part("why").append(`${words("question.again")} `);
  part("why").append(words(twoPhones ? "question.two_phones" : `question.${question.kind}`, question));
  const told = differences(fork);
  for (const side of /** @type {const} */ (["phone", "server"])) {
    const totals = tableOf(fork[side]).players.map(({ name, total }) => `${name} ${figure(total)}`);
    one("ul", HTMLElement, part(side)).append(...told[side].map((line) => make("li", {}, line)));
    one("p", HTMLElement, part(side)).append(totals.join(" · "));
    one("button", HTMLElement, part(side)).hidden = !twoPhones;
    part(side).hidden = side === "server" && !twoPhones;
  }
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
      local.replaceLog([...shared, ...theirs, ...added], known + theirs.length, game);
    } else if (choice !== "send") {
      const own = choice === "own" || keepTheOther ? keepAsItsOwn(fork.phone) : null;
      if (own && choice === "own") Object.assign(own.state, { draft: local.state.draft, pad: local.state.pad });
      local.replaceLog([...shared, ...theirs], known + theirs.length, fork.server);
      local.state.draft = NO_TAPS;
      if (theirs.some(playsATurn)) local.state.keysOff = { notCounted: "" };
      if (choice === "own" || choice === "forget") location.hash = own ? `game/${own.state.id}` : "";
      own?.save();
    }
    Object.assign(local.state, { question: null, hold: null });
  }

  page.addEventListener("submit", (event) => {
    event.preventDefault();
    local.refresh();
    // The other phone has gone on meanwhile, so this is no longer the choice that there is.
    if (JSON.stringify(local.state.question) !== JSON.stringify(question)) return panel.redraw("again");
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
