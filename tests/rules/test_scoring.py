import pytest

from scorekeeper.notation.figures import read_dice
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.rules.keeps import keep_table, legal_keeps
from scorekeeper.words.keeps import arithmetic


def best(rules, roll):
    keeps = legal_keeps(read_rules(rules), read_dice(roll))
    return keeps[0].points if keeps else 0


@pytest.mark.parametrize(
    ("rules", "roll", "points"),
    [
        ("traditional", "111", 1000),
        ("boxed", "111", 300),
        ("traditional", "1111", 1100),
        ("boxed", "1111", 1000),
        ("traditional", "615243", 2500),
        ("traditional", "222233", 1000),
        ("boxed", "222233", 1500),
        ("boxed", "222333", 2500),
        ("boxed", "222222", 3000),
        ("ten-thousand", "22222", 200),
        ("ten-thousand", "222222", 400),
        ("zilch", "44444", 1600),
        ("zilch", "223466", 500),
        ("zilch", "22346", 0),
        ("kingdom-come", "123455", 550),
        ("kingdom-come", "234566", 750),
        ("traditional, full_house=750", "22333", 750),
        ("traditional, extra_dice=add", "33333", 900),
        ("traditional, dice=7, extra_dice=add", "2222222", 1000),
        ("traditional, dice=7, extra_dice=double", "2222222", 3200),
        ("traditional, dice=7", "2222222", 3000),
        ("3333=900", "333326", 900),
        ("34561=500", "134566", 500),
        ("1=10, 5=5", "115", 25),
        ("111=0", "111", 300),
        ("zilch, 222=500", "22222", 2000),
        ("zilch, 223466=0", "223466", 0),
        ("zilch, 1=0", "122346", 500),
        ("traditional, three_ones=0", "111", 300),
    ],
)
def test_a_roll_is_worth_its_best_keep(rules, roll, points):
    assert best(rules, roll) == points


def test_three_pairs_are_a_farkle_when_they_are_off():
    assert best("traditional, three_pairs=0", "223344") == 0


def test_the_no_score_bonus_covers_three_pairs_when_they_are_off():
    assert best("zilch, three_pairs=0", "223344") == 500


def test_of_equal_splits_the_one_with_fewest_combinations_is_shown():
    assert arithmetic(keep_table(read_rules("boxed"))[1, 1, 1]) == "Three 1s = 300"


def test_a_keep_shows_its_arithmetic():
    assert arithmetic(keep_table(read_rules(""))[1, 1, 1, 1, 5, 5]) == (
        "Three 1s (1,000) + a 1 (100) + two 5s (100) = 1,200"
    )


def test_two_triples_that_score_singly_have_fifteen_keeps():
    assert len(legal_keeps(read_rules(""), read_dice("111555"))) == 15
