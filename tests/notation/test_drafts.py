import random

import pytest
from hypothesis import given

from scorekeeper.notation.drafts import Draft, edit
from scorekeeper.notation.figures import packed
from scorekeeper.notation.rulesets import read_draft, read_rules, with_changes, write_rules
from scorekeeper.rules.combinations import PATTERNS
from scorekeeper.rules.dice import FACES, distinct_rolls
from scorekeeper.rules.keeps import keep_table
from scorekeeper.rules.options import OPTIONS
from scorekeeper.rules.own_values import Fill, alike, without_own
from scorekeeper.rules.presets import PRESETS
from scorekeeper.words.rules import chart, set_name
from scorekeeper.words.setting_up import QUESTIONS, answers, in_parts
from tests.support.games import random_rules, rngs


def edited(rules, *edits):
    """Each edit is one trip of the whole form to the server, such as "opening=500 3333=900"."""
    draft = Draft(read_draft(rules))
    for typed in edits:
        form = {**draft.drawn, **draft.unread, **dict(pair.split("=") for pair in typed.split())}
        draft = edit(read_draft(write_rules(draft.rules)), form)
    return draft


@pytest.mark.parametrize(
    ("start", "edits", "becomes"),
    [
        ("traditional", ["opening=500", "three_ones=300"], "traditional, three_ones=300, opening=500"),
        ("traditional", ["dice=5"], "traditional, dice=5, straight=0, three_pairs=0"),
        ("five-dice", ["dice=6"], "five-dice, dice=6"),
        ("boxed", ["opening=0"], "boxed, opening=0"),
        (
            "traditional",
            ["extra_dice=double", "target=4,000", "finish=at_once"],
            "traditional, target=4000, finish=at_once, extra_dice=double",
        ),
        ("traditional", ["1111=1000"], "traditional, 1111=1000"),
        ("traditional", ["1111=1000", "2222=500", "111=300", "111=1000"], "traditional, 1111=1000, 2222=500"),
        ("1111=1000", ["1111=1100"], "traditional, 1111=1100"),
        ("traditional", ["three_ones=250"], "traditional, three_ones=250, 111=250"),
        ("traditional", ["three_ones=250", "three_ones=300"], "traditional, three_ones=300"),
        ("kingdom-come", ["straight=800"], "kingdom-come, straight=800, 123456=800"),
        ("traditional", ["111=300"], "traditional, three_ones=300"),
        ("traditional", ["3333=900"], "traditional, 3333=900"),
        ("3333=900", ["3333=1,000", "extra_dice=double"], "traditional, extra_dice=double, 3333=1000"),
        ("boxed", ["new_dice=1111 new_points=1000", "three_ones=1000"], "boxed, three_ones=1000, 1111=1000"),
        ("zilch", ["new_dice=223466 new_points=500", "no_score_bonus="], "zilch, no_score_bonus=0, 223466=500"),
        ("ten-thousand, 666666=900, split_own_values=yes", ["666666=800"], "ten-thousand, 666666=800"),
        ("traditional", ["5= 2=20"], "traditional, 2=20, 5=0"),
        ("3333=900, 111111=win", ["extra_dice=add"], "traditional, extra_dice=add, 3333=900, 111111=win"),
        ("traditional", ["ones_win=yes"], "traditional, 111111=win"),
        ("111111=win", ["ones_win=no"], "traditional"),
        ("five-dice, 11111=win", ["dice=6"], "five-dice, dice=6, 11111=win"),
        ("traditional", ["new_dice=34561 new_points=500"], "traditional, 13456=500"),
        ("traditional", ["new_dice=666666 new_wins=yes"], "traditional, 666666=win"),
        ("13456=500", ["remove=13456"], "traditional"),
        ("traditional", ["variant3=yes"], "traditional, piggyback=anyone"),
        ("boxed", ["variant0=no"], "boxed, opening=0"),
        ("traditional", ["pattern4=same number4=750"], "traditional, four_of_a_kind=750, 1111=750"),
        ("traditional", ["pattern4=doubling", "extra_dice=add", "pattern4=usual"], "traditional, extra_dice=add"),
        ("traditional", ["pattern6=nothing"], "traditional, six_of_a_kind=0"),
        ('boxed, name="Ours"', ["opening=500"], 'boxed, name="Ours"'),
        ('boxed, name="Ours"', ["3333=900"], "boxed, 3333=900"),
    ],
)
def test_edits_make_a_ruleset_that_says_them_and_no_more(start, edits, becomes):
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
    draft = edited(start, typed)
    assert [draft.drawn[face * 4] for face in "123456"] == row.split()
    assert without_own(draft.rules, *alike(4)) == read_rules(start)


def test_fewer_dice_say_what_they_took_off_the_chart():
    assert edited("222222=900", "dice=5").notices["dice"] == (
        "Five dice cannot roll these, so they have left the chart: "
        "2,500 for straight, 1,500 for three pairs and 900 for six 2s."
    )


def test_more_dice_say_what_is_not_on_the_chart():
    assert "Not on your chart: straight, three pairs," in edited("traditional", "dice=5", "dice=6").notices["dice"]


def test_five_dice_are_asked_about_four_and_five_alike_only():
    examples = [each.example for each in answers(read_rules("five-dice"), "extra_dice")]
    assert examples[1:] == ["1,000 · 2,000", "800 · 1,200", "800 · 1,600"]


