import pytest

from scorekeeper.errors import ScorekeeperError
from scorekeeper.notation.handfuls import read_handfuls
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.reports.verdict import judge

OTHERS = {f"the {name} rules": read_rules(name) for name in ("boxed", "zilch", "five-dice")}


def verdict(dice, claim=None, rules=""):
    return judge(read_rules(rules), read_handfuls(dice), claim, OTHERS)


@pytest.mark.parametrize(
    ("dice", "claim", "headline", "reason"),
    [
        ("111123", 1000, "Worth 1,100 at best. 1,000 is a smaller keep.", "Keeping only 1 1 1"),
        ("1111", 1000, "Not 1,000. Worth 1,100.", "1,000 is what the boxed rules give."),
        ("111123 keep 1111", 1000, "Not 1,000. Worth 1,100.", "takes a lower split"),
        ("11; 1", 1000, "Not 1,000. Worth 300.", "adding dice from different rolls into three 1s"),
        ("222346; 234", 1000, "Not 1,000. A farkle: it scores nothing.", "different rolls into four 2s"),
        ("111125 keep 111125", 1200, "Not 1,200. Worth 1,150.", "A dead die: the 2 does not score"),
        ("111; 234", 1000, "Not 1,000. A farkle: it scores nothing.", "the farkle loses it"),
        ("223466", 500, "Not 500. A farkle: it scores nothing.", "the zilch rules give"),
        ("15", 155, "Not 155. Worth 150.", "multiple of 50"),
    ],
)
def test_a_claim_gets_a_verdict_and_its_reason(dice, claim, headline, reason):
    found = verdict(dice, claim)
    assert found.headline == headline
    assert reason in " ".join(found.reasons)


def test_a_claim_that_needs_a_smaller_keep_still_says_where_it_is_the_full_score():
    assert "1,000 is what the boxed rules give." in verdict("111123", 1000).reasons


def test_the_keep_is_worked_out_from_the_size_of_the_next_roll():
    assert verdict("115234; 5234").points == 250


def test_the_same_dice_are_scored_under_other_rules():
    assert verdict("123456").elsewhere == dict(zip(OTHERS, [1500, 1500, None], strict=True))


def test_it_says_when_the_points_would_not_get_a_player_on_the_board():
    assert "takes 500" in verdict("115", rules="boxed").reasons[0]


@pytest.mark.parametrize("dice", ["", "1234567", "115 keep 115; 1234", "115 keep 55", "bank", "1;" * 101])
def test_impossible_dice_are_refused(dice):
    with pytest.raises(ScorekeeperError):
        verdict(dice)
