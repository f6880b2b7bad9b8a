"""The same games, with legal and illegal entries, through both engines."""

import json
import random
import re
from dataclasses import replace
from functools import partial
from itertools import starmap
from pathlib import Path

import msgspec
import pytest

from scorekeeper.errors import Illegal, Unreadable
from scorekeeper.game.game import Game
from scorekeeper.game.log import ChangeRules, Correct, Rename, Setup, Undo
from scorekeeper.game.steps import (
    END,
    END_OF_ROUND,
    FARKLE,
    LEAVES,
    PASS,
    PIGGYBACK,
    Adjust,
    Bank,
    Joins,
    Kept,
    Line,
    PlayOn,
    Total,
)
from scorekeeper.game.turn import keeps_of
from scorekeeper.notation.entries import entry_json, setup_json
from scorekeeper.notation.export import export
from scorekeeper.notation.figures import packed
from scorekeeper.notation.game_file import read_file
from scorekeeper.notation.names import clean_name
from scorekeeper.notation.rulesets import read_rules, write_rules
from scorekeeper.paths import STATIC
from scorekeeper.pocket.generated import phone_messages
from scorekeeper.reports.sheet import lay_out, sheet_notes
from scorekeeper.rules.options import OPTIONS
from scorekeeper.rules.presets import PRESETS
from scorekeeper.rules.refusals import Refused
from scorekeeper.rules.tens import in_tens
from scorekeeper.words import rules as in_words
from scorekeeper.words.questions import usual_questions
from scorekeeper.words.sentences import EVENTS, say
from scorekeeper.words.turns import result_words
from tests.support.games import random_entry, random_rules, throw, turn_entry
from tests.support.node import Refused as RefusedOnThePhone
from tests.support.node import on_the_phone

GAMES, ENTRIES = 250, 90
NAMES = ["Ann", "Bo & Di", "Smith, Jr.", "O'Neil", "O’NEIL", "Straße", "STRASSE", "Rules", "__proto__"]
AT = "2026-01-02T20:15"
# What chance seldom reaches. A new code needs a game here if the seeded ones miss it.
RARE = [
    ("traditional", "Late: joins / Bo: leaves / Bo: leaves / Bo: joins"),
    ("roll_hot_dice=yes", "Ann: keep 111555; bank"),
    ("finish=exact_give, target=1000", "Ann: 900 / Bo: 900 / Cy: 0 / Ann: 150 / Bo: 950"),
    ("finish=beat_the_leader", "Ann: 10000 / Bo: 10050 / Di: joins / End of round"),
    ("piggyback=on_board", "Ann: keep 1; bank / Bo: piggyback"),
    ("knock_back=yes", "Ann: 200 / Bo: 100 / Cy: 0 / Ann: 300 / Bo: 100 / Cy: 500"),
    ("add_to_triple=yes, 15=50, 1111=900", "Ann: keep 11115; bank / Bo: keep 111; keep 15; bank"),
    ("1111=900, split_own_values=yes", "Ann: keep 11115; bank"),
    ("target=1000", 'Ann: adjust 1000 "a prize"'),
    ("rounds=1", "Ann: 0 / Bo: 0 / Cy: 0"),
    ("rounds=1, ties=play_on, piggyback=anyone", "Ann: 100 / Bo: 0 / Cy: keep 1; bank / Play on: Cy, Ann / Bo: 0"),
    ("ties=play_on, carry_on_farkle=yes", "Ann: 50 / Bo: 50 / Cy: keep 1; farkle / End of round / Ann: 0 / End"),
    ("finish=exact_subtract, target=500", "Ann: 600 / Bo: 500 / Play on: Ann, Cy / Ann: 100 / Cy: 500"),
    ("rounds=bell, target=500", "Ann: 600 / Bo: adjust 500 prize / Bo: keep 1 / End / Play on: Bo / Bo: 150"),
    ("extra_dice=none", "Ann: keep 2222 / Ann: keep 22222"),
]


