import pytest

from scorekeeper.game.outcomes import Termination
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.rules.keeps import legal_keeps
from tests.support.games import play, totals


@pytest.mark.parametrize("turn", ["keep 2222", "keep 2222; bank", "keep 1; roll 22225; keep 22225"])
def test_a_keep_that_holds_them_wins_at_once_and_changes_no_total(turn):
    table = play("boxed, 2222=win, finish=exact_lose, target=600", "Ann: 500", f"Bo: {turn}")
    assert (table.ending, totals(table)) == ((Termination.WINNING_DICE, ("Bo",), ()), [500, 0])


def test_such_keeps_are_listed_first():
    assert [keep.dice for keep in legal_keeps(read_rules("23=win"), (1, 2, 3))] == [(1, 2, 3), (2, 3), (1,)]


def test_dice_added_to_a_triple_never_make_them():
    assert totals(play("2222=win, add_to_triple=yes", "Ann: keep 222; keep 2; bank")) == [1000, 0]
