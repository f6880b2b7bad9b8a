from hypothesis import given

from scorekeeper.notation.rulesets import read_rules
from scorekeeper.words.questions import usual_questions
from scorekeeper.words.rules import chart, finish_rules, house_rules
from tests.support.games import random_rules, rngs

TELLTALES = {
    "three_pairs": "three pairs",
    "four_and_pair": "four and a pair",
    "two_triplets": "two triplets",
    "full_house": "full house",
    "low_straight": "low straight",
    "opening": "your first bank",
    "minimum_bank": "every bank",
    "roll_hot_dice": "must roll hot dice",
    "carry_on_farkle": "carry on",
}


@given(rngs)
def test_the_text_mentions_a_rule_exactly_when_it_is_on(rng):
    rules = random_rules(rng)
    text = str([chart(rules), house_rules(rules), finish_rules(rules), usual_questions(rules)]).lower()
    assert {name: words in text for name, words in TELLTALES.items()} == {name: bool(rules[name]) for name in TELLTALES}
    assert ("in a row" in text) == rules.has_penalty
    assert ("piggyback" in text) == (rules.piggyback != "no")


def test_the_chart_leaves_out_what_cannot_be_rolled():
    assert [row.name for row in chart(read_rules("five-dice"))][-2:] == ["Four of a kind", "Five of a kind"]


def test_the_chart_gives_doubling_as_a_multiple():
    assert ("Six of a kind", (4,) * 6, "8× triple") in chart(read_rules("zilch"))
