import pytest

from scorekeeper.reports.sheet import lay_out
from tests.support.games import game
from tests.support.node import on_the_phone


def column(rules, name, *lines):
    rounds = lay_out(game(rules, *lines)).rounds
    return [(box.points, box.total, box.marks) for each in rounds for box in each.boxes.get(name, ())]


def test_a_penalty_and_a_total_that_stops_at_zero_are_marked():
    lines = ["Ann: 0", "Bo: 300"] * 3
    assert column("zilch, negative_totals=no", "Ann", *lines) == [("Farkle", 0, "")] * 2 + [("−500", 0, "PZ")]


def test_a_gift_stands_in_the_column_of_whoever_got_it():
    lines = ["Ann: 900", "Bo: pass", "Ann: keep 11"]
    assert column("target=1000, finish=exact_give", "Bo", *lines) == [("Pass", 0, ""), ("+200", 200, "G")]


def test_the_board_piggybacking_and_the_last_round_are_marked():
    lines = ["Ann: keep 555; bank", "Bo: piggyback; keep 1; bank"]
    rules = "boxed, piggyback=anyone, target=500"
    assert column(rules, "Ann", *lines) + column(rules, "Bo", *lines) == [("500", 500, "BR"), ("600", 600, "BTL")]


@pytest.mark.parametrize(
    ("turn", "way"),
    [
        ("500", "total"),
        ("keep 1; bank", "keeps"),
        ("roll 123446; keep 1; farkle", "keeps"),
        ("roll 123446; keep 1; bank", "rolls"),
        ("farkle", "called"),
        ("pass", ""),
    ],
)
def test_a_turn_says_how_it_was_entered(turn, way):
    assert on_the_phone("(phone, text) => phone.enteredBy({ steps: phone.readSteps(text) })", turn) == way
