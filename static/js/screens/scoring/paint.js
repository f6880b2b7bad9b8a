// Draw the turn in play. Every element is already on the page, so a tap only changes a few words and classes.
/** @import { Fact, Game, Step } from "../../engine/types.js" */
/** @import { Playing } from "../../keys/playing.js" */
/** @import { News } from "../scoreboard/news.js" */
/** @import { Choice, Hold, Screen } from "../../keys/types.js" */
import { $, all, set, show } from "../../dom.js";
import { unit } from "../../engine/combinations.js";
import { keepTable } from "../../engine/keeps.js";
import { piggyback, player, roller, toLand } from "../../engine/table.js";
import { measureWords } from "../../fit.js";
import { questionWords } from "../../sync/differences.js";
import { capital, figure, say, TEMPLATES, words } from "../../words/formats.js";
import { keepName } from "../../words/turns.js";
import { dieClasses, drawDice, drawEarlierKeeps } from "../scoreboard/dice-row.js";
import { hasHotDice, headlined, latestNews, plain, roundWords, turnNote } from "../scoreboard/news.js";
import { wonBy } from "../../keys/taps.js";
import { isLastRound } from "../../keys/last-round.js";
import { undoWords } from "../../keys/undo.js";

/** More letters than this may take three lines under the player's name. */
const LONG_NOTE = 40;

/**
 * @typedef {object} Passing What is on the screen but no part of the game.
 * @property {string} notice Why the last key did nothing.
 * @property {string} best The dice of the coach's keep.
 * @property {string | null} [saves] While a turn is being corrected: what Save would put on the sheet, if anything yet.
 */

// News of more letters than this is set smaller, to fit above the keys.
const LONG_NEWS = 80;

const slotKeys = all("#slots button", HTMLButtonElement);
const keepKeys = all("#keeps [data-key]", HTMLButtonElement);
for (const label of all("#keypad b", HTMLElement)) measureWords(label);
/** @type {Game | undefined} */
let drawn;
/** @type {News | null} */
let news = null;

/** @type {(local: Playing, passing: Passing) => void} */
export function paint(local, { notice, best, saves }) {
  const { game, state, screen } = local;
  const { table, running } = screen;
  if (game !== drawn) paintGame(game, screen);
  const last = isLastRound(local);
  set($("top"), { "data-last": last });
  show("round", last && !table.lastRound ? words("round.last") : roundWords(table));
  const held = local.needsAChoice ? questionWords(local) : holdWords(state.hold);
  const over = Boolean(table.ending) && !held;
  set($("game"), { "data-pad": state.pad, "data-coach": state.coach });
  set($("turn-area"), { hidden: over });
  set($("end"), { hidden: !over });
  paintKeysOff(local, over, Boolean(notice));
  if (over) return;
  set($("running"), { textContent: figure(running), className: running ? "" : "nought" });
  set($("to-roll"), { hidden: Boolean(running || screen.slots || table.turn.begun || table.ending) });
  const note = notice || turnNote(screen);
  set($("note"), { textContent: note, className: notice ? "warn" : "" });
  set($("turn"), { className: note ? "turn noted" : "turn", "data-long": note.length > LONG_NOTE });
  paintHold(local, held, Boolean(notice));
  paintSlots(screen);
  paintStage(screen, state.pad === "points", best);
  paintKeys(local, screen);
  if (saves !== undefined) paintSave(saves, screen);
}

/** @type {(hold: Hold | null) => string} */
const holdWords = (hold) => (hold?.said ?? []).map((each) => (typeof each === "string" ? each : say(each))).join(" ");

/**
 * What only an entry can change.
 * @type {(game: Game, screen: Screen) => void}
 */
function paintGame(game, { table }) {
  const { rules, ending } = table;
  if (rules !== drawn?.start.rules) {
    const singles = ["5", "1"].map((die, index) => keepTable(rules).get(die)?.points || unit(rules) * (index + 1));
    for (const [index, key] of all("#quick button", HTMLButtonElement).entries()) {
      set(key, { "data-key": `add ${singles[index]}`, textContent: `+${figure(singles[index])}` });
    }
  }
  drawn = game;
  news = latestNews(game);
  show("who", ending ? words("round.over") : roller(player(table)));
  drawEarlierKeeps($("earlier"), game);
}

