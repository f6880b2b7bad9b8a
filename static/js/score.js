// The scoring screen: taps go in, the outbox sends, and the turn is drawn again.
import { showBoard } from "./board.js";
import { $, make } from "./dom.js";
import { everySecond } from "./network.js";
import { Extras } from "./extras.js";
import { Outbox } from "./outbox.js";
import "./pages/page.js";
import { paint, showKeep } from "./paint.js";
import { closePanel, openPanel, panelOpen, showPanel } from "./panels.js";
import { tap, turnEnding } from "./taps.js";
import { readTurn } from "./turn.js";

const DOUBLE_TAP_MS = 400;
const facts = JSON.parse($("facts").textContent);
const outbox = new Outbox(facts, heard);
const extras = new Extras(outbox, draw);
const read = () => readTurn(outbox.view, outbox.saved, facts.keeps);
let notice = "";
let lastEnding = -DOUBLE_TAP_MS;
let board;

function draw() {
  const { view } = outbox;
  const turn = read();
  if (board !== view) {
    board = view;
    showBoard(view);
    document.body.classList.toggle("coached", view.coach);
  }
  paint(turn, outbox, notice, extras.follow(turn));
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
  else if (!turn.waiting || (key === "undo" && turn.at && !saved.raw.length))
    notice = tap(key, turn, outbox.view, saved) ?? "";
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
    showKeep(button, keep, turn, extras.advice?.best);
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

heard();
outbox.send();
everySecond(() => outbox.poll());
