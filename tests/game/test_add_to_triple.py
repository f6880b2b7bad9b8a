import pytest

from tests.support.games import play, refusal

RULES = "extra_dice=double, add_to_triple=yes, piggyback=anyone"


@pytest.mark.parametrize(
    ("turn", "points"),
    [
        ("keep 444; keep 4; keep 4", 1600),
        ("keep 444; keep 44", 1600),
        ("keep 444; roll 423; keep 4", 800),
        ("keep 444; keep 5; keep 41", 950),
        ("keep 1; keep 111; keep 1", 2100),
    ],
)
def test_later_dice_are_worth_what_they_add(turn, points):
    assert play(RULES, f"Ann: {turn}; bank").total("Ann") == points


def test_hot_dice_end_it():
    assert "Nothing in 4 scores" in refusal(RULES, "Ann: keep 444; keep 155; keep 4")


def test_points_taken_over_bring_no_triple():
    assert "Nothing in 4 scores" in refusal(RULES, "Ann: keep 444; bank", "Bo: piggyback; keep 4")


def test_a_die_that_adds_nothing_does_not_score():
    assert "Nothing in 6 scores" in refusal("add_to_triple=yes, four_of_a_kind=500", "Ann: keep 666; keep 6")
