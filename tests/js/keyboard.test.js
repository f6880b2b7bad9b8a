import assert from "node:assert/strict";
import { test } from "node:test";
import { press } from "../../static/js/keys/keys.js";
import { readTaps } from "../../static/js/keys/taps.js";
import { LocalGame } from "../../static/js/storage/local-game.js";
import { played, SETUP } from "./table.js";

const KEYS = { " ": "roll", "<": "undo", "\n": "bank" };
const screenOf = ({ table, state }) => readTaps(table, state.draft.taps);
const totals = ({ table }) => table.players.map(({ total }) => total);

function typed(text, local = LocalGame.create(SETUP, played([], 1000, 500))) {
  for (const key of text) press(local, KEYS[key] ?? `figure ${key}`);
  return local;
}

test("Undo brings back the dice that a figure made a total of", () => {
  assert.equal(screenOf(typed("1157")).running, 1157);
  assert.equal(screenOf(typed("1157<")).slots, "115");
});

test("dice that were tapped are no part of a typed total", () => {
  const local = typed("");
  press(local, "face 5");
  assert.deepEqual(totals(typed("300\n", local)), [1300, 500]);
});

for (const keys of ["1152345237", "1115 1550", "1115 2350"]) {
  test(`${keys} is neither dice nor a total, so nothing is banked`, () => {
    const local = typed(`${keys}\n`);
    assert.deepEqual([totals(local), Boolean(local.state.hold)], [[1000, 500], true]);
  });
}

test("a figure takes back no entry, whatever became of the dice before it", () => {
  const local = typed("55");
  local.state.draft = { taps: [], floor: 0 };
  assert.equal(typed("0", local).game.entries.length, 2);
});
