// Life at the table: passing, joining, leaving, adjusting, renaming and ending early. And the switches.
/** @import { Played, Player, Step } from "../../engine/types.js" */
/** @import { LocalGame } from "../../storage/local-game.js" */
/** @import { Panel } from "./panels.js" */
import { make, one, set } from "../../dom.js";
import { refuse } from "./dialog.js";
import { fact, Illegal, refusalIn } from "../../engine/facts.js";
import { spelling } from "../../engine/game.js";
import { outcome } from "../../engine/replay.js";
import { player, playing, total } from "../../engine/table.js";
import { cleanText, readPoints } from "../../notation/typed.js";
import { iconAdvice } from "../icon-advice.js";
import { endWithThisRound } from "../../keys/last-round.js";
import { obstacle } from "../scoring/needs-computer.js";
import { sounds } from "../scoreboard/sounds.js";
import { newId } from "../../storage/games.js";
import { correctionTo, putRight } from "../../keys/correction.js";
import { NO_TAPS } from "../../keys/playing.js";
import { speech } from "../scoreboard/speech.js";
import { post } from "../../sync/server.js";
import { say, words } from "../../words/formats.js";

/** @typedef {{ field: (name: string) => string, button: string }} Sent */

/** @param {Panel} panel */
export function more(panel) {
  const { local, page, part } = panel;
  const { table } = local;
  /** @type {(id: string, players: Player[]) => void} */
  const list = (id, players) =>
    one(`#${id}`, HTMLSelectElement, page).append(
      ...players.map(({ name }) => new Option(name, name, false, name === player(table).name)),
    );
  list("leaver", playing(table));
  list("adjusted", playing(table));
  list("renamed", table.players);
  const seats = table.players.slice(0, -1).map(({ name }) => new Option(words("more.after", { player: name }), name));
  one("#after", HTMLSelectElement, page).append(new Option(words("more.last_seat"), ""), ...seats);
  for (const { name } of table.players.filter((each) => each.left)) {
    const back = make("button", { type: "button" }, words("more.comes_back", { player: name }));
    back.addEventListener("click", () =>
      attempt(panel, back, () => between(local, name, { kind: "joins", after: "" })),
    );
    part("returners").append(back);
  }
  part("pass").children[0].append(words("more.pass", { player: player(table).name }));
  for (const name of ["pass", "join", "leave", "adjust", "end"]) part(name).hidden = Boolean(table.ending);
  part("end-of-round").hidden = Boolean(table.lastRound || local.state.call);
  set(part("coach").children[0], { "aria-checked": local.state.coach });
  part("chances-note").append(panel.chancesNote);
  part("add-icon").append(iconAdvice());
  one("[data-sounds]", HTMLInputElement, page).checked = sounds.on;
  set(part("speech"), { checked: speech.on, disabled: !speech.voice });
  part("no-voice").hidden = Boolean(speech.voice);
  part("speech").addEventListener("change", () => speech.toggle());

  part("adjust").addEventListener("input", () => set(part("mistyped"), { hidden: true }));

  const due = player(table).name;
  page.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const values = new FormData(form);
    const sent = {
      field: (/** @type {string} */ name) => `${values.get(name)}`,
      button: event.submitter?.getAttribute("value") ?? "",
    };
    if (form.dataset.do === "coach") switchCoach(panel, form);
    else attempt(panel, form, () => act(panel, form.dataset.do ?? "", sent, due));
  });
}

/**
 * Make a change and close the panel, or show why not. A change that answers false has more to ask.
 * @type {(panel: Panel, place: Element, change: () => unknown) => void}
 */
export function attempt({ local, changed, close }, place, change) {
  try {
    local.refresh();
    if (local.needsAChoice) return refuse(place, words("needs.choice"));
    if (change() === false) return;
  } catch (error) {
    refuse(place, say(refusalIn(error)));
    return;
  }
  close();
  changed();
}

