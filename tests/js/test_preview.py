"""What the phone says that a correction, or a change of rules, would do."""

import msgspec
import pytest

from scorekeeper.importing.report import check
from scorekeeper.notation.entries import entry_json, setup_json
from scorekeeper.notation.game_file import read_file
from tests.support.node import on_the_phone

PREVIEW = """(phone, text) => {
    const { setup, log, change } = JSON.parse(text, phone.fromJson);
    const game = phone.fromLog(setup, log);
    return phone.consequences(game, phone.add(game, change), change.number);
}"""


def told(rules, lines, **change):
    game = check(read_file(f"Rules: {rules}\nPlayers: Ann, Bo\n" + lines.replace(" / ", "\n"))).game()
    change = {"kind": "rules" if "new" in change else "correct", "rules": change.pop("new", None), **change}
    whole = {"setup": setup_json(game.setup), "log": list(map(entry_json, game.entries)), "change": change}
    return on_the_phone(PREVIEW, msgspec.json.encode(whole).decode())


@pytest.mark.parametrize(
    ("rules", "lines", "number", "steps", "said"),
    [
        ("traditional", "Ann: 500 / Bo: 100", 1, "600", []),
        ("ten-thousand", "Ann: 500 / Bo: 300 / Ann: 9500", 2, "400", []),
        (
            "ten-thousand",
            "Ann: 500 / Bo: 300 / Ann: 9500",
            1,
            "600",
            ["Ann wins with 10,100. Before: Ann wins with 10,000."],
        ),
        ("zilch", "Ann: 300 / Bo: 300", 2, "10000", ["The last round now begins after Bo’s turn in round 1."]),
        (
            "boxed",
            "Ann: 500 / Bo: 500 / Ann: 100",
            1,
            "farkle",
            [
                "Ann, round 2 (100) stops counting. 100 is too little: Ann needs 500 to get on the board.",
                "Ann is no longer on the board.",
            ],
        ),
        (
            "knock_back=yes",
            "Ann: 500 / Bo: 500",
            1,
            "600",
            ["Round 1, no longer: Bo lands on 500, so Ann is knocked back and loses their last bank, 500."],
        ),
        (
            "farkle_penalty=500, farkles_in_a_row=2",
            "Ann: 100 / Bo: 50 / Ann: 0",
            1,
            "farkle",
            [
                "Ann, round 2: Farkle becomes −500.",
                "Round 2, from now on: The second farkle in a row costs Ann 500.",
            ],
        ),
        (
            "target=1000",
            "Ann: 1000 / Bo: 950",
            2,
            "1050",
            ["Bo wins with 1,050. Before: Ann wins with 1,000."],
        ),
        (
            "target=1000",
            "Ann: 1000 / Bo: 950",
            1,
            "100",
            [
                "The game is no longer over: it is Ann’s turn. Before: Ann wins with 1,000.",
                "There is no last round yet.",
            ],
        ),
    ],
)
def test_a_correction_names_all_that_follows_from_it(rules, lines, number, steps, said):
    assert told(rules, lines, number=number, steps=steps) == said


def test_new_rules_score_dice_again_and_say_that_typed_figures_stay():
    assert told("traditional", "Ann: keep 1; bank / Bo: 300", new="1=10, 5=5") == [
        "Only turns entered by their dice are scored again. Typed totals and adjustments stay as typed.",
        "Ann, round 1: 100 becomes 10.",
    ]


def test_a_correction_follows_a_gift():
    said = told("finish=exact_give, target=1000", "Ann: 900 / Bo: 50 / Ann: 200", number=1, steps="500")
    (gift,) = (each for each in said if each.startswith("Round 2, no longer:"))
    assert ("Bo" in gift, "200" in gift) == (True, True)


def test_a_game_cut_to_one_round_is_not_said_to_lack_a_last_round():
    assert told("traditional", "Ann: 10000", new="traditional, rounds=1") == []


def test_a_change_of_rules_lists_own_values_with_the_options():
    changes = "(phone, ...texts) => phone.ruleChanges(...texts.map((text) => phone.readRules(text)))"
    assert on_the_phone(changes, "traditional, 3333=900", "traditional, three_ones=300, 111111=win") == [
        "Three 1s: 300 (was 1,000).",
        "Four 3s: 1,000 (was 900).",
        "Six 1s: Wins (was 3,000).",
    ]