/** @type {(local: Playing, over: boolean, nudged: boolean) => void} */
function paintKeysOff({ state: { keysOff, night }, needsAChoice }, over, nudged) {
  set($("elsewhere"), { hidden: !keysOff || over || needsAChoice || Boolean(night.shut), "data-nudged": nudged });
  show("not-counted", keysOff?.notCounted ? words("hold.not_counted", { taps: keysOff.notCounted }) : "");
  set($("keypad"), { "aria-disabled": Boolean(keysOff || night.shut) });
}

/** @type {(local: Playing, text: string, nudged: boolean) => void} */
function paintHold({ state, needsAChoice }, text, nudged) {
  set($("hold"), { hidden: !text, className: nudged ? "hold nudged" : "hold" });
  show("hold-text", text);
  set($("keypad"), { "data-held": Boolean(text) });
  if (!text) return;
  const way = needsAChoice ? undefined : state.hold?.way;
  set($("hold-way"), { hidden: !way, textContent: way ? words(`hold.${way}`) : "", "data-key": way ?? "" });
  set($("hold-ok"), {
    hidden: needsAChoice,
    textContent: words(way === "end" ? "hold.has_begun" : way ? "hold.no" : "hold.ok"),
  });
  set($("hold-choose"), { hidden: !needsAChoice });
}

/** @param {Screen} screen */
function paintSlots({ slots, choice, full, table }) {
  const classes = dieClasses(slots, full && choice ? choice.keep.dice : slots);
  for (const [index, key] of slotKeys.entries()) {
    const label = words(slots[index] ? "slot.filled" : "slot.empty", { face: Number(slots[index]), slot: index + 1 });
    // The `disabled` property would have every slot restyled at each bank.
    const usable = { "aria-disabled": !slots[index], tabIndex: slots[index] ? 0 : -1 };
    set(key, { hidden: index >= table.turn.dice, "aria-label": label, ...usable });
    set(key.children[0], { className: classes[index] ?? "" });
  }
}

/** @type {(key: HTMLElement, choice: Choice, selected: boolean, best: string) => HTMLElement} */
export function paintKeep(key, { keep, left, past, wins }, selected, best) {
  const leads = words(wins ? "keep.wins" : past ? "keep.past" : left ? "keep.left" : "keep.hot", { left });
  const starred = keep.dice === best;
  set(key, {
    className: `${starred ? "best" : ""} ${wins || !(left || past) ? "gold" : ""}`,
    "data-key": `keep ${keep.dice}`,
    "aria-pressed": selected,
    "aria-label": words(starred ? "keep.label_best" : "keep.label", {
      dice: keep.dice,
      points: keep.points,
      dice_left: leads,
    }),
  });
  const [dice, points, after] = key.children;
  drawDice(dice, keep.dice);
  set(points, { textContent: keep.wins ? "" : figure(keep.points) });
  set(after, { textContent: leads });
  return key;
}

/**
 * All of them if they fit; otherwise the best for each number of dice left, and a way to the rest.
 * @type {(screen: Screen, best: string) => Choice[]}
 */
function shortlist({ choices, choice }, best) {
  if (choices.length <= keepKeys.length) return choices;
  const fitting = choices.filter((each) => !each.past);
  const leaders = fitting.filter((each) => fitting.find((other) => other.left === each.left) === each);
  const starred = choices.filter((each) => each.keep.dice === best);
  const wanted = [...new Set([choice, ...starred, ...leaders, ...fitting, ...choices])].slice(0, keepKeys.length - 1);
  return choices.filter((each) => wanted.includes(each));
}

/** @type {(screen: Screen, points: boolean, best: string) => void} */
function paintStage(screen, points, best) {
  const { table, choices, choice, slots, terms } = screen;
  const shown = points ? [] : shortlist(screen, best);
  set($("keeps"), { hidden: !shown.length });
  set($("card"), { hidden: shown.length > 0 });
  if (shown.length) {
    for (const [index, key] of keepKeys.entries()) {
      set(key, { hidden: !shown[index] });
      if (shown[index]) paintKeep(key, shown[index], shown[index] === choice, best);
    }
    set($("all-keeps"), { hidden: shown.length === choices.length });
    return;
  }
  const card = points ? pointsCard(screen) : diceCard(screen);
  const offer = !slots && !terms.length && piggyback(table);
  const overshoots = offer && offer.points >= (toLand(table) ?? Number.POSITIVE_INFINITY);
  set($("card"), { "data-kind": card.kind, "data-offer": Boolean(offer), "data-long": card.text.length > LONG_NEWS });
  show("headline", card.title);
  show("story", card.text);
  set($("offer"), { hidden: !offer, className: overshoots ? "risky" : "" });
  if (offer) show("offer", words(overshoots ? "offer.overshoots" : "offer.take", offer));
}

