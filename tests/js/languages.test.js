import assert from "node:assert/strict";
import { test } from "node:test";
import { edit, shown } from "../../static/js/house-rules/draft.js";
import { press } from "../../static/js/keys/keys.js";
import { exportGame } from "../../static/js/notation/export.js";
import { readRules, writeRules } from "../../static/js/notation/rulesets.js";
import { readPoints } from "../../static/js/notation/typed.js";
import { LocalGame } from "../../static/js/storage/local-game.js";
import { figure, say, speak, TEMPLATES } from "../../static/js/words/formats.js";
import { diceName } from "../../static/js/words/turns.js";
import { played, SETUP } from "./table.js";

const ENGLISH = TEMPLATES;
const speakWith = (locale, changes) => speak(locale, { ...ENGLISH, ...changes });

test("a figure is read back as any language shows it, and exported as none does", () => {
  for (const locale of ["en-GB", "fr", "de", "es", "cs"]) {
    speakWith(locale);
    assert.equal(readPoints(figure(-1500)), -1500);
    assert.match(exportGame(LocalGame.create(SETUP, played([], 1500)).game), /^Ann: 1500$/m);
  }
});

test("a field shows a win or the bell in the player's word, and reads that back", () => {
  speakWith("de", { "in_a_small_field.win": "Sieg", "in_a_small_field.bell": "Glocke" });
  const draft = edit(edit({ rules: readRules(""), unread: {} }, "6666", "sieg"), "rounds", "Glocke");
  assert.equal(writeRules(draft.rules), "traditional, rounds=bell, 6666=win");
  assert.deepEqual([shown(draft, "6666"), shown(draft, "rounds")], ["Sieg", "Glocke"]);
});

test("a question that was stored in one language is asked in the next", () => {
  speakWith("en-GB");
  const local = LocalGame.create(SETUP, [], { pad: "points" });
  for (const key of ["add 20000", "bank"]) press(local, key);
  const stored = JSON.stringify(local.state.hold);
  speakWith("de", { "hold.large": "{player}: {running} in einem Zug?" });
  assert.deepEqual(JSON.parse(stored).said.map(say), ["Ann: 20.000 in einem Zug?"]);
});

test("a translation can give each face a word of its own", () => {
  speakWith("cs", { "combination.alike": "{count} {face:1=jedničky|5=pětky|jiné}" });
  assert.equal(diceName("555"), "3 pětky");
});
