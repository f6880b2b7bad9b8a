// Life at the table: passing, joining, leaving, adjusting, renaming, ending early and playing on. And the switches.
/** @import { Played, Player, Step } from "../../engine/types.js" */
/** @import { LocalGame } from "../../storage/local-game.js" */
/** @import { Panel } from "./panels.js" */
import { all, make, one, set, stamp } from "../../dom.js";
import { dialog, openDialog, refuse } from "./dialog.js";
import { fact, Illegal, refusalIn } from "../../engine/facts.js";
import { spelling } from "../../engine/game.js";
import { outcome } from "../../engine/replay.js";
import { player, playing, total } from "../../engine/table.js";
import { cleanText, readPoints } from "../../notation/typed.js";
import { iconAdvice } from "../../home-screen.js";
import { endWithThisRound } from "../../keys/last-round.js";
import { obstacle } from "../scoring/needs-computer.js";
import { sounds } from "../scoreboard/sounds.js";
import { newId } from "../../storage/games.js";
import { correctionTo, putRight } from "../../keys/correction.js";
import { NO_TAPS } from "../../keys/playing.js";
import { speech } from "../scoreboard/speech.js";
import { post } from "../../sync/server.js";
import { figure, say, words } from "../../words/formats.js";

/** @type {(form: HTMLFormElement) => (name: string) => string} */
const fieldsOf = (form) => (name) => `${new FormData(form).get(name)}`;

/** @param {Panel} panel */
export function more(panel) {
  const { local, chancesNote } = panel;
  const { table } = local;
  const due = player(table).name;
  /** @type {(players: Player[]) => HTMLElement[]} */
  const options = (players) => players.map(({ name }) => new Option(name, name, false, name === due));
  const seats = table.players.slice(0, -1).map(({ name }) => new Option(words("more.after", { player: name }), name));
  const { page, part } = openDialog("more", {
    inPlay: !table.ending,
    notCalled: !(table.lastRound || local.state.call),
    pass: words("more.pass", { player: due }),
    returners: table.players.flatMap(({ name, left }) => (left ? wayBack(panel, name) : [])),
    after: [new Option(words("more.last_seat"), ""), ...seats],
    leaver: options(playing(table)),
    adjusted: options(playing(table)),
    renamed: options(table.players),
    chancesNote,
    iconAdvice: iconAdvice(),
    noVoice: !speech.voice,
  });
  set(part("coach"), { "aria-checked": local.state.coach });
  one("[data-sounds]", HTMLInputElement, page).checked = sounds.on;
  set(part("speech"), { checked: speech.on, disabled: !speech.voice });
  part("speech").addEventListener("change", () => speech.toggle());
  page.querySelector("[data-do=adjust]")?.addEventListener("input", () => set(part("mistyped"), { hidden: true }));

  page.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const button = event.submitter?.getAttribute("value") ?? "";
    if (form.dataset.do === "coach") switchCoach(panel, form);
    else attempt(panel, form, () => act(local, form, button, due));
  });
}

/** @type {(panel: Panel, name: string) => HTMLElement} */
function wayBack(panel, name) {
  const back = make("button", { type: "button" }, words("more.comes_back", { player: name }));
  back.onclick = () => attempt(panel, back, () => between(panel.local, name, { kind: "joins", after: "" }));
  return back;
}

/**
 * After the end, the table may give any of its players one more turn.
 * @param {Panel} panel
 */
export function playOn(panel) {
  const { local } = panel;
  const { winners = [], tied = [] } = local.table.ending ?? {};
  const level = winners.length + tied.length > 1 ? [...winners, ...tied] : [];
  const { page, part } = openDialog("play on");
  for (const { name, total } of playing(local.table)) {
    const row = stamp("player to tick", { name, total: figure(total) });
    set(one("input", HTMLElement, row), { value: name, checked: level.includes(name) });
    part("players").append(row);
  }
  page.addEventListener("submit", (event) => {
    event.preventDefault();
    const players = all(":checked", HTMLInputElement, page).map(({ value }) => value);
    attempt(panel, part("players"), () => between(local, "", { kind: "play on", players }));
  });
}

/**
 * Make a change and close the panel, or show why not. A change that answers false has more to ask.
 * @type {(panel: Panel, place: Element, change: () => unknown) => void}
 */
function attempt({ local, changed }, place, change) {
  try {
    local.refresh();
    if (local.needsAChoice) return refuse(place, words("needs.choice"));
    if (change() === false) return;
  } catch (error) {
    return refuse(place, say(refusalIn(error)));
  }
  dialog.close();
  changed();
}

/**
 * The dice in the slots stay if the turn is still the same player's. Undo brings them back either way.
 * @type {(local: LocalGame, name: string, step: Step) => void}
 */
function between(local, name, step) {
  const due = player(local.table).name;
  local.enter({ player: name, steps: [step] }, local.state.draft.taps);
  if (step.kind === "pass" || local.table.ending || player(local.table).name !== due) {
    Object.assign(local.state, { draft: NO_TAPS, hold: null });
  }
}

/**
 * `due` is whose turn it was when the panel opened, since another phone may have moved the game on behind it.
 * @type {(local: LocalGame, form: HTMLFormElement, button: string, due: string) => unknown}
 */
function act(local, form, button, due) {
  const field = fieldsOf(form);
  switch (form.dataset.do) {
    case "pass":
      if (local.state.keysOff) throw new Illegal(fact("keys.off"));
      return between(local, due, { kind: "pass" });
    case "join": {
      const name = spelling(local.game, cleanText(field("newcomer"), "name"));
      return between(local, name, { kind: "joins", after: field("after") });
    }
    case "leave":
      return between(local, field("leaver"), { kind: "leaves" });
    case "adjust":
      return adjust(local, form, button);
    case "rename": {
      const name = cleanText(field("name"), "name");
      return local.add({ id: newId(), kind: "rename", old: field("renamed"), new: name }, local.state.draft.taps);
    }
  }
  return button === "end" ? between(local, "", { kind: "end" }) : endWithThisRound(local);
}

/** @type {(local: LocalGame, form: HTMLFormElement, button: string) => unknown} */
function adjust(local, form, button) {
  const field = fieldsOf(form);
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
  const offer = one("[data-part=mistyped]", HTMLElement, form);
  one("p", HTMLElement, offer).replaceChildren(words("more.mistyped", { player: name, points: banked }));
  const correction = words(meant > 0 ? "more.correct_to" : "more.correct_to_pass", { points: meant });
  one("button", HTMLElement, offer).replaceChildren(correction);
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
async function switchCoach({ local, changed }, form) {
  const on = !local.state.coach;
  const trouble = await obstacle(local);
  const wanted = new URLSearchParams({ coach: on ? "on" : "off" });
  const answer = trouble ? null : await post(`${local.state.sync.link}/coach`, wanted);
  if (answer?.status !== 200) return refuse(form, trouble || words("needs.computer"));
  local.state.coach = on;
  dialog.close();
  changed();
}