def careless_entry(rng, game):
    table, name = game.table, rng.choice([*game.names, *NAMES[:3]])
    rival = rng.choice(table.players).total
    # Some totals land on the target, or on another player.
    total = Total(
        rng.choice([0, 25, 50, 300, 1000, rival - table.player.total, table.rules.target - table.player.total])
    )
    dice = throw(rng, rng.randint(1, 7))
    steps = [total, total, Bank(), FARKLE, PIGGYBACK, PASS, dice, Kept(dice.dice[: rng.randint(1, 3)]), Kept(dice.dice)]
    steps.append(Kept(table.turn.roll[: rng.randint(1, 4)] or (5,)))
    some = tuple(rng.choices(steps, k=rng.choice((1, 1, 1, 2, 3))))
    between = [LEAVES, Joins(), Joins(rng.choice(NAMES)), Adjust(total.points, 'a "slip"')]
    makers = [
        *[lambda: turn_entry(game, some)] * 12,
        lambda: game.line_entry(Line(table.player.name, some), afresh=True),
        lambda: game.line_entry(Line(name, some)),
        lambda: game.line_entry(Line(rng.choice([name, *NAMES]), (rng.choice(between),))),
        lambda: game.line_entry(Line("", (END_OF_ROUND,))) if table.last_round else Undo(),
        lambda: game.line_entry(Line("", (PlayOn(tuple(rng.choices([*game.names, name], k=rng.randint(0, 3)))),))),
        lambda: game.line_entry(Line("", (END,))) if rng.random() < 0.3 else Undo(),
        lambda: Rename(name, rng.choice(NAMES)),
        lambda: Correct(rng.randint(0, len(game.played) + 1), rng.choice([some, some, (LEAVES,)]), AT),
        lambda: ChangeRules(random_rules(rng), AT) if rng.random() < 0.2 else Undo(),
    ]
    return rng.choice(makers)()


def facts_of(table):
    return filter(None, [*(table.outcome.facts if table.outcome else ()), table.partner_to_roll])


def describe(game):
    table = game.table
    turn, last, outcome = table.turn, table.last_round, table.outcome
    return {
        "players": [[*each[:-1], [bank for page in each.banks.pages for bank in page]] for each in table.players],
        "turn": [*turn[:4], packed(turn.roll), turn.hot_dice, packed(turn.triples)],
        "keep": turn.keep and [packed(turn.keep.dice), turn.keep.points, turn.keep.wins],
        "keeps": [[packed(keep.dice), keep.points, keep.wins] for keep in keeps_of(table, turn.roll)],
        "place": [
            table.seat,
            table.round,
            table.round_begun,
            table.lines,
            table.scored,
            table.extra_rounds,
            game.steps,
        ],
        "offer": table.offer,
        "lastRound": last and [sorted(last.owed), last.ends_in],
        "ending": table.ending,
        "outcome": outcome and outcome[:4],
        "said": [*map(say, facts_of(table)), result_words(table)],
        "needs": [table.to_land, table.to_lead, table.penalty_due],
    }


def careless_game(seed):
    rng = random.Random(seed)
    finishes = [*OPTIONS["finish"].choices, *[""] * 5]
    rules = random_rules(rng)
    if finish := finishes[seed % len(finishes)]:  # So that each finish is reached often.
        rules = replace(rules, finish=finish, rounds=0, target=1000)
    if finish == "exact_subtract":
        rules = replace(rules, knock_back=False, penalty_takes="points")

    def entry(game):
        return careless_entry(rng, game) if game.table.over or rng.random() < 0.4 else random_entry(rng, game)

    return played_in_python(Setup(rules, tuple(NAMES[: rng.randint(1, 4)]), "2026-01-02"), [entry] * ENTRIES)


def rare_game(rules, lines):
    file = read_file(f"Rules: {rules}\nPlayers: Ann, Bo, Cy\n" + lines.replace(" / ", "\n"))
    setup = file.setup._replace(names=(*file.setup.names, *"abcdefghi")) if "Late" in lines else file.setup
    return played_in_python(setup, [partial(Game.line_entry, line=line) for _, line in file.lines])


def played_in_python(setup, makers):
    game, entries, states, codes = Game.from_log(setup), [], [], set()
    for make in makers:
        entry = make(game)
        entries.append(entry_json(entry))
        try:
            game = game.add(entry)
            states.append(describe(game))
            codes |= {fact.code for fact in facts_of(game.table)}
        except Illegal as error:
            why = error.cause
            codes.add(why.code)
            states.append({"refused": why.code, "said": "" if why.code is Refused.UNKNOWN_PLAYER else say(why)})
    rounds = lay_out(game).rounds
    sheet = [[each.number, name, *box[1:]] for each in rounds for name, boxes in each.boxes.items() for box in boxes]
    notes = sheet_notes(game, lay_out(game))
    expected = json.loads(json.dumps({"states": states, "sheet": sheet, "notes": notes, "file": export(game)}))
    return {"setup": setup_json(game.setup), "entries": entries}, expected, codes


