import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.errors import Unreadable
from scorekeeper.game.game import Game
from scorekeeper.game.log import Enter, Setup
from scorekeeper.game.steps import JOINS, LEAVES, Adjust, Joins, Line
from scorekeeper.importing.reading import check_text
from scorekeeper.importing.report import check
from scorekeeper.notation.export import export
from scorekeeper.notation.game_file import read_file
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.rules.options import Ruleset
from scorekeeper.words.sentences import explain
from tests.support.games import game, play, report, totals

CLEAN = """Rules: boxed
Players: Zoë, Bo
Zoë: roll 111523; keep 1115; roll 15; keep 15; bank 500
Bo: 1500
Bo: adjust -50 "slow"
"""


def lines_of(text):
    file = read_file(text)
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
        CLEAN.replace("1500", "1,500 Points").replace("bank 500", "bank 500pts"),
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
        *(CLEAN.replace("\n", end) for end in "\u2028\u2029\x85"),
        CLEAN.replace("\n", "\u2028") + "\n",
        CLEAN.replace("keep 1115; ", "keep 1115;\u2028"),
        *(re.sub(r"\w+", f"{mark}\\g<0>{mark}", CLEAN) for mark in "\u200b\u200e\ufeff\u2060\u200d\u00ad\u202a"),
        *(CLEAN.replace("Rules: boxed", line) for line in ("• Rules: boxed", "- rules: boxed", "**Rules:** boxed")),
        *(CLEAN.replace("Rules: boxed", line) for line in ("**Rules**: boxed", "*Rules: boxed*", "* Rules: boxed\nHi")),
        CLEAN.replace("Rules:", "• Rules:").replace("Players:", "• Players:"),
        CLEAN.replace("Rules: boxed\n", "").replace("Bo\n", "Bo\n**Rules:** boxed\n", 1),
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
        ("Players: Ann\nDate: 2026-2-30", "not a date"),
        ("• Rules: boxd\nPlayers: Ann", "Line 1: .*Did you mean “boxed”"),
        ("Rules: boxed\nopening=1000\nPlayers: Ann", "Line 2: “opening=1000” is not a header"),
        ("Players: Ann, Bo\u2028Ann: 500\nBo: 300", "Line 1: .*two kinds of line end"),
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


@pytest.mark.parametrize("farkle", ["F", "f", "keep 1; F", "0 points"])
def test_there_are_short_ways_to_write_a_farkle(farkle):
    assert play("", f"Ann: {farkle}").outcome.kind == "farkle"


def test_a_wrongly_written_bank_is_a_problem_and_checking_goes_on():
    found = report("", "Ann: keep 1111; keep 5; bank 1050", "Bo: 50")
    assert totals(found.table) == [1150, 50]
    assert found.problems == [
        (3, "Ann’s bank is written as 1,050, but the rules give 1,150: three 1s and a 1 (1,100), then a 5 (50).")
    ]


@pytest.mark.parametrize(
    ("rules", "ending", "start"), [("piggyback=anyone", "bank", "piggyback; "), ("carry_on_farkle=yes", "farkle", "")]
)
def test_the_working_of_a_wrongly_written_bank_begins_with_the_points_taken_over(rules, ending, start):
    found = report(rules, f"Ann: keep 555; {ending}", f"Bo: {start}roll 123; keep 1; bank 100")
    assert found.problems == [
        (4, "Bo’s bank is written as 100, but the rules give 600: 500 taken over, then a 1 (100).")
    ]


def test_an_illegal_step_leaves_the_game_as_it_was_just_before():
    found = report("", "Ann: 500; farkle", "Bo: 50")
    assert (totals(found.table), found.stopped) == ([500, 0], True)


@pytest.mark.parametrize(
    "title",
    [
        "Rule set: boxed",
        "Boxed rules",
        "Opening: 500",
        "Ten Thousand at Gran’s",
        "minimum bank 300",
        "7 dice",
        "333=90",
    ],
)
def test_a_title_that_names_rules_is_refused_unless_the_rules_are_given(title):
    with pytest.raises(Unreadable, match=f"Line 2: “{title}” speaks of the rules"):
        read_file(f"Friday\n{title}\nPlayers: Ann")
    assert read_file(f"Friday\n{title}\nPlayers: Ann", read_rules("zilch")).setup.rules.preset == "zilch"


@pytest.mark.parametrize("title", ["Farkle night", "Dice with the cousins", "Parties, 2026", "# Boxed, last year"])
def test_any_other_title_draws_none(title):
    assert check(read_file(f"{title}\nRules: zilch\nPlayers: Ann")).warnings == []


