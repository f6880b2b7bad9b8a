from tests.support.games import play, refusal, totals


def test_every_bank_needs_the_minimum():
    assert "300 for the minimum bank" in refusal("zilch", "Ann: 1000", "Bo: 300", "Ann: keep 115; bank")


def test_exactly_the_minimum_is_enough():
    assert totals(play("zilch", "Ann: keep 333; bank")) == [300, 0]


def test_the_higher_of_opening_and_minimum_is_the_one_named():
    assert "300 for the minimum bank" in refusal("zilch, opening=100", "Ann: 150")
