import pytest
from hypothesis import given

from scorekeeper.errors import Unreadable
from scorekeeper.rules.presets import PRESETS
from scorekeeper.rules.spelling import read_rules, warnings, write_rules
from tests.support.games import random_rules, rngs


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
        ("boxed, target=0", "target: Use a number from 50"),
        ("boxed, straight=200000", "straight: Use a number from 0 to 100,000"),
        ("boxed, opening", "needs a value"),
        ("boxed, opening=500, opening=1000", "given twice"),
        ("boxed, dice=8", "dice: "),
        ("traditional, dice=5", "straight: Straight needs six dice"),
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


def test_no_preset_needs_a_warning():
    assert [name for name, preset in PRESETS.items() if warnings(preset.rules)] == []


def test_every_variant_can_be_switched_off():
    assert all(each.off(preset.rules) != each.value for preset in PRESETS.values() for each in preset.variants)


@given(rngs)
def test_written_rules_read_back(rng):
    rules = random_rules(rng)
    assert read_rules(write_rules(rules)) == read_rules(write_rules(rules, whole=True)) == rules
