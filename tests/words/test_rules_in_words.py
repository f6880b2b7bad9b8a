import pytest
from hypothesis import given

from scorekeeper.notation.rulesets import read_rules
from scorekeeper.rules.keeps import keep_table
from scorekeeper.rules.tens import in_tens
from scorekeeper.words.keeps import arithmetic
from scorekeeper.words.questions import usual_questions
from scorekeeper.words.rules import EXAMPLES, chart, example_of, finish_rules, house_rules, summary, title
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
    "keep_all": "must keep every die",
    "add_to_triple": "you may add more",
    "roll_after_five": "only a 5",
    "knock_back": "another player’s total",
    "rounds": "the game lasts",
}


@given(rngs)
def test_the_text_mentions_a_rule_exactly_when_it_is_on(rng):
    rules = random_rules(rng)
    text = str([chart(rules), house_rules(rules), finish_rules(rules), usual_questions(rules)]).lower()
    # A combination that a split always beats has no row: the chart gives what its dice really score.
    on = {name for name in TELLTALES if rules[name] and (name not in EXAMPLES or example_of(rules, name))}
    assert {name for name, words in TELLTALES.items() if words in text} == on
    assert ("in a row" in text or "every farkle" in text) == rules.has_penalty
    assert ("piggyback" in text) == (rules.piggyback != "no")


def test_the_chart_leaves_out_what_cannot_be_rolled():
    assert [row.name for row in chart(read_rules("five-dice"))][-2:] == ["Other four alike", "Five of a kind"]


def test_the_chart_gives_doubling_as_a_multiple():
    assert ("Six of a kind", (4,) * 6, "8× triple") in chart(read_rules("zilch"))


def test_the_chart_puts_own_values_beside_their_kind():
    rows = [(row.name, row.worth) for row in chart(read_rules("five-dice, 5=0, 22=50, 3333=900, 11111=win, 13456=500"))]
    assert rows[:2] == [("Each 1", "100"), ("Two 2s", "50")]
    assert rows[-6:] == [
        ("Four 1s", "1,100"),
        ("Four 3s", "900"),
        ("Other four alike", "1,000"),
        ("Five 1s", "Wins"),
        ("Other five alike", "2,000"),
        ("1 3 4 5 6 together", "500"),
    ]


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        ("traditional", "For 1 1 1 1: three 1s (1,000) + a 1 (100) = 1,100.", "Yes"),
        ("ten-thousand, 666666=900", "six 6s = 900, not 1,200.", "always worth the higher"),
        ("1=10", "Three 1s over several rolls are 30, not 1,000.", "300"),
        ("1=0, 5=0, three_ones=0, extra_dice=none", "They are always worth the higher.", "1s"),
        ("zilch, add_to_triple=yes", "Three 4s are 400, and a 4 in a later roll adds 400.", "on its own"),
        ("ten-thousand, add_to_triple=yes", "one more gains nothing", "on its own"),
        ("keep_all=yes", "Yes. You cannot roll a die again", "at least one"),
        ("farkle_penalty=500, farkles_in_a_row=2", "Only the second in a row, which costs 500.", "third"),
        ("farkle_penalty=500, penalty_takes=everything", "which costs all of them", "500"),
        ("penalty_takes=last_bank, farkles_in_a_row=1", "Each one costs your last bank", "in a row"),
        ("opening=300, minimum_bank=350", "No, since every bank must be 350 or more.", "Yes"),
        ("zilch, dice=7", "Does a farkle", "none of my"),
        ("rounds=5, finish=exact_lose, opening=500", "Is exactly 500", "target"),
        ("111111=win", "Does 1 1 1 1 1 1 win", "target"),
    ],
)
def test_the_usual_questions_are_true_of_the_rules(rules, said, unsaid):
    text = " ".join(part for pair in usual_questions(read_rules(rules)) for part in pair)
    assert (said in text, unsaid in text) == (True, False)


def test_a_penalty_for_one_farkle_is_not_for_a_row_of_them():
    assert house_rules(read_rules("farkle_penalty=50, farkles_in_a_row=1")) == ["Every farkle costs 50."]


def test_scoring_in_tens_is_not_counted_as_changes():
    assert title(in_tens(read_rules("boxed, 3333=900"))) == "Boxed in tens, with 1 change"


def test_a_summary_explains_the_first_few_changes_and_counts_the_rest():
    assert summary(read_rules("minimum_bank=300")) == "Traditional. Every bank must be 300 or more."
    assert summary(read_rules("2=50, 3=50, 4=50, 6=50, 22=200, 33=200")).endswith("Each 6: 50. And 2 more.")
    wordy = read_rules("add_to_triple=yes, opening=500, knock_back=yes, piggyback=anyone")
    assert summary(wordy).endswith("until hot dice. And 3 more.")


def test_a_keep_that_wins_is_named_by_its_dice():
    assert arithmetic(keep_table(read_rules("111111=win"))[(1,) * 6]) == "Six 1s: wins the game"
