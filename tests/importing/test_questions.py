import pytest

from scorekeeper.errors import Unreadable
from scorekeeper.importing.questions import Question
from tests.support.games import totals
from tests.support.sheets import checked


def asked(rows, rules="", **answers):
    with pytest.raises(Question) as question:
        checked(rows, rules, **answers)
    return question.value.field


@pytest.mark.parametrize(
    ("rules", "rows", "as_turns", "as_totals"),
    [
        ("", "100,0 / 100,200 / 400,500", [600, 700], [400, 500]),
        ("", "500,300 / 0,800 / 950,0 / 1200,1000", [2650, 2100], [1200, 1000]),
        ("", "100,300 / F,500 / 400,900 / 700,F / 800,1000", [2000, 2700], [800, 1000]),
        ("", "500,600 / 1000,1200 / 1400,1800 / 1350,2500 / 2200,2800", [6450, 8900], [1400, 1800]),
        ("", "500,300 / 900,700 / Total,900,700", [1400, 1000], [900, 700]),
        ("zilch, farkles_in_a_row=1", "900,800 / 400,300 / 1000,950", [2300, 2050], [1000, 950]),
    ],
)
def test_figures_that_could_be_points_or_totals_are_asked_about(rules, rows, as_turns, as_totals):
    rows = f"Ann,Bo / {rows}"
    assert asked(rows, rules) == "cells"
    assert [totals(checked(rows, rules, cells=cells).table) for cells in ("turns", "totals")] == [as_turns, as_totals]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("Ann,Bo / 100,0 / 100,200", [200, 200]),
        ("Ann,Bo / 100,50 / 200,300 / 400,500 / Total,700,850", [700, 850]),
        (",Ann,Bo / ,Total,Total / 1,100,50 / 2,200,300 / 3,400,500", [400, 500]),
        ("Ann total,Bo total / 100,50 / 200,300 / 400,500", [400, 500]),
    ],
)
def test_nothing_is_asked_where_the_sheet_says_which(rows, expected):
    found = checked(rows)
    assert (found.problems, totals(found.table)) == ([], expected)


def test_a_blank_is_asked_about_only_if_it_changes_a_total():
    rows = "Round,Ann,Bo / 1,900,400 / 2,,350 / 3,,300 / 4,,600"
    assert totals(checked(rows).table) == [900, 1650]
    assert asked(rows, "zilch") == "blanks"
    assert [checked(rows, "zilch", blanks=blanks).table.total("Ann") for blanks in ("farkle", "pass")] == [400, 900]


def test_turns_after_the_end_ask_who_started():
    rows, rules = "Ann,Bo / 400,600 / 700,300 / ,500", "target=1000"
    assert asked(rows, rules) == "starts"
    found = checked(rows, rules, starts="bo")
    assert (found.problems, found.setup.names, found.table.winners) == ([], ("Bo", "Ann"), ("Bo",))
    found = checked(rows, rules, starts="Ann")
    assert (found.problems, found.table.winners) == ([(4, "Round 3, Bo: The game is already over.")], ("Ann",))
    with pytest.raises(Unreadable, match="not a player on this sheet"):
        checked(rows, rules, starts="Cy")


def test_a_table_that_began_in_a_later_column_may_have_written_on_from_left_to_right():
    found = checked("Ann,Bo / ,600 / 400,300 / 200,", "rounds=2", starts="Bo")
    assert (found.problems, totals(found.table), found.table.winners) == ([], [900, 600], ("Bo",))


@pytest.mark.parametrize(
    "rows",
    [
        "Ann,Bo / 500,F / 350,1450 / 850,1450",
        "Round,Ann,Bo / 1,500,250 / 2,350,1200 / ,850,1450",
        "Ann,500,350,850 / Bo,250,1200,1450",
        "Ann,Total,Bo,Total / 500,500,F,0 / 350,850,1450,1450 / ,850,,1450",
    ],
)
def test_a_last_row_that_adds_up_every_column_is_the_totals(rows):
    found = checked(rows)
    assert (found.problems, totals(found.table)) == ([], [850, 1450])


def test_it_may_add_them_up_with_a_penalty():
    assert totals(checked("Ann,Bo / 900,400 / F,300 / F,F / F,300 / 400,1000", "zilch").table) == [400, 1000]


@pytest.mark.parametrize("last", [",5050,5500", ",5050,5400"])
def test_one_with_a_slip_in_it_is_asked_about(last):
    rows = "Round,Ann,Bo / 1,2500,3000 / 2,1000,500 / 3,1500,2000"
    assert asked(f"{rows} / {last}") == "sums"
    assert checked(f"{rows} / Total{last}").problems
    assert not checked(f"{rows} / 4{last}", "target=20000").problems


ROUNDS = "500,300 / 350,1050 / 400,200"
NUMBERED = "Round,Ann,Bo / 1,500,300 / 2,350,1050 / 3,400,200"


@pytest.mark.parametrize(
    ("rows", "slips"),
    [
        (f"Ann,Bo / 1250,1550 / {ROUNDS}", 0),
        (f"Ann,Bo / 1250,1650 / {ROUNDS}", 1),
        (f"Ann,Bo / {ROUNDS} / 1450,1350", 2),
        (f"{NUMBERED} / ,2450,350", 2),
        (f"{NUMBERED} / 4,1250,1550 / 5", 0),
        ("Ann,1250,500,350,400 / Bo,1550,300,1050,200", 0),
        ("Ann,A+,Bo,B+ / 500,500,300,300 / 350,850,1050,1350 / 400,1250,200,1550", 0),
        ("Ann,A+,Bo,B+ / 500,500,300,300 / 350,850,1050,1350 / 400,1350,200,1550", 1),
        ("Ann,Bo,Both / 500,300,800 / 350,1050,1400 / 400,200,600", 0),
    ],
)
def test_an_unheaded_row_or_column_of_sums_is_never_played_unasked(rows, slips):
    assert asked(rows) == "sums"
    found = checked(rows, sums="totals")
    assert (len(found.problems), totals(found.table)) == (slips, [1250, 1550])
    assert sum(totals(checked(rows, sums="scores").table)) > 2800


@pytest.mark.parametrize("rest", ["850,1350 / 400,200", "400,200 / 1250,1550 / 8750,8450"])
def test_sums_between_the_rounds_can_only_be_taken_out_or_played(rest):
    with pytest.raises(Question, match="adds up the rounds above it") as question:
        checked(f"Ann,Bo / 500,300 / 350,1050 / {rest}", sums="totals")
    assert list(question.value.choices) == ["scores"]


def test_short_running_totals_with_a_slip_are_asked_about():
    assert asked("Ann,Bo / 500,300 / 850,1350 / 800,1550") == "cells"


def test_final_totals_show_that_a_column_is_a_players():
    found = checked("Round,Ann,Bo,Cy / 1,500,500,F / 2,300,800,400 / Total,800,1300,400")
    assert (found.problems, totals(found.table)) == ([], [800, 1300, 400])
