import pytest

from tests.support.games import play, refusal, totals

RULES = "boxed, piggyback=anyone"
BANK = "Ann: keep 6665; bank"


def test_the_next_player_takes_over_the_points_and_the_dice_left():
    assert play(RULES, BANK).piggyback == (650, 2)
    assert totals(play(RULES, BANK, "Bo: piggyback; roll 13; keep 1; bank")) == [650, 750]


def test_after_hot_dice_the_full_set_is_on_offer():
    assert play(RULES, "Ann: keep 123456; bank").piggyback == (1500, 6)


def test_points_taken_over_need_a_keep():
    assert "need a keep" in refusal(RULES, BANK, "Bo: piggyback; bank")


def test_a_total_must_exceed_them():
    assert "must be more" in refusal(RULES, BANK, "Bo: piggyback; 650")
    assert totals(play(RULES, BANK, "Bo: piggyback; 700")) == [650, 700]


@pytest.mark.parametrize("lines", [["Ann: 650"], ["Ann: farkle"], [BANK, "Bo: pass", "Ann: pass"]])
def test_only_a_bank_with_dice_leaves_an_offer(lines):
    assert "nothing to piggyback on" in refusal(RULES, *lines, "Bo: piggyback")


def test_it_can_be_kept_for_players_on_the_board():
    assert "must be on the board" in refusal("piggyback=on_board", BANK, "Bo: piggyback")


def test_it_must_come_first():
    assert "first step" in refusal(RULES, BANK, "Bo: keep 1; piggyback")


def test_the_offer_outlasts_joining_leaving_and_adjusting():
    table = play(RULES, BANK, "Cy: joins", "Bo: leaves", 'Ann: adjust -50 "slow"')
    assert (table.player.name, table.piggyback) == ("Cy", (650, 2))
