import pytest
from hypothesis import given

from scorekeeper.errors import Unreadable
from scorekeeper.notation.figures import packed
from scorekeeper.notation.rulesets import Unplayable, change_rules, read_rules, write_rules
from scorekeeper.rules.dice import distinct_rolls
from scorekeeper.rules.presets import PRESETS
from scorekeeper.words.rules import warnings
from tests.support.games import EVERYTHING_ON, random_rules, rngs


@pytest.mark.parametrize(
    "typed",
    [
        "Ten-Thousand, TARGET=5,000, roll_hot_dice=Yes",
        " ten thousand ; target = 5 000 ; roll hot dice = yes ",
        "ten-thousand target=5.000 roll-hot-dice=on,",
        "ten-thousand,target=5000,roll_hot_dice=yes",
    ],
)
def test_rules_read_the_same_however_they_are_typed(typed):
    assert write_rules(read_rules(typed)) == "ten-thousand, target=5000, roll_hot_dice=yes"


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("boxd", "Did you mean “boxed”"),
        ("boxed, opning=500", "Did you mean “opening”"),
        ("boxed, finish=exact_giv", "Did you mean “exact_give”"),
        ("boxed, opening=525", "opening: 525 is not a multiple of 50"),
        ("boxed, opening=-50", "opening: Use a number from 0"),
        ("boxed, target=0", "target: Use a number from 5"),
        ("boxed, straight=200000", "straight: Use a number from 0 to 100,000"),
        ("boxed, opening", "needs a value"),
        ("boxed, opening=500, opening=1000", "given twice"),
        ("boxed, dice=8", "dice: "),
        ("traditional, dice=5", "straight: Straight needs six dice"),
        ("straight=1502", "straight: 1,502 is not a multiple of 5"),
        ("five-dice, 111111=win", "111111: 1 1 1 1 1 1 cannot be rolled with 5 dice"),
        ("3333=901", "3333: 901 is not a multiple of 5"),
        ("boxed, 3 3 3=900", "with no spaces"),
        ("3337=900", "not a face"),
        ("112=50, 211=100", "given twice"),
        ("rounds=101", "rounds: Use a number from 0 to 100"),
        ("finish=exact_subtract, penalty_takes=last_bank", "penalty_takes: "),
        ("ten-thousand, straight=0, 1=0, 5=0, 111=0, 222=0, 333=0, 444=0, 555=0, 666=0", "Nothing scores"),
        ("name=Gran", "double quotes"),
        ("five-dice, two_triplets=2500", "two_triplets: "),
    ],
)
def test_a_refusal_names_the_option(typed, words):
    with pytest.raises(Unreadable, match=words):
        read_rules(typed)


@pytest.mark.parametrize(
    "typed", ["zilch, carry_on_farkle=yes", "finish=exact_lose, roll_hot_dice=yes", "target=500, opening=1000"]
)
def test_awkward_rules_are_allowed_with_a_warning(typed):
    assert len(warnings(read_rules(typed))) == 1


def test_all_of_a_rulesets_conflicts_are_named_at_once():
    with pytest.raises(Unplayable) as refused:
        read_rules("boxed, dice=5, opening=525, ties=never")
    assert set(refused.value.problems) == {
        "straight",
        "three_pairs",
        "four_and_pair",
        "two_triplets",
        "opening",
        "ties",
    }


def test_each_own_value_that_cannot_be_rolled_is_named():
    with pytest.raises(Unplayable) as refused:
        read_rules("five-dice, 111111=win, 222222=900")
    assert set(refused.value.problems) == {"111111", "222222"}


def test_a_comma_before_digits_starts_an_own_value_only_if_a_value_follows():
    assert (
        write_rules(read_rules("target=5,000,3333=1,200,5123=WIN")) == "traditional, target=5000, 1235=win, 3333=1200"
    )


def test_figures_are_held_to_the_unit_of_the_whole_chart_whatever_their_order():
    assert read_rules("opening=35, 1=10, 5=5").opening == 35


def test_the_largest_ruleset_reads_back():
    own = ", ".join(f"{packed(dice)}=100000" for dice in distinct_rolls(7)[:100])
    quotes = '"' + '""' * 150 + ', 1=5;"'
    rules = read_rules(f"{EVERYTHING_ON}, {own}, {f'other_rule={quotes}, ' * 6} name=“Gran’s, name=x”")
    assert (len(rules.own), len(rules.other_rules), rules.name) == (100, 6, "Gran’s, name=x")
    assert read_rules(write_rules(rules, whole=True)) == rules


def test_rules_keep_their_name_until_they_change():
    rules = read_rules('boxed, name="Ours"')
    assert [change_rules(rules, {"opening": opening}).name for opening in ("500", "0")] == ["Ours", ""]


def test_no_preset_needs_a_warning():
    assert [name for name, preset in PRESETS.items() if warnings(preset.rules)] == []


@given(rngs)
def test_written_rules_read_back(rng):
    rules = random_rules(rng)
    assert read_rules(write_rules(rules)) == read_rules(write_rules(rules, whole=True)) == rules


def test_the_bell_is_read_back_and_lasts_until_the_rounds_are_changed():
    rules = read_rules("boxed, rounds=Bell")
    assert (write_rules(rules), read_rules(write_rules(rules, whole=True))) == ("boxed, rounds=bell", rules)
    assert change_rules(rules, {"opening": "0"}).until_the_bell
    assert rules.options_unlike(change_rules(rules, {"rounds": "100"})) == ["rounds"]
