import pytest

from scorekeeper.game.outcomes import Termination
from tests.support.games import play, refusal

THREE = "Ann, Bo, Cy"


def test_a_game_of_fixed_rounds_ends_with_its_last_whatever_the_target():
    rules, lines = "rounds=2, target=100, finish=exact_lose", ["Ann: 500", "Bo: 100", "Ann: 50", "Bo: 500"]
    assert [play(rules, *lines[:turns]).status for turns in range(1, 5)] == ["playing", *["last_round"] * 2, "over"]
    assert play(rules, *lines).ending == (Termination.ROUNDS_PLAYED, ("Bo",), ())


def test_under_fixed_rounds_an_adjustment_may_pass_the_target():
    assert play("rounds=2", 'Ann: adjust 10000 "birthday"').total("Ann") == 10000


def test_a_round_ends_when_its_last_player_leaves():
    assert play("rounds=3", "Ann: 50", "Bo: 50", "Cy: leaves", players=THREE).round == 2


def test_ending_with_this_round_gives_everyone_as_many_turns():
    assert play("", "Ann: 50", "End of round", "Bo: 100", players=THREE).status == "last_round"
    assert play("", "Ann: 50", "End of round", "Bo: 100", "Cy: 0", players=THREE).winners == ("Bo",)


def test_before_anyone_has_played_in_it_the_game_ends_now():
    assert play("", "Ann: 50", "Bo: 100", "End of round").winners == ("Bo",)


@pytest.mark.parametrize("finish", ["last_turn", "beat_the_leader"])
def test_no_finish_lengthens_a_last_round_that_was_called(finish):
    assert play(f"finish={finish}", "Ann: 50", "End of round", "Bo: 10000").winners == ("Bo",)


@pytest.mark.parametrize("finish", ["at_once", "exact_lose"])
def test_a_bank_can_still_win_it_at_once(finish):
    assert play(f"finish={finish}", "Ann: 50", "End of round", "Bo: 10000", players=THREE).winners == ("Bo",)


def test_a_last_round_cannot_be_called_in_one():
    assert "last round already" in refusal("", "Ann: 10000", "End of round")
