// The scoring screen: taps go in, the outbox sends, and the turn is drawn again.
import { $, ask, everySecond, make, showBoard } from "./board.js";
import { Outbox } from "./outbox.js";
import "./page.js";
import { paint, showKeep } from "./paint.js";
import { closePanel, openPanel, panelOpen, showPanel } from "./panels.js";
import { tap, turnEnding } from "./taps.js";
import { readTurn } from "./turn.js";

const DOUBLE_TAP_MS = 400;
const facts = JSON.parse($("facts").textContent);
const outbox = new Outbox(facts, heard);
const read = () => readTurn(outbox.view, outbox.saved, facts.keeps);
let notice = "";
let lastEnding = -DOUBLE_TAP_MS;
let board;
let onTable = { about: "" };
let soon;
let sounded = null;

function draw() {
  const { view } = outbox;
  const turn = read();
  if (board !== view) {
    board = view;
    showBoard(view);
    document.body.classList.toggle("coached", view.coach);
  }
  const about = turn.waiting || turn.over ? "" : `${outbox.saved.head} ${turn.slots} ${turn.keep?.dice} ${view.coach}`;
  if (about !== onTable.about) onTable = { about };
  paint(turn, outbox, notice, onTable.advice);
  clearTimeout(soon);
  soon = setTimeout(tellTheTable, view.coach ? 60 : 300, turn);
}

/** Once for each event, and not for the one that the page opened on. */
function sound(turn, view) {
  const name = turn.hot ? "hot" : !turn.waiting && !outbox.saved.outbox.length && view.news?.kind;
  const event = name && (turn.hot ? `${view.seat} ${turn.running}` : view.position);
  if (event && sounded !== null && event !== sounded && document.documentElement.dataset.sounds) {
    import("./sounds.js").then((sounds) => sounds.play(name));
  }
  sounded = event || sounded || "";
}

/** Off the path of a tap: sounds, the dice for those watching, and the coach. */
async function tellTheTable(turn) {
  const { view, saved } = outbox;
  const now = onTable;
  sound(turn, view);
  if (!now.about || now.told || saved.outbox.length) return;
  now.told = true;
  const dice = Object.entries({ after: view.head, slots: turn.slots.join(""), keep: turn.keep?.dice ?? "" });
  if (turn.slots.length || saved.shown) outbox.post("dice", dice);
  saved.shown = turn.slots.length > 0;
  if (!view.coach || turn.dead || turn.farkle || turn.typed || !(turn.keep || turn.at.kept || turn.offer)) return;
  const { status, body } = await ask(`${facts.url}/coach?${new URLSearchParams(dice)}`);
  if (status === 200) now.advice = body;
  else if (body.retry) now.told = false;
  else if (status === 503) now.advice = { call: "No advice", reason: body.message };
  else return;
  if (now === onTable) draw();
}

/** Replay the taps made while the next turn's facts were on their way. */
function catchUp() {
  const { saved } = outbox;
  while (saved.raw.length && !read().waiting) {
    const key = saved.raw.shift();
    const refused = tap(key, read(), outbox.view, saved);
    if (refused && turnEnding(key)) {
      // The taps behind it were meant for the next player.
      const rest = saved.raw.splice(0).map((each) => each.split(" ").at(-1));
      saved.alert = `That ${key} did not count: ${refused.replace(/\.$/, "")}.`;
      if (rest.length) saved.alert += ` Not counted either: ${rest.join(" ")}.`;
    }
  }
  outbox.save();
}

function heard() {
  if (outbox.view.rules !== facts.view.rules) return location.reload();
  if (outbox.elsewhere && !outbox.saved.alert && board) notice = "Entered on another phone.";
  outbox.elsewhere = false;
  catchUp();
  draw();
}

function press(key, time) {
  if (panelOpen()) closePanel();
  outbox.load();
  const { saved } = outbox;
  const turn = read();
  const twice = turnEnding(key) && time - lastEnding < DOUBLE_TAP_MS;
  const entries = saved.outbox.length + saved.raw.length;
  notice = "";
  if (twice) notice = "That second tap was ignored, as a double tap.";
  else if (key === "dismiss") saved.alert = "";
  else if (key === "undo" && saved.raw.length && saved.raw.at(-1) !== "undo") saved.raw.pop();
  else if (!turn.waiting || (key === "undo" && turn.at && !saved.raw.length)) notice = tap(key, turn, outbox.view, saved) ?? "";
  else if (!outbox.trouble) saved.raw.push(key);
  const ended = turnEnding(key) && saved.outbox.length + saved.raw.length > entries;
  if (!twice) lastEnding = ended ? time : -DOUBLE_TAP_MS;
  outbox.save();
  draw();
  outbox.send();
}

function allKeeps() {
  const turn = read();
  const buttons = turn.keeps.map((keep) => {
    const button = make("button", {}, make("b"), " ", make("span"));
    showKeep(button, keep, turn, onTable.advice?.best);
    return button;
  });
  showPanel("All keeps", make("div", { className: "keeps" }, ...buttons));
}

/** A panel's forms follow the latest entry, so it waits for those on their way. */
async function panel(url) {
  for (let waited = 0; outbox.saved.outbox.length && !outbox.trouble && waited < 60; waited++) {
    await new Promise((done) => setTimeout(done, 50));
  }
  await openPanel(url);
}

addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  if (button.dataset.key) press(button.dataset.key, event.timeStamp);
  else if (button.dataset.panel) panel(button.dataset.panel);
  else if (button.id === "all-keeps") allKeeps();
});

// A tapped button takes no focus, so that Enter and Space go on meaning Bank and Roll.
document.querySelector("main").addEventListener("mousedown", (event) => event.preventDefault());

// Like a keyboard's, these keys answer as the finger lands. That is sooner, and two thumbs at speed overlap, which a
// browser turns into no click at all. Where the page scrolls, a touch may be a drag, so they wait for the click.
document.querySelector(".pads").addEventListener("touchstart", (event) => {
  if (!event.cancelable || document.documentElement.scrollHeight > innerHeight + 1) return;
  event.preventDefault();
  for (const { target } of event.changedTouches) {
    const key = target.closest("button:enabled");
    if (key) press(key.dataset.key, event.timeStamp);
  }
});

addEventListener("keydown", (event) => {
  if (panelOpen() || event.ctrlKey || event.metaKey || event.altKey) return;
  const named = { Enter: "bank", " ": "roll", f: "farkle", F: "farkle", Backspace: "undo" }[event.key];
  const key = /^\d$/.test(event.key) ? `digit ${event.key}` : named;
  if (!key || ((key === "bank" || key === "roll") && event.target.closest("a, button"))) return;
  event.preventDefault();
  if (event.repeat && key !== "undo") return;
  if (event.target !== document.body) event.target.blur();
  press(key, event.timeStamp);
});

addEventListener("storage", () => {
  outbox.load();
  draw();
});

try {
  if (localStorage.getItem("sounds")) import("./sounds.js");
} catch {
  // Sounds stay off.
}
heard();
outbox.send();
everySecond(() => outbox.poll());