def test_the_chart_of_an_older_game_shows_what_its_dice_score():
    assert edited("ten-thousand, 666666=900, split_own_values=yes").drawn["666666"] == "1200"


@given(rngs)
def test_an_answer_changes_that_one_option(rng):
    rules, name = random_rules(rng), rng.choice([each for each in QUESTIONS if each not in ("dice", "three_ones")])
    answer = rng.choice(answers(rules, name)).value
    assert edited(write_rules(rules), f"{name}={answer}").rules == with_changes(rules, {name: answer})[0]


def random_edit(rng, draft):
    points, kind = rng.choice((0, 50, 200, 250, 750, 1000, 1000, 1500, 3000)), rng.random()
    if kind < 0.35:
        return f"{rng.choice(list(draft.sets))}={points}"
    return rng.choice(
        [
            *(f"{name}={points}" for name, (dice, *_) in PATTERNS.items() if len(dice) <= draft.rules.dice),
            *(f"{name}={rng.choice(answers(draft.rules, name)).value}" for name in QUESTIONS),
            f"no_score_bonus={points}",
            f"pattern{(count := rng.randint(4, draft.rules.dice))}={rng.choice(list(Fill))} number{count}={points}",
            f"new_dice={packed(rng.choices(FACES, k=rng.randint(2, 5)))} new_points={points}",
            f"remove={packed(rng.choice([(1,), *draft.other_sets]))}",
            f"tens={'no' if draft.in_tens else 'yes'}",
        ]
    )


def as_the_editor_shows(draft):
    figures = {dice: draft.drawn[name] for name, shapes in PATTERNS.items() for dice in shapes}
    figures |= {dice: draft.drawn[name] for name, dice in draft.sets.items()}
    return {dice: int(text) for dice, text in figures.items() if text.isdecimal()}


def as_the_printed_chart_shows(rules):
    kinds = {OPTIONS[name].label: shapes for name, shapes in PATTERNS.items()}
    rows = [row for row in chart(rules) if row.name != OPTIONS["no_score_bonus"].label]
    figures = {}
    for row in sorted(rows, key=lambda row: (len(row.example), row.name != set_name(row.example))):
        whole_row = row.name.endswith(("of a kind", "alike"))
        for dice in kinds.get(row.name) or (alike(len(row.example)) if whole_row else [row.example]):
            figure, times, _ = row.worth.replace(",", "").partition("× triple")
            figures.setdefault(
                dice, int(figure) * (figures.get(dice[:3], 0) if times else 1) if figure.isdecimal() else 0
            )
    return {dice: points for dice, points in figures.items() if points}


@pytest.mark.parametrize("seed", range(40))
def test_after_any_edits_every_roll_scores_as_the_chart_says(seed):
    rng = random.Random(seed)
    draft = Draft(rng.choice(list(PRESETS.values())).rules)
    for _ in range(12):
        typed, before = random_edit(rng, draft), draft
        draft = Draft(edited(write_rules(before.rules), typed).rules)
        rules, (name, _, text) = draft.rules, typed.partition("=")
        assert rules.preset == before.rules.preset
        if name in before.sets:
            assert int(draft.drawn.get(name, text) or 0) == int(text)
            assert {dice for dice, _ in set(rules.own) ^ set(before.rules.own)} <= {before.sets[name]}
            assert set(rules.options_unlike(before.rules)) <= {name, "three_ones" if name == "111" else name}
        shown, keeps = as_the_editor_shows(draft), keep_table(rules)
        # Each figure is what those dice score, and whatever scores is made of figures that are shown.
        assert {dice: keeps[dice].points for dice in shown} == shown
        for part in {part for keep in keeps.values() for part in keep.split if not part.wins}:
            figure = int(draft.drawn["no_score_bonus"]) if part.kind == "no_score_bonus" else shown[part.dice]
            assert part.points == figure or f"more than {part.points:,} in parts" in in_parts(rules, part.dice)
        printed = as_the_printed_chart_shows(rules)
        assert printed == {
            dice: points
            for dice, points in shown.items()
            if dice in printed or (dice in keeps and keeps[dice].split[0].kind != "no_score_bonus")
        }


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


@pytest.mark.parametrize("rules", ["5=200, extra_dice=double", "5=200, 555=500", "1111=1000, 666666=900"])
def test_every_keep_in_tens_is_a_tenth_even_where_a_split_has_a_say(rules):
    tenths = {dice: keep.points // 10 for dice, keep in keep_table(read_rules(rules)).items()}
    assert {dice: keep.points for dice, keep in keep_table(edited(rules, "tens=yes").rules).items()} == tenths
    assert edited(rules, "tens=yes", "tens=no").rules == read_rules(rules)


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
    draft = edit(read_rules(""), {"other_rules": typed})
    assert draft.rules.other_rules == ("Gran starts", "No cats", "- 50 for a dropped die")


def test_an_answer_about_four_or_more_alike_says_which_typed_figures_still_stand():
    draft = edited("traditional", "2222=500 3333=900", "extra_dice=add")
    assert draft.notices["extra_dice"].endswith("still stand: 500 for four 2s and 900 for four 3s.")
