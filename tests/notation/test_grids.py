import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.errors import Unreadable
from scorekeeper.importing.report import check
from scorekeeper.notation.games import read_game
from scorekeeper.notation.grid import Ambiguous
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.words.sentences import explain
from tests.support.games import totals

CLEAN = "Round,Ann,Bo\n1,600,F\n2,300,1050\nTotal,900,1050\n"


def checked(rows, rules="", cells=None):
    return check(read_game(rows.replace(" / ", "\n"), read_rules(rules), cells))


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN,
        *(CLEAN.replace(",", between) for between in (";", "\t", " , ")),
        *(CLEAN.replace(",", between).replace("1050", "1,050") for between in ";\t"),
        *(CLEAN.replace("1050", figure) for figure in ('"1,050"', "1.050", "1 050", "1050.00")),
        *(CLEAN.replace("F", farkle) for farkle in ("0", "f", "X", "-", "–", "Farkle")),
        *(CLEAN.replace("Round", heading) for heading in ("#", "", "ROUND", "Turn", "No.", "Manche")),
        *(title + CLEAN for title in ("Friday, at Gran's\n", "Game night\n2026\n\n", ",,\n", "Date: 2026-01-02\n")),
        *(CLEAN.replace("\n", end) for end in ("\r\n", "\r", ",,\n", "\n,,\n", "\u2028")),
        "," + CLEAN.replace("\n", "\n,"),
        "\ufeff" + CLEAN.replace("600", "\u200e600"),
        "Ann,Bo\n600,F\n300,1050",
        *(CLEAN.replace("Total", heading) for heading in ("Final", "Game 1 total", "TOTAL SCORE:")),
        CLEAN.replace("\n1,", "\n---,---,---\n1,").replace("Total", "=======\nTotal"),
        f"```csv\n{CLEAN}```",
        "Game night\n2026\nAnn,Bo\n600,F\n300,1050\nTotal,900,1050",
        ",Ann,Bo\nRound 1,600,F\nRound 2,300,1050",
    ],
)
def test_every_way_of_saving_a_grid_gives_the_same_game(typed):
    found = checked(typed).as_json()
    assert [(each["name"], each["total"]) for each in found["players"]] == [("Ann", 900), ("Bo", 1050)]
    assert (found["next"], found["problems"], found["warnings"]) == ("Ann", [], [])


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("Round,Ann,Bo / 1,500,1,200", "Line 2: .*more cells than the 2 names"),
        ("Ann,,Bo / 500,500,300", "Line 2: .*more cells"),
        ("Ann,Bo / 5oo,300 / 100,200", "Line 2: “5oo” is not a score"),
        ("Ann,Bo / 500,3oo", "Line 2: “3oo” is not a score"),
        ("500,300 / 100,200", "Line 1: The names are missing"),
        ("Ann,ann / 500,300", "Line 1: There is already a player"),
        ("Ann,Bo / 500,300 / Total,500,300 / 100,100", "Line 3: .*must be the last"),
        (",".join("abcdeghijklmn") + " / 500", "12 players"),
        ("#,Ann / 1,500 / Score,500", "Line 3: “Score” is not a round"),
        ("Ann: 500 / Bo: 1,500", "players are missing"),
        ("Rules: boxed / Ann,Bo / 500,300", "players are missing.*take that line out"),
        ("Ann,Bo / 1,500,F / 2,300,100", "more cells than the 2 names"),
        ("Round,1,2,3 / Ann,500,350,200 / Bo,0,1200,300", "Line 1: .*a row for each player"),
        ("Name,R1,R2,Total / Ann,500,350,850", "Line 1: .*a row for each player"),
        ("Ann,500,350 / Bo,F,1200", "Line 1: .*a row for each player"),
        ("Ann Bo / 500 300 / 350 200", "Line 1: Spaces do not split"),
        ("Round Ann Bo / 1 500 300 / 2 100 500", "Line 1: Spaces do not split"),
        ("Ann Bo / 1 500 300 / 2 100 500", "Line 1: Spaces do not split"),
        ("Round,Ann,Total,Bo,Total / 1,500,500,300,300", "Line 1: .*one column"),
    ],
)
def test_what_cannot_be_read_gets_its_line_and_its_cause(rows, words):
    with pytest.raises(Unreadable) as refused:
        checked(rows)
    assert re.search(words, explain(refused.value))


def test_passes_count_towards_the_limit_on_steps():
    with pytest.raises(Unreadable) as refused:
        checked("a,b,c,d,e" + "\n,,,,0" * 4001, cells="turns")
    assert "20,000 steps" in explain(refused.value)