@pytest.mark.parametrize(
    ("above", "preset"),
    [("• Rules: boxed\nRules: zilch", "zilch"), ("# Boxed", "traditional")],
)
def test_a_line_that_is_not_taken_for_the_rules_is_not_skipped_in_silence(above, preset):
    file = read_file(f"{above}\nPlayers: Ann")
    assert (file.setup.rules.preset, [warning.line for warning in file.warnings]) == (preset, [1])


def test_chosen_rules_are_for_a_file_that_has_none():
    boxed = read_rules("boxed")
    assert read_file("Players: Ann", boxed).setup.rules == boxed
    own = read_file("Rules: zilch\nPlayers: Ann", boxed)
    assert (own.setup.rules.preset, "not Boxed" in own.warnings[0].message) == ("zilch", True)


@pytest.mark.parametrize("turn", ["350 450", "600,950", "bank 20,050"])
def test_a_turn_that_may_be_two_figures_is_refused(turn):
    with pytest.raises(Unreadable, match=r"Line 3: .*two figures run together"):
        report("", f"Ann: {turn}")


@pytest.mark.parametrize(("rules", "turn"), [("", "350450"), ("target=1000", "20,000"), ("target=20000", "30 000")])
def test_digits_alone_or_a_likely_turn_are_what_was_meant(rules, turn):
    assert totals(play(rules, f"Ann: {turn}"))[0] == int(re.sub(r"\D", "", turn))


@pytest.mark.parametrize("typed", ["2026-8-4", "2026/08/04", "2026.8.4", "20260804", "2026-08-04T20:00"])
def test_a_date_with_the_year_first_is_read(typed):
    assert read_file(f"Date: {typed}\nPlayers: Ann").setup.date == "2026-08-04"


def test_either_apostrophe_finds_a_player():
    table = play("", "O'Neil: 500", "O'NEIL: leaves", "o'neil: joins", "Cy: joins after O'Neil", players="O’Neil, Bo")
    assert [(each.name, each.total) for each in table.players] == [("O’Neil", 500), ("Cy", 0), ("Bo", 0)]


def test_a_file_that_seats_both_spellings_has_two_players():
    assert totals(play("", "O’Neil: 500", "o'neil: 300", players="O’Neil, O'Neil")) == [500, 300]
    assert totals(play("", "O'Neil: joins", "O’Neil: 500", "O'Neil: 300", players="O’Neil")) == [500, 300]


@pytest.mark.parametrize("name", ["👩\u200d👧", "\u0639\u0644\u06cc\u200c\u0631", "\u0d05\u0d35\u0d28\u0d4d\u200d"])
def test_a_joiner_that_is_part_of_a_name_stays(name):
    assert play("", f"{name}: 500", players=name).players[0][:2] == (name, 500)


def test_a_player_may_have_a_name_like_a_bulleted_header():
    assert totals(play("", "* Rules: 500", players="* Rules")) == [500]


def test_everything_that_a_file_can_say_survives_export():
    rules = 'boxed, 3333=900, 111111=win, other_rule="No ""mercy"", ever; x=1", name="Gran’s, #1"'
    lines = ['"Cy, Jr.": joins after Ann', "Ann: keep 3333; bank", "Ann: leaves", '"Cy, Jr.": 500', "Ann: joins"]
    played = game(rules, *lines, "End of round")
    again = check(read_file(export(played))).game()
    assert again == played
    assert (again.rules.name, again.rules.other_rules) == ("Gran’s, #1", ('No "mercy", ever; x=1',))
    assert (totals(again.table), again.table.status) == ([900, 500, 0], "last_round")


LONG = "🎲" * 30


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ([Line(LONG, (Adjust(50, "slow"),)), *[Line(LONG, (LEAVES,)), Line(LONG, (Joins("@1"),))] * 4400], "slow"),
        ([Line(LONG, (Adjust(-50, "🎲" * 200),))] * 1400, "🎲" * 50 + "…"),
    ],
    ids=["names", "reasons"],
)
def test_an_export_is_never_too_large_to_import(lines, reason):
    lines = [Line(LONG, (JOINS,)), *lines]
    long = Game.from_log(Setup(Ruleset(), ("Ann", "@1")), [Enter(at, *line) for at, line in enumerate(lines, 1)])
    imported = check(read_file(export(long)))
    assert (imported.table.players, imported.played[1].line.steps[0].reason) == (long.table.players, reason)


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
        assert check_text(start + text).as_json()["players"]
    except Unreadable as error:
        assert len(explain(error).splitlines()) == 1
