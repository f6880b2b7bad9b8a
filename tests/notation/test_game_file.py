import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.errors import Unreadable
from scorekeeper.notation.game_file import read_file
from scorekeeper.notation.lines import decode
from scorekeeper.reports.file_check import check
from scorekeeper.words.sentences import explain
from tests.support.games import report, totals

CLEAN = """Rules: boxed
Players: Zoë, Bo
Zoë: roll 111523; keep 1115; roll 15; keep 15; bank 500
Bo: 1500
Bo: adjust -50 "slow"
"""


def lines_of(text):
    file = read_file(decode(text.encode()))
    return file.setup, [line for _, line in file.lines]


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.replace("Zoë: roll", "ZOË: ROLL").replace("Rules: boxed", "RULES: Boxed"),
        CLEAN.replace("Zoë:", "Zoe\u0308:"),
        CLEAN.replace(";", ","),
        CLEAN.replace(";", ""),
        CLEAN.replace("1115;", "1 1 1 5"),
        CLEAN.replace("1115;", "1,1,1,5,"),
        CLEAN.replace("1115", "1-1-1-5"),
        CLEAN.replace("1500", "1,500"),
        CLEAN.replace("1500", "1.500"),
        CLEAN.replace("1500", "bank 1 500"),
        CLEAN.replace("1500", "1\u202f500"),
        CLEAN.replace("\n", " \t\n\n  ").replace(":", " : "),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace('-50 "slow"', "−50 “slow”"),
        CLEAN.replace('"slow"', "slow"),
        CLEAN.replace("Bo", '"Bo"'),
        f"\ufeff{CLEAN}",
        f"Farkle: Friday night\nat Gran's\n{CLEAN}",
        f"# A comment\n{CLEAN}# Another",
    ],
)
def test_every_way_of_typing_gives_the_same_game(typed):
    assert lines_of(typed) == lines_of(CLEAN)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "players are missing"),
        ("Rule: boxed\nPlayers: Ann", "Line 1: .*Did you mean “Rules:”"),
        ("Rules boxed\nPlayers: Ann", "Line 1: .*Did you mean “Rules:”"),
        ("Rules: boxed\nPlayer: Ann", "Line 2: .*Did you mean “Players:”"),
        ("Players: Ann\nRuels: boxed", "Line 2: .*Did you mean “Rules:”"),
        ("Ann: 500\nPlayers: Ann", "Line 1: This turn stands above"),
        ("Players: Ann\nAnn: 50\nRules: boxed", "Line 3: “Rules:” goes once"),
        ("Players: Ann, ANN", "already a player"),
        ("Players: Ann\nDate: 1/2/26", "not a date"),
        ("Players: Ann\n\nAnn: kep 1", "Line 3: .*Did you mean “keep”"),
        ("Players: Ann\nAnn: roll 123457", "“7” is not a face"),
        ("Players: Ann\nAnn: 1,50", "not a whole number"),
        ("Players: Ann\nAnn: keep 1; pass", "must stand alone"),
        ("Players: Ann\nAnn: adjust 50", "Type a reason"),
        ("Players: Ann\nAnn 500", "a name, a colon"),
        ('Players: "Ann', "quotes"),
    ],
)
def test_what_cannot_be_read_gets_its_line_and_its_cause(text, words):
    with pytest.raises(Unreadable) as refused:
        read_file(text)
    assert re.search(words, explain(refused.value))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (lambda: "Players: Ann\n" + "#" * 2**20, "1 MB"),
        (lambda: "Players: " + ", ".join("abcdefghijklm"), "12 players"),
        (lambda: "Players: " + ", ".join("abcdefghijkl") + "\nm: joins", "12 players"),
        (lambda: "Players: Ann\n" + "Ann: 0\n" * 20_001, "20,000 steps"),
        (lambda: "Players: Ann\nAnn: 10000000", "7 digits"),
        (lambda: "Players: " + "x" * 31, "30 characters"),
    ],
)
def test_a_limit_is_named(text, words):
    with pytest.raises(Unreadable) as refused:
        read_file(text())
    assert words in explain(refused.value)


def test_a_file_right_at_the_limit_is_read():
    assert check(read_file("Players: Ann\n" + "Ann: 0\n" * 20_000)).table.lines == 20_000


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_text_that_is_not_utf8_says_how_to_save_it(encoding):
    with pytest.raises(Unreadable, match="choose UTF-8"):
        read_file(decode(CLEAN.replace("ë", "e" if encoding.endswith("le") else "ë").encode(encoding)))


def test_a_wrongly_written_bank_is_a_problem_and_checking_goes_on():
    found = report("", "Ann: keep 1111; keep 5; bank 1050", "Bo: 50")
    assert totals(found.table) == [1150, 50]
    assert found.problems == [
        (3, "Ann’s bank is written as 1,050, but the rules give 1,150: three 1s and a 1 (1,100), then a 5 (50).")
    ]


def test_an_illegal_step_leaves_the_game_as_it_was_just_before():
    found = report("", "Ann: 500; farkle", "Bo: 50")
    assert (totals(found.table), found.stopped) == ([500, 0], True)


PIECES = [
    "Players: Ann, Bo\n",
    "Rules: ",
    "Ann: ",
    "Bo:",
    "roll ",
    "keep ",
    "bank",
    "adjust",
    "End",
    "\n",
    "15",
    '"',
    ";",
]
arbitrary_text = st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=14).map("".join)


@settings(max_examples=400)
@given(st.sampled_from(["", PIECES[0]]), arbitrary_text)
def test_arbitrary_text_is_checked_or_refused_in_one_line(start, text):
    try:
        assert check(read_file(start + text)).as_json()["players"]
    except Unreadable as error:
        assert len(explain(error).splitlines()) == 1
