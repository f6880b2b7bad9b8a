import assert from "node:assert/strict";
import { test } from "node:test";
import { press } from "../../static/js/keys/keys.js";
import { followTheCall, isLastRound } from "../../static/js/keys/last-round.js";
import { countdown, nightAsTold, ringIfDue } from "../../static/js/keys/night.js";
import { LocalGame } from "../../static/js/storage/local-game.js";
import { SETUP } from "./table.js";

const totals = ({ table }) => table.players.map(({ total }) => total);
const HOST = { ring: { bell: true }, unring: { bell: false }, shut: { shut: true } };

/** Each step is a key or something that the host does, and the phone then looks to the bell as its screen does. */
function evening(steps, local = LocalGame.create({ ...SETUP, names: ["Ann", "Bo", "Cy"] }, [])) {
  for (const step of steps) {
    if (step in HOST) Object.assign(local.state.night, HOST[step]);
    else press(local, step);
    followTheCall(local);
  }
  return local;
}

test("a bell that is taken back leaves the turns and the dice that came after it, and no last round", () => {
  const local = evening(["face 1", "bank", "ring", "face 5", "bank", "face 1", "roll", "face 5", "unring"]);
  assert.deepEqual([totals(local), isLastRound(local)], [[100, 50, 0], false]);
  evening(["bank"], local);
  assert.deepEqual([totals(local), local.table.round, local.table.ending], [[100, 50, 150], 2, null]);
});

test("the table's own call is not the host's to take back", () => {
  assert.equal(isLastRound(evening(["face 1", "bank", "end", "ring", "unring"])), true);
});

test("the bell rung again is a last round, even one whose first turn has been undone", () => {
  const local = evening(["face 1", "bank", "ring", "unring", "undo", "ring"]);
  assert.equal(isLastRound(local), true);
  assert.deepEqual(evening(["bank", "farkle", "farkle"], local).table.ending.winners, ["Ann"]);
});

test("whatever was rung, taken back and undone before, the bell ends the round that it shows as the last", () => {
  const steps = ["face 1", "face 5", "roll", "bank", "bank", "farkle", "undo", "undo", "ok", "ring", "unring"];
  let seed = 1;
  const next = () => {
    seed = (seed * 48271) % 2147483647;
    return steps[seed % steps.length];
  };
  let checked = 0;
  for (let game = 0; game < 400; game++) {
    const local = evening([...Array.from({ length: 5 + (game % 40) }, next), "unring"]);
    assert.equal(isLastRound(local), false);
    if (evening(["ok", "ring"], local).table.ending) continue;
    const { round } = local.table;
    assert.equal(isLastRound(local), true);
    for (let turn = 0; turn < 3; turn++) evening(["ok", "bank", "ok", "farkle next"], local);
    assert.deepEqual([Boolean(local.table.ending), local.game.played.at(-1).before.round], [true, round]);
    checked++;
  }
  assert.ok(checked > 200);
});

test("a game that is shut takes no key, and drops its question", () => {
  const local = evening(["ring", "shut", "face 1", "bank", "farkle", "end"]);
  assert.deepEqual([local.log, local.state.draft.taps, local.state.hold], [[], [], null]);
});

test("the deadline holds steady from answer to answer, moves when time is added, and rings with no answer", () => {
  const first = nightAsTold({ wins: [], bell_in: 60 });
  assert.equal(nightAsTold({ wins: [], bell_in: 59.5 }, first).bellAt, first.bellAt);
  assert.equal(countdown(nightAsTold({ wins: [], bell_in: 120 }, first).bellAt - Date.now()).textContent, "2:00");
  const late = { night: nightAsTold({ wins: [], bell_in: 0 }) };
  assert.deepEqual([ringIfDue({ night: first }), ringIfDue(late), ringIfDue(late)], [false, true, false]);
});

test("playing on is not cut short by a bell that was still waiting as the game ended", () => {
  const local = evening(["face 1", "bank", "farkle", "farkle", "ring", "ok"]);
  local.enter({ player: "", steps: [{ kind: "end" }] });
  local.enter({ player: "", steps: [{ kind: "play on", players: ["Bo"] }] });
  assert.deepEqual(evening(["face 1", "face 1", "bank"], local).table.ending.winners, ["Bo"]);
  local.enter({ player: "", steps: [{ kind: "play on", players: ["Ann"] }] });
  followTheCall(local);
  assert.equal(local.table.ending, null);
  assert.deepEqual(evening(["face 1", "face 1", "bank"], local).table.ending.winners, ["Ann"]);
});

test("a bell that is taken back leaves an adjustment and a leaver that came after it", () => {
  const local = evening(["face 1", "bank", "ring"]);
  local.enter({ player: "Ann", steps: [{ kind: "adjust", points: 200, reason: "" }] });
  local.enter({ player: "Bo", steps: [{ kind: "leaves" }] });
  evening(["unring", "face 5", "bank"], local);
  assert.deepEqual([totals(local), local.table.round, isLastRound(local)], [[300, 0, 50], 2, false]);
});