/** @type {(screen: Screen) => News} */
function diceCard(screen) {
  const { table, choice, misfit, full, terms } = screen;
  if (terms.length) return plain(words("card.typed", { running: screen.running }));
  if (full) return headlined("nothing");
  if (misfit) return plain(words("card.rest_of_roll"));
  if (hasHotDice(screen)) return headlined("hot");
  if (choice?.keep.wins) return plain(words("keys.wins"));
  if (choice)
    return plain(capital(words("card.keep", { combination: keepName(choice.keep), points: choice.keep.points })));
  if (table.turn.begun) return plain(words("card.next_roll", { dice: table.turn.dice }));
  return news ?? plain(words("card.how_dice"));
}

/** @type {(screen: Screen) => News} */
function pointsCard({ table, terms, adding, running, slots }) {
  const { takenOver, begun } = table.turn;
  const text = takenOver ? words("card.taken_over", { points: takenOver }) : "";
  if (terms.length) return { kind: "sum", title: terms.map(figure).join(" + ") + (adding ? " +" : ""), text };
  if (running > takenOver) return plain(words("card.dice_make", { running }));
  if (slots) return plain(words("card.dice_waiting", { dice: slots }));
  return takenOver ? plain(text) : (!begun && news) || plain(words("card.how_points"));
}

/** @type {(id: string, ready: boolean, label: string, small?: string) => void} */
function paintAction(id, ready, label, small = "") {
  const key = $(id);
  set(key, { className: ready ? "ready" : "" });
  const [name, caption] = all("*", HTMLElement, key);
  if (name.textContent !== label) {
    name.textContent = label;
    measureWords(name);
  }
  set(caption, { textContent: small });
}

/**
 * Short enough for a key.
 * @param {Fact} refusal
 */
function briefly(refusal) {
  const key = `brief.${refusal.code}`;
  return key in TEMPLATES ? words(key, refusal.values) : say(refusal);
}

/**
 * A key that is not ready can still be tapped, and then says why.
 * @type {(local: Playing, screen: Screen) => void}
 */
function paintKeys(local, screen) {
  const { table, choice, misfit, refusal, running, banked, ends } = screen;
  for (const pad of ["dice", "points"]) set($(`pad-${pad}`), { "aria-pressed": local.state.pad === pad });
  const undone = undoWords(local);
  paintAction("undo", Boolean(undone), words("key.undo"), undone);
  set($("undo"), { "aria-disabled": !undone });

  const rolls = Boolean(choice) && !ends;
  const roll = words(rolls ? "key.roll_dice" : "key.roll", { dice: choice?.left || table.rules.dice });
  paintAction("roll", rolls, roll, misfit ? briefly(misfit) : rolls && hasHotDice(screen) ? words("keep.hot") : "");

  let leads = "";
  if (refusal) leads = briefly(refusal);
  else if (wonBy(banked, player(table).name)) leads = words("keep.wins");
  else if (running > (toLand(table) ?? running)) leads = words("keep.past");
  else if (banked?.ending) leads = words("brief.loses");
  const bank = words(running && !choice?.keep.wins ? "key.bank_points" : "key.bank", { running });
  paintAction("bank", !refusal, bank, leads);
}

/** @type {(saves: string | null, screen: Screen) => void} */
function paintSave(saves, { refusal }) {
  const why = saves === null && refusal ? briefly(refusal) : "";
  paintAction("bank", saves !== null, words(saves === null ? "key.save" : "key.save_as", { points: saves }), why);
  if (saves !== null) set($("undo"), { className: "ready", "aria-disabled": false });
}

/**
 * A turn that is being corrected has been ended by a key, so its dice give way to how it ended.
 * @type {(steps: Step[], onTheSheet: string) => void}
 */
export function paintEnded(steps, onTheSheet) {
  for (const id of ["keeps", "offer", "to-roll"]) set($(id), { hidden: true });
  set($("running"), { className: "nought" });
  set($("card"), { hidden: false, "data-kind": "plain", "data-offer": false });
  show("headline", `${capital(onTheSheet)}.`);
  show("story", words("preview.save_or_undo"));
  paintAction("undo", true, words("key.undo"), words(`undo.${steps[steps.length - 1].kind}`));
  paintAction("roll", false, words("key.roll"));
}
