import pytest
from hypothesis import given, settings

from scorekeeper.odds.review import review
from scorekeeper.reports.records import highlights
from tests.support.games import game, random_rules, rngs, rolled_game


@settings(max_examples=30)
@given(rngs)
def test_expected_plus_luck_minus_given_away_is_the_result(rng):
    played = rolled_game(rng, random_rules(rng), ["Ann", "Bo"], turns=25)
    turns = review(list(played.played)).turns
    assert len(turns) == played.table.lines
    for turn in turns:
        assert turn.expected + turn.luck - turn.given_away == pytest.approx(turn.result, abs=1e-4)
        assert turn.given_away > -1e-6


PLAYED = game(
    "",
    "Ann: roll 123446; keep 1; bank",
    "Bo: 500",
    "Ann: roll 123456; keep 123456; roll 223466",
    "Bo: keep 1; bank",
    "Ann: pass",
).played


def test_it_names_the_costliest_decision_and_the_luckiest_roll():
    found = review(list(PLAYED))
    assert found.costliest[1:] == (1, "Ann", "banked 100 with 5 dice in hand")
    assert found.luckiest[1:] == (3, "Ann", "rolled 1 2 3 4 5 6")
    assert [round(turn.expected, 3) for turn in found.turns] == [599.923] * 2
    assert (found.turns[1].given_away, found.left_out) == (0, 2)


def test_highlights():
    ann = highlights(PLAYED)["Ann"]
    assert (ann.best_turn.number, ann.biggest_loss.outcome.points, ann.hot_dice) == (1, 2500, 1)
