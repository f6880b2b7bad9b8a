from tests.support.games import play, refusal, totals


def test_a_keep_that_leaves_a_scoring_die_is_refused():
    assert refusal("keep_all=yes", "Ann: roll 115234; keep 11") == "Every scoring die must be kept. Keep 1 1 5 instead."


def test_it_holds_where_the_smaller_keep_is_worth_more():
    assert "must be kept" in refusal("keep_all=yes, full_house=50", "Ann: roll 666223; keep 666")


def test_it_is_checked_only_where_the_roll_was_entered():
    assert totals(play("keep_all=yes", "Ann: keep 11; bank")) == [200, 0]
