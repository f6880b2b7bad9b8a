import pytest

from tests.support.games import play


def alone(rules, turns):
    return play(rules, *(f"Ann: {turn}" for turn in turns.split()), players="Ann").total("Ann")


@pytest.mark.parametrize(
    ("turns", "total"),
    [
        ("farkle farkle", 0),
        ("farkle 0 farkle", -500),
        ("farkle farkle farkle farkle farkle", -500),
        ("farkle farkle farkle farkle farkle farkle", -1000),
        ("farkle farkle 300 farkle", 300),
        ("farkle farkle pass farkle", -500),
    ],
)
def test_the_third_farkle_in_a_row_costs(turns, total):
    assert alone("zilch", turns) == total


def test_it_costs_a_player_who_is_not_on_the_board():
    assert alone("boxed, farkle_penalty=500", "farkle farkle farkle") == -500


def test_a_total_can_be_made_to_stop_at_zero():
    assert alone("zilch, negative_totals=no", "300 farkle farkle farkle 300") == 300


def test_an_overshoot_starts_the_count_again():
    assert alone("zilch, finish=exact_lose", "farkle farkle 20000 farkle") == 0


@pytest.mark.parametrize(
    ("rules", "turns", "total"),
    [
        ("farkle_penalty=100, farkles_in_a_row=1", "farkle farkle", -200),
        ("farkle_penalty=100, farkles_in_a_row=2", "farkle farkle farkle", -100),
        ("penalty_takes=last_bank, farkles_in_a_row=1, farkle_penalty=50", "100 200 400 farkle farkle", 100),
        ("penalty_takes=last_bank, farkles_in_a_row=1", "100 farkle farkle", 0),
        ("penalty_takes=last_bank, farkles_in_a_row=1", "100 " * 70 + "farkle " * 69, 100),
        ("penalty_takes=everything", "100 200 farkle farkle farkle 50", 50),
    ],
)
def test_it_can_fall_on_any_farkle_and_take_a_bank_or_everything(rules, turns, total):
    assert alone(rules, turns) == total
