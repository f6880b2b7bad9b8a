import pytest

from tests.support.games import play, refusal, totals


def test_a_turn_adds_up_its_keeps():
    assert totals(play("", "Ann: roll 115234; keep 115; roll 523; keep 5; bank")) == [300, 0]


def test_a_dead_die_cannot_ride_along():
    assert refusal("", "Ann: keep 111125") == "The 2 does not score. Keep 1 1 1 1 5 instead."


def test_a_roll_needs_its_keep_before_a_bank():
    assert "needs its keep" in refusal("", "Ann: roll 115234; keep 1; roll 15234; bank")


def test_combinations_never_span_rolls():
    assert totals(play("", "Ann: keep 1; keep 1; keep 1; bank")) == [300, 0]


def test_hot_dice_bring_back_the_full_set():
    assert totals(play("", "Ann: keep 111; keep 555; roll 123446; keep 1; bank")) == [1600, 0]


@pytest.mark.parametrize("ending", ["roll 234", "roll 234; farkle", "farkle"])
def test_a_farkle_loses_the_running_total(ending):
    table = play("", f"Ann: keep 111; {ending}")
    assert (totals(table), table.player.name) == ([0, 0], "Bo")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Ann: 537", "multiple of 50"),
        ("Ann: -50", "positive"),
        ("Ann: bank", "nothing to bank"),
        ("Ann: roll 11523", "6 dice in hand"),
        ("Ann: keep 111; keep 5555", "3 dice in hand"),
        ("Ann: roll 115234; keep 55", "does not hold"),
        ("Ann: roll 115234; roll 115234", "needs its keep"),
        ("Ann: roll 115234; farkle", "is no farkle"),
        ("Ann: keep 1; 500", "stands alone"),
        ("Ann: roll 223466; keep 1", "already ended"),
        ("Bo: 500", "Ann’s turn"),
        ("Anne: 500", "Did you mean “Ann”"),
    ],
)
def test_an_illegal_step_says_why(line, words):
    assert words in refusal("", line)


def test_nothing_can_follow_an_unfinished_turn():
    assert "not finished" in refusal("", "Ann: keep 1", "Ann: bank")


def test_one_player_is_their_own_next_player():
    assert totals(play("piggyback=anyone", "Ann: keep 1; bank", "Ann: piggyback; keep 5; bank", players="Ann")) == [250]
