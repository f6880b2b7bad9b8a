// The watching screen. It only ever reads.
import { HOT_DICE, showBoard, showNews } from "./board.js";
import { $, figure, make, say } from "./dom.js";
import { ask, everySecond } from "./network.js";
import { play, ring, setting, unlock } from "./sounds.js";

const facts = JSON.parse($("facts").textContent);
const ME = `me:${facts.url}`;
let etag = "";
let shown = {};

function pictured([dice, kept]) {
  const rest = [...kept];
  const pictures = dice.map((face) => {
    const left = kept.length && (!rest.includes(face) || !rest.splice(rest.indexOf(face), 1));
    return make("i", { className: `die d${face}${left ? " left" : ""}` });
  });
  const ariaLabel = dice.join(" ") + (kept.length ? `, keeping ${kept.join(" ")}` : "");
  return make("span", { className: "dice", role: "img", ariaLabel }, ...pictures);
}

function announce(view) {
  if (view.hot && !shown.hot) play("hot");
  if (view.position === shown.position && view.status === shown.status) return;
  play(view.news?.kind);
  const newTurn = view.seat !== shown.seat || view.news;
  if (newTurn && view.status !== "over" && $("me").value === `${view.seat}`) {
    ring("chime");
    navigator.vibrate?.([150, 80, 150]);
  }
}

function show(view) {
  if (view.head !== shown.head) {
    showBoard(view);
    const names = view.players.map((player, seat) => new Option(player.name, seat));
    if (
      names.map((each) => each.text).join() !==
      [...$("me").options]
        .slice(1)
        .map((each) => each.text)
        .join()
    ) {
      $("me").replaceChildren(new Option("Nobody", ""), ...names);
      $("me").value = setting(ME);
    }
    $("sheet").innerHTML = view.sheet;
    const rounds = $("sheet").firstElementChild;
    rounds.scrollTop = rounds.scrollHeight;
  }
  const over = view.status === "over";
  say("running", over ? "" : figure(view.running));
  $("rolls").replaceChildren(...view.rolls.map(pictured));
  $("review").hidden = !over;
  showNews(view.hot ? HOT_DICE : view.rolls.length ? null : view.news);
  if (shown.head) announce(view);
  shown = view;
}

$("me").addEventListener("change", () => {
  setting(ME, $("me").value);
  unlock();
});
addEventListener("click", () => $("me").value && unlock());
$("fill").hidden = !document.fullscreenEnabled;
$("fill").addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});

show(facts.view);
everySecond(async () => {
  const answer = await ask(`${facts.url}/state`, { headers: etag ? { "If-None-Match": etag } : {} });
  const lost = "No connection to Scorekeeper. These scores may be out of date.";
  say("trouble", answer.status === 200 || answer.status === 304 ? "" : (answer.body.message ?? lost));
  if (answer.status !== 200) return;
  etag = answer.etag;
  show(answer.body);
});
