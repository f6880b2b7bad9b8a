import pytest
from hypothesis import given

from scorekeeper.notation.drafts import Draft, edit
from scorekeeper.notation.figures import packed
from scorekeeper.notation.rulesets import read_draft, read_rules, write_rules
from scorekeeper.rules.dice import distinct_rolls
from scorekeeper.rules.options import OPTIONS, SCORING
from scorekeeper.rules.presets import PRESETS
from scorekeeper.words.setting_up import QUESTIONS, answers
from tests.support.games import random_rules, rngs


def edited(rules, *edits, guided=True):
    """Each edit is one trip of the whole form to the server, such as "opening=500 3333=900"."""
    draft = Draft(read_rules(rules))
    for typed in edits:
        form = {**draft.drawn, **draft.unread, **dict(pair.split("=") for pair in typed.split())}
        draft = edit(read_draft(write_rules(draft.rules)), form, to_nearest_preset=guided)
    return draft


@pytest.mark.parametrize(
    ("start", "edits", "becomes"),
    [
        ("traditional", ["opening=500", "three_ones=300"], "boxed"),
        ("traditional", ["dice=5"], "five-dice"),
        ("traditional", ["dice=5", "dice=6"], "traditional"),
        ("boxed", ["dice=5", "dice=6"], "boxed"),
        ("boxed", ["opening=0"], "boxed, opening=0"),
        ("traditional", ["extra_dice=none", "finish=at_once"], "ten-thousand"),
        ("traditional", ["extra_dice=double", "target=4,000", "finish=at_once"], "kingdom-come"),
        ("traditional", ["straight=1000", "opening=500", "three_ones=300"], "boxed, straight=1000"),
        ("traditional", ["111=300"], "traditional, three_ones=300"),
        ("traditional", ["3333=900"], "traditional, 3333=900"),
        ("3333=900", ["3333=1,000"], "traditional"),
        ("traditional", ["5= 2=20"], "traditional, 2=20, 5=0"),
        ("3333=900, 111111=win", ["extra_dice=add"], "traditional, extra_dice=add, 111111=win"),
        ("traditional", ["ones_win=yes"], "traditional, 111111=win"),
        ("111111=win", ["ones_win=no"], "traditional"),
        ("111111=win", ["dice=5"], "five-dice, 11111=win"),
        ("111111=win", ["dice=5", "dice=6"], "traditional, 111111=win"),
        ("traditional", ["new_dice=34561 new_points=500"], "traditional, 13456=500"),
        ("traditional", ["new_dice=666666 new_wins=yes"], "traditional, 666666=win"),
        ("13456=500", ["remove=13456"], "traditional"),
        ("traditional", ["variant3=yes"], "traditional, piggyback=anyone"),
        ("boxed", ["variant0=no"], "boxed, opening=0"),
        ("traditional", ["pattern4=same number4=750"], "traditional, four_of_a_kind=750"),
        ("traditional", [f"pattern{count}=doubling" for count in (4, 5, 6)], "traditional, extra_dice=double"),
        ("traditional", ["pattern6=nothing"], "traditional, six_of_a_kind=0"),
        ('boxed, name="Ours"', ["opening=500"], 'boxed, name="Ours"'),
        ('boxed, name="Ours"', ["3333=900"], "boxed, 3333=900"),
    ],
)
def test_edits_make_the_shortest_ruleset_that_says_them(start, edits, becomes):
    draft = edited(start, *edits)
    assert (write_rules(draft.rules), draft.problems) == (becomes, {})


@pytest.mark.parametrize(
    ("start", "typed", "row"),
    [
        ("traditional", "pattern4=face_times number4=200", "2000 400 600 800 1000 1200"),
        ("boxed", "pattern4=face_times number4=1000", "1000 2000 3000 4000 5000 6000"),
        ("traditional", "pattern4=triple_plus number4=1000", "2000 1200 1300 1400 1500 1600"),
        ("222=250", "pattern4=doubling", "2000 500 600 800 1000 1200"),
        ("traditional", "pattern4=winning", "win win win win win win"),
    ],
)
def test_a_pattern_fills_its_row_and_no_other(start, typed, row):
    drawn = edited(start, typed).drawn
    assert [drawn[face * 4] for face in "123456"] == row.split()
    assert {drawn[face * 5] for face in "123456"} == {"2000"}