/**
 * The dice in the slots stay if the turn is still the same player's. Undo brings them back either way.
 * @type {(local: LocalGame, name: string, step: Step) => void}
 */
export function between(local, name, step) {
  const due = player(local.table).name;
  local.enter({ player: name, steps: [step] }, local.state.draft.taps);
  if (step.kind === "pass" || local.table.ending || player(local.table).name !== due) {
    Object.assign(local.state, { draft: NO_TAPS, hold: null });
  }
}

/**
 * `due` is whose turn it was when the panel opened, since another phone may have moved the game on behind it.
 * @type {(panel: Panel, what: string, sent: Sent, due: string) => unknown}
 */
function act(panel, what, sent, due) {
  const { local } = panel;
  const { field, button } = sent;
  switch (what) {
    case "pass":
      return pass(local, due);
    case "join": {
      const name = spelling(local.game, cleanText(field("newcomer"), "name"));
      return between(local, name, { kind: "joins", after: field("after") });
    }
    case "leave":
      return between(local, field("leaver"), { kind: "leaves" });
    case "adjust":
      return adjust(panel, sent);
    case "rename": {
      const name = cleanText(field("name"), "name");
      return local.add({ id: newId(), kind: "rename", old: field("renamed"), new: name }, local.state.draft.taps);
    }
  }
  return button === "end" ? between(local, "", { kind: "end" }) : endWithThisRound(local);
}

/** @type {(local: LocalGame, name: string) => void} */
function pass(local, name) {
  if (local.state.keysOff) throw new Illegal(fact("keys.off"));
  between(local, name, { kind: "pass" });
}

/** @type {(panel: Panel, sent: Sent) => unknown} */
function adjust({ local, part }, { field, button }) {
  const name = field("adjusted");
  // A phone's number pad has no minus, so there is a choice for it; a typed minus counts too.
  const points = field("sign") === "-" ? -Math.abs(readPoints(field("points"))) : readPoints(field("points"));
  const bank = button === "anyway" ? undefined : bankThatStartedTheEnd(local, name, points);
  if (!bank) return between(local, name, { kind: "adjust", points, reason: cleanText(field("reason"), "reason") });
  const banked = outcome(bank)?.points ?? 0;
  const meant = banked + points;
  if (button === "correct") {
    /** @type {Step} */
    const step = meant > 0 ? { kind: "total", points: meant } : { kind: "pass" };
    return putRight(local, correctionTo(bank.number, [step]));
  }
  const offer = part("mistyped");
  one("p", HTMLElement, offer).replaceChildren(words("more.mistyped", { player: name, points: banked }));
  one("button", HTMLElement, offer).replaceChildren(
    words(meant > 0 ? "more.correct_to" : "more.correct_to_pass", { points: meant }),
  );
  offer.hidden = false;
  offer.scrollIntoView({ block: "nearest" });
  return false;
}

/**
 * If this adjustment takes a player back under the target that they reached: their latest bank that is large enough.
 * @type {(local: LocalGame, name: string, points: number) => Played | undefined}
 */
function bankThatStartedTheEnd({ game, table }, name, points) {
  const { target } = table.rules;
  const before = total(table, name);
  if (table.lastRound?.endsIn !== "last_round_played" || before < target || before + points >= target) return;
  const banks = game.played.filter((played) => played.line.player === name && outcome(played)?.kind === "bank");
  return banks.reverse().find((played) => (outcome(played)?.points ?? 0) >= -points);
}

/** @type {(panel: Panel, form: HTMLFormElement) => Promise<void>} */
async function switchCoach({ local, changed, close }, form) {
  const on = !local.state.coach;
  const trouble = await obstacle(local);
  const answer = trouble
    ? null
    : await post(`${local.state.sync.link}/coach`, new URLSearchParams({ coach: on ? "on" : "off" }));
  if (answer?.status !== 200) return refuse(form, trouble || words("needs.computer"));
  local.state.coach = on;
  close();
  changed();
}
