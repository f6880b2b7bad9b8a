import assert from "node:assert/strict";
import { test } from "node:test";
import { tableOf } from "../../static/js/engine/game.js";
import { upgraded } from "../../static/js/storage/second-release.js";
import { questionWords } from "../../static/js/sync/differences.js";
import { answered, linked, needsAChoice, ONLY_HERE, openedBy, shut } from "../../static/js/sync/state.js";
import { played, SETUP } from "./table.js";

const LINK = "score/key";
const first = played([], 100);
const inStep = linked({ link: LINK, known: 1 });
const totals = ({ game }) => tableOf(game).players.map(({ total }) => total);

/** What a phone with `log` makes of a server that has `onServer`. */
const hearing = (sync, log, onServer, more = {}) =>
  answered(sync, { setup: SETUP, log }, { since: 0, entries: onServer, ...more });

test("entries that the server has taken are known", () => {
  const log = played(first, 200);
  const { sync, merged } = hearing(inStep, log, log);
  assert.deepEqual([sync.kind, sync.known, merged], ["linked", 2, undefined]);
});

test("a server that was restored has less, and is sent the rest", () => {
  const log = played(first, 200, 300);
  const { sync } = hearing(linked({ link: LINK, known: 3 }), log, first);
  assert.deepEqual([sync.kind, sync.known], ["linked", 1]);
});

test("the same turn from another phone counts once, and this phone's next goes on top", () => {
  const { sync, merged } = hearing(inStep, played(first, 200, 300), played(first, 200));
  assert.deepEqual([sync.kind, sync.known, merged.added.length, totals(merged)], ["linked", 2, 1, [400, 200]]);
});

test("a different turn needs a choice, which is put afresh if the other phone plays on", () => {
  const [mine, theirs] = [played(first, 200), played(first, 250)];
  const { sync, merged } = hearing(inStep, mine, theirs);
  assert.deepEqual([sync.kind, sync.known, merged], ["moved", 1, undefined]);
  assert.match(
    questionWords({ game: { setup: SETUP }, log: mine, state: { sync } }),
    /Here: Bo banks 200.*There: Bo banks 250/,
  );
  assert.equal(hearing(sync, mine, theirs).sync.theirs, sync.theirs);
  assert.equal(hearing(sync, mine, played(theirs, 50)).sync.theirs.length, 2);
});

test("the choice goes away if the other phone takes its turn back", () => {
  const [mine, theirs] = [played(first, 200), played(first, 250)];
  const undone = [...theirs, { id: "undo", kind: "undo", target: theirs[1].id }];
  const { sync, merged } = hearing(hearing(inStep, mine, theirs).sync, mine, undone);
  assert.deepEqual([sync.kind, "theirs" in sync, totals(merged)], ["linked", false, [100, 200]]);
});

test("an entry that is refused stops the rest", () => {
  const { sync } = hearing(inStep, played(first, 200), first, { refused: "No." });
  assert.deepEqual([sync.kind, sync.message, needsAChoice(sync)], ["refused", "No.", true]);
});

test("a link that works again sends nothing unasked", () => {
  const closed = shut(inStep, "Gone.");
  const { sync } = hearing(closed, played(first, 200), first);
  assert.equal(sync.kind, "reopened");
  assert.equal(hearing(sync, played(first, 200), played(first, 250)).merged, undefined);
  assert.equal(hearing(closed, first, first).sync.kind, "linked");
});

test("nor does a new link, unless the entries had arrived after all", () => {
  const log = played(first, 200);
  const sync = openedBy(inStep, log, "score/new");
  assert.deepEqual([sync.kind, sync.link], ["reopened", "score/new"]);
  assert.equal(hearing(sync, log, log).sync.kind, "linked");
});

test("an owner who opens a scoring link keeps the scorebook's way in", () => {
  const sync = openedBy(linked({ link: "game/id", known: 1 }), played(first, 200), LINK);
  assert.deepEqual([sync.kind, sync.link, sync.alias], ["linked", "game/id", LINK]);
});

test("each state that the second release stored has its case", () => {
  const read = (state) => JSON.parse(JSON.stringify({ state: { id: "id", ...state } }), upgraded).state;
  const plain = (value) => JSON.parse(JSON.stringify(value));
  const question = { kind: "moved", theirs: [], message: "Which?" };
  assert.deepEqual(plain(read({ link: null, known: 0, question: null })), { id: "id", sync: ONLY_HERE });
  assert.deepEqual(plain(read({ link: LINK, known: 1, question: null }).sync), plain(inStep));
  assert.deepEqual(read({ link: "game/id", known: 2, alias: LINK, sameAs: "other", question }).sync, {
    ...question,
    link: "game/id",
    known: 2,
    alias: LINK,
    id: "other",
  });
});

test("a hold that was stored as text keeps its words and its way on", () => {
  const hold = { text: "Has Bo begun round 2?", lets: ["undo"], way: { key: "end", label: "No, end now" }, ok: "Yes" };
  const read = (stored) => JSON.parse(JSON.stringify({ hold: stored }), upgraded).hold;
  assert.deepEqual(read(hold), { said: [hold.text], lets: ["undo"], way: "end" });
  assert.equal(read(null), null);
});