def test_initials_that_look_like_farkles_are_names():
    assert checked("Friday / F,X / 500,300").setup.names == ("F", "X")


def test_numbers_and_spaces_can_be_in_names():
    for row in ("1,500,300", "Total,0,0"):
        assert checked(f"Round,1,2 / {row}").setup.names == ("1", "2")
    assert totals(checked("Ann Marie / 1 500").table) == [1500]


@pytest.mark.parametrize("heading", ["Total", "Ann total", "Ann (running)", "Notes"])
def test_a_column_that_is_no_players_is_not_scored_in_silence(heading):
    assert f"“{heading}” was read as a player" in checked(f"Ann,{heading} / 500,500").warnings[0].message


def test_an_empty_cell_is_a_pass_unless_no_turn_follows():
    table = checked("#,Ann,Bo / 1,500, / 2,,300 / 3,100, / 4,,").table
    assert (totals(table), table.round, table.player.name) == ([600, 300], 3, "Bo")


def test_figures_that_never_fall_in_three_rounds_could_be_either():
    rows = "Ann,Bo / 100,0 / 100,200 / 400,500"
    with pytest.raises(Ambiguous):
        checked(rows)
    assert [totals(checked(rows, cells=cells).table) for cells in ("turns", "totals")] == [[600, 700], [400, 500]]
    assert totals(checked("Ann,Bo / 100,0 / 100,200").table) == [200, 200]


def test_totals_with_farkles_marked_in_them_are_not_read_as_turns_in_silence():
    rows = "Ann,Bo / 100,300 / F,500 / 400,900 / 700,F / 800,1000"
    assert "as totals do" in checked(rows).warnings[0].message
    assert totals(checked(rows, cells="totals").table) == [800, 1000]


@pytest.mark.parametrize(
    "rows", ["2500,3000 / X,6500 / 5900,X / 7200,8000", "500,600 / 1000,1200 / 1400,1800 / 1350,2500 / 2200,2800"]
)
def test_a_short_sheet_of_totals_is_not_added_up_in_silence(rows):
    assert "as totals do" in checked(f"Ann,Bo / {rows}").warnings[0].message


@pytest.mark.parametrize("last", [",5050,5500", "After 3,5000,5400", "4,5000,5500"])
def test_a_row_of_sums_with_a_slip_is_not_read_as_a_round_in_silence(last):
    found = checked(f"Round,Ann,Bo / 1,2500,3000 / 2,1000,500 / 3,1500,2000 / {last}")
    assert [warning.line for warning in found.warnings] == [5]


def test_a_row_of_sums_with_no_heading_is_not_read_as_a_round_in_silence():
    assert [warning.line for warning in checked("Ann,Bo / 500,F / 300,200 / 800,200").warnings] == [4]


@pytest.mark.parametrize(
    ("rows", "line"),
    [
        ("1,500,1500 / 300,2000 / 3,0,300", 3),
        ('1,500,1500 / "1,300",2000 / 3,0,300', 3),
        ("500,2500 / 300,0 / 1000,1500", 2),
        ("F,2500 / 50,0 / 1000,1500", 3),
    ],
)
def test_a_score_in_the_round_column_is_refused(rows, line):
    with pytest.raises(Unreadable, match="stands where the round’s number should") as refusal:
        checked(f"Round,Ann,Bo / {rows}")
    assert refusal.value.line == line


@pytest.mark.parametrize(
    ("rows", "line", "words"),
    [
        ("2,500,300 / 4,200,", 4, "Round 3 should come before"),
        ("2,500,300 / 2,500,300 / 3,200,", 4, "already been through round 2"),
        ("2,500,300 / ,1500,800 / 3,200,", 5, "already been through round 3"),
        ("2,500,300 / 1,200,100", 4, "already been through round 1"),
    ],
)
def test_round_numbers_that_show_a_slip_in_copying_draw_a_warning(rows, line, words):
    (warning,) = checked(f"Round,Ann,Bo / 1,1000,500 / {rows}").warnings
    assert (warning.line, words in warning.message) == (line, True)


@pytest.mark.parametrize(
    "rows",
    [
        "1,1000,500 / ,500,300 / ,F,200 / 4,300,F",
        "1.0,1000,500 / 2.0,500,300",
        '1,1000, / 1,adjust 50 "slip", / 1,,500 / 2,300,F',
        '1,1000, / ,adjust 50 "slip", / ,,500 / 2,300,F',
        "1,500,300 / 2,300,200 / 3,800,550",
    ],
)
def test_rounds_may_be_split_or_numbered_now_and_then(rows):
    assert not checked(f"Round,Ann,Bo / {rows}").warnings