def test_both_engines_agree_on_every_state_refusal_sentence_sheet_and_file():
    games, expected, codes = zip(*map(careless_game, range(GAMES)), *starmap(rare_game, RARE), strict=True)
    fold = (Path(__file__).parent / "mirror.js").read_text("utf-8").rstrip(";\n")
    found = on_the_phone(fold, msgspec.json.encode(games).decode())
    for game, mine, theirs in zip(games, expected, found["folded"], strict=True):
        for entry, state, mirrored in zip(game["entries"], mine["states"], theirs["states"], strict=True):
            assert mirrored == state, (game["setup"].rules, entry)
        assert sorted(theirs["sheet"], key=str) == sorted(mine["sheet"], key=str)
        assert (theirs["notes"], theirs["file"]) == (mine["notes"], mine["file"])
    assert set(OPTIONS) - set(found["optionsRead"]) == set()
    # These take 20,000 steps, or show only on the sheet, which is compared above.
    assert {*Refused, *EVENTS} - set().union(*codes) == {
        Refused.TOO_MANY_STEPS,
        Refused.NO_LONGER_ENDS,
        Refused.CUT_SHORT,
    }


IN_WORDS = """(phone, text) => {
    const rules = phone.readRules(text);
    return [
        ...["writeRules", "title", "summary", "goal", "houseRules", "finishRules"].map((name) => phone[name](rules)),
        [...phone.warnings(rules)].map(phone.say),
        ...[false, true].map((brief) => phone.chart(rules, brief).map(Object.values)),
        phone.usualQuestions(rules),
    ];
}"""


def test_both_engines_write_chart_teach_and_warn_about_a_ruleset_alike():
    rng = random.Random(0)
    presets = [each.rules for each in PRESETS.values()]
    bells = [each.with_no_end for each in presets]
    for rules in [*presets, *map(in_tens, presets), *bells, *(random_rules(rng) for _ in range(150))]:
        said = ("title", "summary", "goal", "house_rules", "finish_rules", "warnings")
        charts = [in_words.chart(rules, brief=brief) for brief in (False, True)]
        assert on_the_phone(IN_WORDS, write_rules(rules, whole=True)) == [
            write_rules(rules),
            *(getattr(in_words, name)(rules) for name in said),
            *([[row.name, packed(row.example), row.worth] for row in chart] for chart in charts),
            list(map(list, usual_questions(rules))),
        ]


def test_both_engines_take_and_refuse_the_same_rulesets():
    rng, refused = random.Random(1), 0
    values = ["0", "5", "7", "25", "500", "1,500", "1.500", "200000", "-50", "yes", "OFF", "win", "bell", "lots", ""]
    for _ in range(1500):
        names = rng.sample([*OPTIONS, "1", "5", "3333", "6543", "1111111", "17", "Farkle penalty", "nonsense"], 3)
        choices = [[value for value, _ in OPTIONS[name].written_choices] if name in OPTIONS else [] for name in names]
        changes = [f"{name}={rng.choice(each * 9 + values)}" for name, each in zip(names, choices, strict=True)]
        text = rng.choice([", ", "; ", ","]).join([rng.choice([*PRESETS, "Five Dice"]), *changes[: rng.randint(1, 3)]])
        try:
            expected = write_rules(read_rules(text))
        except Unreadable:
            refused += 1
            with pytest.raises(RefusedOnThePhone):
                on_the_phone("(phone, text) => phone.readRules(text)", text)
        else:
            assert on_the_phone("(phone, text) => phone.writeRules(phone.readRules(text))", text) == expected, text
    assert 300 < refused < 1200


def test_a_name_that_the_phone_accepts_reaches_the_server_unchanged():
    typed = [
        " Zoe\u0308 ",
        "A\u200b\u00adnn\u200d",
        "\u202eBo\tb\x00y",
        "👩\u200d👧",
        "a\u034f b",
        "\ufeff王 \u2028小明",
    ]
    cleaned = on_the_phone("(phone, names) => names.map((name) => phone.cleanText(name, 'name'))", typed)
    assert cleaned == list(map(clean_name, cleaned)) == ["Zoë", "Ann", "Bo b y", "👩\u200d👧", "a b", "王 小明"]


def test_every_sentence_that_a_script_names_is_sent_to_the_phone():
    scripts = " ".join(path.read_text("utf-8") for path in STATIC.rglob("*.js"))
    groups = "|".join({key.split(".")[0] for key in phone_messages() if "." in key})
    named = set(re.findall(rf'"((?:{groups})\.\w+)"', scripts))
    assert len(named) > 80
    assert named - set(phone_messages()) == set()
