import pytest

from tests.support.games import play, refusal, totals

LOSE, GIVE, SUBTRACT = (f"target=1000, finish=exact_{how}" for how in ("lose", "give", "subtract"))


@pytest.mark.parametrize("turn", ["1050", "keep 1115", "keep 1115; bank", "keep 1115; bank 1050"])
def test_an_overshoot_ends_the_turn_at_once(turn):
    table = play(f"{LOSE}, piggyback=anyone, carry_on_farkle=yes", f"Ann: {turn}")
    assert (totals(table), table.player.name, table.piggyback, table.turn.running) == ([0, 0], "Bo", None, 0)


def test_nobody_may_choose_a_lower_split_to_land():
    assert play(LOSE, "Ann: keep 1111; bank").winners is None


def test_landing_is_free_of_the_minimum_but_not_of_must_roll_rules():
    assert play(f"{LOSE}, minimum_bank=300", "Ann: 950", "Bo: 0", "Ann: keep 5; bank").winners == ("Ann",)
    assert "must roll" in refusal(f"{LOSE}, roll_after_triple=yes", "Ann: keep 111; bank")


def test_the_gift_goes_to_the_lowest_other_player_who_is_next_to_play():
    table = play(GIVE, "Ann: 0", "Bo: 900", "Cy: 0", "Ann: 0", "Bo: keep 1; keep 5", players="Ann, Bo, Cy")
    assert (totals(table), table.players[2].on_board) == ([0, 900, 150], False)


def test_a_gift_that_would_reach_the_target_is_dropped():
    assert totals(play(GIVE, "Ann: 900", "Bo: 850", "Ann: 150")) == [900, 850]


def test_banks_are_subtracted_while_over_the_target():
    assert totals(play(SUBTRACT, "Ann: 1200", "Bo: 0", "Ann: 300")) == [900, 0]
    assert play(SUBTRACT, "Ann: 1200", "Bo: 0", "Ann: 200").winners == ("Ann",)


def test_a_penalty_that_lands_on_the_target_does_not_win():
    table = play(f"{SUBTRACT}, farkle_penalty=500", "Ann: 1500", *["Ann: 0"] * 3, players="Ann")
    assert (totals(table), table.over) == ([1000], False)
