import pytest

from tests.support.games import play, refusal, totals

RULES = "boxed, carry_on_farkle=yes"
FARKLE = "Ann: keep 444; roll 236"


def test_the_next_player_must_start_with_the_lost_points_and_the_dice_that_farkled():
    assert "3 dice in hand" in refusal(RULES, FARKLE, "Bo: roll 123446")
    assert totals(play(RULES, FARKLE, "Bo: roll 123; keep 1; bank")) == [0, 500]


def test_a_second_farkle_passes_them_on():
    assert play(RULES, FARKLE, "Bo: farkle").turn[:2] == (3, 400)


@pytest.mark.parametrize("turn", ["pass", "0"])
def test_a_pass_or_a_total_of_zero_drops_them(turn):
    assert play(RULES, FARKLE, f"Bo: {turn}").turn[:2] == (6, 0)
