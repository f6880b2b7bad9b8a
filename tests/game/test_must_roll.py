from tests.support.games import play, refusal, totals


def test_hot_dice_must_be_rolled():
    assert refusal("roll_hot_dice=yes", "Ann: keep 111; keep 555; bank") == "You must roll hot dice."


def test_a_triple_must_be_followed_by_a_roll():
    assert refusal("roll_after_triple=yes", "Ann: keep 2225; bank") == "You must roll after a triple."


def test_only_the_last_keep_counts():
    assert totals(play("roll_hot_dice=yes, roll_after_triple=yes", "Ann: keep 222555; keep 1; bank")) == [800, 0]


def test_a_total_is_not_held_to_them():
    assert totals(play("roll_hot_dice=yes, roll_after_triple=yes", "Ann: 1000")) == [1000, 0]


def test_a_lone_five_must_be_followed_by_a_roll():
    assert refusal("roll_after_five=yes", "Ann: keep 1; keep 5; bank") == "You must roll after a lone 5."
    assert totals(play("roll_after_five=yes", "Ann: keep 55; bank")) == [100, 0]
