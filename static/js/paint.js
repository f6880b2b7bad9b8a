// Draw the turn in play. Every element is already on the page, so a tap only changes a few words and classes.
import { HOT_DICE, showNews } from "./board.js";
import { $, figure, say, set } from "./dom.js";
import { undoing } from "./taps.js";
import { spaced } from "./turn.js";

const slotKeys = [...$("slots").children];
const keepKeys = [...$("keeps").children].slice(0, -1);
const padKeys = [...document.querySelectorAll(".pads button")];

function action(id, enabled, label, small = "") {
  const button = $(id);
  set(button, { disabled: !enabled });
  set(button.firstChild, { textContent: label });
  set(button.lastChild, { textContent: small });
}

export function showKeep(button, keep, turn, best) {
  const outcome = keep.past ? "overshoots" : keep.left ? `${keep.left} left` : "hot dice";
  const detail = `${figure(keep.points)}, ${outcome}`;
  set(button, {
    className: keep.dice === best ? "best" : "",
    "data-key": `keep ${keep.dice}`,
    "aria-pressed": keep === turn.keep,
    "aria-label": `Keep ${spaced(keep.dice)} ${detail}${keep.dice === best ? ", the coach’s choice" : ""}`,
  });
  set(button.firstChild, { textContent: spaced(keep.dice) });
  set(button.lastChild, { textContent: detail });
}

/** All of them if they fit; otherwise the best for each number of dice left, and a way to the rest. */
function shortlist({ keeps, keep }, best) {
  if (keeps.length <= keepKeys.length) return keeps;
  const leaders = keeps.filter((each) => keeps.find((other) => other.left === each.left) === each);
  const coached = keeps.filter((each) => each.dice === best);
  const wanted = [...new Set([keep, ...coached, ...leaders, ...keeps])].slice(0, keepKeys.length - 1);
  return keeps.filter((each) => wanted.includes(each));
}

function paintKeeps(turn, best) {
  const shown = shortlist(turn, best);
  keepKeys.forEach((button, index) => {
    set(button, { hidden: !shown[index] });
    if (shown[index]) showKeep(button, shown[index], turn, best);
  });
  set($("all-keeps"), { hidden: shown.length === turn.keeps.length });
}

function paintSlots({ slots, keep, full, at, over }) {
  let kept = full && keep ? keep.dice : slots.join("");
  slotKeys.forEach((button, index) => {
    const face = slots[index];
    const left = face && !kept.includes(face);
    kept = kept.replace(face, "");
    const label = face ? `Take back the ${face} in slot ${index + 1}` : `Empty slot ${index + 1}`;
    set(button, { className: index < at.dice && !over ? "" : "away", disabled: !face, "aria-label": label });
    set(button.firstChild, { className: face ? `die d${face}${left ? " left" : ""}` : "" });
  });
}

function words(turn, view) {
  const { keep } = turn;
  if (turn.dead) return `${turn.dead}. Tap in the rest of the roll, or Undo.`;
  if (turn.past) {
    const what = turn.overshoots ? "This would end the turn with nothing." : "Banking would pass the target.";
    return `Overshoots: exactly ${figure(view.land)} wins. ${what}`;
  }
  if (!keep) return "";
  const said = `${keep.words}${turn.full ? "" : ", from one roll"}: ${figure(keep.points)}.`;
  const next = turn.refusal || (keep.left ? `${keep.left} left to roll` : "");
  return `${keep.left ? "" : "Hot dice! "}${said}${next && !view.coach ? ` ${next}.` : ""}`;
}

function news(turn, view, saved) {
  if (saved.alert) return { kind: "alert", text: saved.alert };
  if (turn.farkle) return { kind: "farkle", title: "Nothing scores", text: "Tap Farkle, or take back a wrong die." };
  if (turn.hot) return HOT_DICE;
  if (turn.slots.length || turn.typed) return null;
  if (turn.at.begun) return { text: turn.pad ? "" : `Tap in the next roll of ${turn.at.dice}, or the dice kept.` };
  const how = "Tap in the whole roll, or only the dice kept. For a total alone, tap 123.";
  return (!saved.outbox.length && view.news) || { text: turn.pad ? "" : how };
}