def test_a_new_preset_says_what_it_brought_unless_it_is_not_followed():
    assert "Two triplets: 2,500." in edited("opening=500", "three_ones=300").news
    assert edited("opening=500", "three_ones=300", guided=False).rules == read_rules("opening=500, three_ones=300")


@given(rngs)
def test_an_answer_stands_and_brings_nothing_but_chart_values(rng):
    rules, name = random_rules(rng), rng.choice(list(QUESTIONS))
    answer = rng.choice(answers(rules, name)).value
    now = edited(write_rules(rules), f"{name}={answer}").rules
    assert OPTIONS[name].write(now[name]) == answer
    others = [each for each in OPTIONS.values() if each.name != name and now[each.name] != rules[each.name]]
    assert [each.name for each in others if (each.group, each.kind) != (SCORING, "points")] == []


@given(rngs)
def test_a_form_sent_back_untouched_changes_nothing(rng):
    rules = random_rules(rng)
    assert edited(write_rules(rules), "") == Draft(rules)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_goes_into_tens_and_back(preset):
    tens = edited(preset, "tens=yes")
    assert [tens.drawn[name] for name in ("1", "5", "222", "tens")] == ["10", "5", "20", "yes"]
    assert (tens.rules.target * 10, tens.problems, tens.notices) == (PRESETS[preset].rules.target, {}, {})
    assert write_rules(edited(preset, "tens=yes", "tens=no").rules) == preset


def test_answers_in_tens_pick_the_preset_in_tens():
    assert edited("traditional", "tens=yes", "opening=50", "three_ones=30").rules == edited("boxed", "tens=yes").rules


def test_a_figure_that_tens_cannot_hold_is_rounded_with_a_word():
    draft = edited("3333=925", "tens=yes")
    assert (draft.drawn["3333"], list(draft.notices)) == ("90", ["tens"])


def test_every_fault_is_named_at_once_and_keeps_its_text_while_other_edits_go_on():
    faults = "opening=525 3333=lots pattern5=face_times number5=50000 new_dice=1234566 new_points=50"
    draft = edited("dix-mille", f"{faults} finish=exact_subtract", "straight=1000")
    assert set(draft.problems) == {"opening", "3333", "number5", "new_dice", "knock_back", "penalty_takes"}
    shown = [draft.shown(name) for name in ("opening", "3333", "pattern5", "new_points", "straight")]
    assert shown == ["525", "lots", "face_times", "50", "1000"]


def test_one_own_value_too_many_is_refused_and_the_rest_stay():
    full = ", ".join(f"{packed(dice)}=5000" for dice in distinct_rolls(5)[:100])
    draft = edited(full, "new_dice=22 new_points=50")
    assert (len(draft.rules.own), "100 sets" in draft.problems["new_points"]) == (100, True)


@pytest.mark.parametrize(("name", "limits"), [("rounds", "0 to 100"), ("farkles_in_a_row", "1 to 6")])
def test_a_count_in_words_is_not_asked_for_in_points(name, limits):
    assert edited("traditional", f"{name}=ten").problems == {name: f"Use a number from {limits}."}


def test_other_rules_typed_as_a_list_lose_their_bullets_but_not_a_minus_sign():
    typed = "- Gran starts\r\n\r\n • No cats\r\n- 50 for a dropped die"
    draft = edit(read_rules(""), {"other_rules": typed}, to_nearest_preset=True)
    assert draft.rules.other_rules == ("Gran starts", "No cats", "- 50 for a dropped die")


def test_an_answer_that_replaces_typed_figures_says_what_they_were():
    draft = edited("traditional", "2222=500 3333=900", "extra_dice=add", guided=False)
    assert draft.news == ("That replaced the chart’s own figures: 500 for four 2s and 900 for four 3s.",)