def test_a_title_that_names_rules_draws_a_warning():
    assert "“Boxed rules”" in checked(f"Boxed rules / {CLEAN}").warnings[0].message


def test_a_wrong_total_row_is_a_problem():
    found = checked(CLEAN.replace("900", "950"))
    assert (found.problems, found.stopped) == (
        [(4, "Ann’s total is written as 950, but the turns come to 900.")],
        False,
    )


@pytest.mark.parametrize(
    ("rules", "rows", "cells", "expected", "winners"),
    [
        ("zilch", "Ann / 900 / 900 / 900 / 400", "totals", [400], None),
        ("zilch", "Ann / 900 / F / F / -500", "turns", [400], None),
        ("target=1000, finish=exact_give", "Ann,Bo / 900,100 / 300,50", "turns", [900, 450], None),
        ("target=1000, finish=exact_subtract", "Ann / 1300 / 1100 / 1000", "totals", [1000], ("Ann",)),
        ("knock_back=yes", "Ann,Bo / 300,100 / 200,400", "turns", [300, 500], None),
        ("knock_back=yes", "Ann,Bo / 300,100 / 500,500 / 300,500 / 400,", "totals", [400, 500], None),
        ("rounds=2", "Ann,Bo / 500,300 / ,300", "turns", [500, 600], ("Bo",)),
    ],
)
def test_the_rules_judge_each_cell(rules, rows, cells, expected, winners):
    found = checked(rows, rules, cells)
    assert (found.problems, totals(found.table), found.table.winners) == ([], expected, winners)


def test_a_missed_penalty_is_one_problem_however_far_it_is_carried():
    found = checked("Ann / 900 / 900 / 900 / 900 / 1300 / 1600", "zilch", "totals")
    ((line, message),) = found.problems
    assert (line, totals(found.table)) == (5, [1100])
    assert message.endswith("written as 900, but the rules give 400. The third farkle in a row costs Ann 500.")


def test_a_fall_that_the_rules_do_not_explain_stops_the_replay():
    found = checked("Ann,Bo / 900,300 / 700,500", cells="totals")
    ((line, message),) = found.problems
    assert line == 3
    assert message.startswith("Round 2, Ann: The total falls from 900 to 700, and nothing in these rules explains")
    assert (found.stopped, totals(found.table), totals(found.carried_on.table)) == (True, [900, 300], [900, 500])


@pytest.mark.parametrize(
    ("rows", "expected", "winners"),
    [
        ("3000,3000 / 6000,7000 / 0,8000 / 7000,10000 / 7500,", [7500, 10000], ("Bo",)),
        ("3000,3000 / 6000,7000 / 650,8000 / 7000,10000 / 7500,", [7500, 10000], ("Bo",)),
        ("500,600 / 9000,1200 / 1500,1800 / 2500,2000", [9000, 2000], None),
    ],
)
def test_one_miswritten_total_is_one_problem_and_makes_no_winner(rows, expected, winners):
    whole = checked(f"Ann,Bo / {rows}", cells="totals").carried_on
    assert (len(whole.problems), totals(whole.table), whole.table.winners) == (1, expected, winners)
    assert totals(whole.game().table) == expected


def test_play_after_the_end_does_not_change_who_won():
    found = checked("Ann,Bo / 1000,300 / 0,2000", "target=1000")
    assert (found.problems, found.table.winners) == ([(3, "Round 2, Ann: The game is already over.")], ("Ann",))


def test_a_cell_cannot_leave_its_turn_unfinished():
    found = checked("Round,Ann,Bo / 1,keep 1,300")
    assert (found.stopped, totals(found.carried_on.table)) == (True, [0, 300])


PIECES = ["Ann", "Bo", "Round", "Total", "500", "-50", "F", "joins", "leaves", "keep 1", "end", '"', *",,,;\t\n\n\n"]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=24).map("".join), st.sampled_from([None, "turns", "totals"]))
def test_an_arbitrary_grid_is_checked_or_refused_in_one_line(text, cells):
    for start in ("", "Round,Ann,Bo\n"):
        try:
            found = checked(start + text, cells=cells)
            assert (found.carried_on or found).game().names
        except Unreadable as error:
            assert len(explain(error).splitlines()) == 1