function paintPad(pad, enabled) {
  set($("pad"), { "aria-pressed": pad });
  for (const id of ["slots", "faces"]) set($(id), { hidden: pad });
  for (const id of ["typed", "digits"]) set($(id), { hidden: !pad });
  for (const key of padKeys) set(key, { disabled: !enabled });
}

function paintStage({ line, warn = false, coach = "", card = null, keeps = false }) {
  set($("line"), { textContent: line, className: warn ? "warn" : "" });
  say("coach", coach);
  set($("keeps"), { hidden: !keeps });
  set($("card"), { hidden: keeps });
  set($("card").parentNode, { className: line || coach ? "stage" : "stage told" });
  showNews(card);
}

/** Until the next turn's facts arrive, taps are only saved. With no network, they wait. */
function paintWaiting(turn, saved, offline, notice) {
  const taps = saved.raw.map((key) => key.split(" ").at(-1)).join(" ");
  const text = offline ? "The keys wait until Scorekeeper can be reached, to know what comes next." : "Saving…";
  paintStage({ line: notice, warn: true, card: { text: taps ? `${text} Then: ${taps}` : text } });
  paintSlots({ slots: [], at: { dice: 0 } });
  paintPad(saved.pad, !offline);
  say("typed", "");
  for (const id of ["offer", "dismiss", "finished"]) set($(id), { hidden: true });
  action("farkle", !offline, "Farkle");
  action("undo", !offline || Boolean(turn.at || taps), "Undo", taps ? "last tap" : turn.at?.undo.words);
  action("roll", !offline, "Roll");
  action("bank", !offline, "Bank");
}

export function paint(turn, { view, saved, trouble }, notice, advice) {
  const unsent = saved.outbox.length || saved.draft.slots.length || saved.draft.digits.length;
  say("trouble", trouble && (unsent ? `This turn is not saved yet. ${trouble}` : trouble));
  if (turn.waiting) return paintWaiting(turn, saved, Boolean(trouble), notice);
  const { keep, over } = turn;
  const keeps = turn.full && !turn.farkle && !(turn.hot && turn.keeps.length === 1);
  paintStage({
    line: notice || words(turn, view),
    warn: Boolean(notice || turn.past),
    coach: advice?.call ? `Coach: ${advice.call}. ${advice.reason}` : "",
    card: keeps ? null : news(turn, view, saved),
    keeps,
  });
  if (keeps) paintKeeps(turn, advice?.best);
  set($("keeps"), { "data-hot": turn.hot });
  say("running", over ? "" : figure(turn.running));
  paintSlots(turn);
  paintPad(turn.pad, !over);
  set($("typed"), {
    className: over ? "away" : "",
    textContent: saved.draft.digits.join("") || "Type the turn’s total",
  });
  set($("offer"), { hidden: !turn.offer, textContent: turn.offer?.words ?? "" });
  set($("dismiss"), { hidden: !saved.alert });
  set($("finished"), { hidden: !over || Boolean(saved.alert) });
  const undo = undoing(turn, saved).words;
  const why = turn.refusal === true ? "" : turn.refusal || (turn.past ? "overshoots" : "");
  action("farkle", !over, "Farkle");
  action("undo", Boolean(undo), "Undo", undo);
  const dice = keep ? ` ${keep.left || view.dice}` : "";
  action(
    "roll",
    Boolean(keep) && !turn.overshoots,
    `Roll${dice}`,
    turn.dead ? "dead die" : keep && turn.hot ? "hot dice" : "",
  );
  action("bank", !turn.refusal && !over, turn.running && !over ? `Bank ${figure(turn.running)}` : "Bank", why);
}
