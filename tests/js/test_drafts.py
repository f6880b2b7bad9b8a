"""The rules editor's edits, with the rules that they lead to scored by the Python engine."""

import random
from types import SimpleNamespace

import pytest
from hypothesis import given

from scorekeeper.notation.figures import packed, read_dice
from scorekeeper.notation.rulesets import change_rules, read_rules, write_rules
from scorekeeper.rules.combinations import PATTERNS
from scorekeeper.rules.dice import FACES, distinct_rolls
from scorekeeper.rules.keeps import keep_table
from scorekeeper.rules.options import OPTIONS
from scorekeeper.rules.own_values import alike, without_own
from scorekeeper.rules.presets import PRESETS
from scorekeeper.words import setting_up
from scorekeeper.words.rules import chart, set_name
from tests.support.games import random_rules, rngs
from tests.support.node import Refused, on_the_phone

EDIT = """(phone, rules, edits, options) => {
    const start = { rules: phone.readDraft(rules), unread: {} };
    const draft = edits.reduce((each, edit) => phone.edit(each, ...edit), start);
    const rows = [1, 3, 4, 5, 6, 7].filter((count) => count <= draft.rules.dice).flatMap(phone.alike);
    const sets = [...rows, ...phone.otherSets(draft.rules)];
    const combinations = phone.combinationsInPlay(draft.rules).map(({ dice }) => dice);
    return {
        text: phone.writeRules(draft.rules),
        problems: phone.problems(draft),
        notice: draft.notice?.text,
        offered: draft.offered ?? [],
        sets,
        shown: Object.fromEntries([...sets, ...options, "tens"].map((field) => [field, phone.shown(draft, field)])),
        in_parts: Object.fromEntries(combinations.map((dice) => [dice, phone.inParts(draft.rules, dice)])),
    };
}"""


def edited(rules, *edits):
    """Each edit is a field and its text, such as "3333=900", or with a pattern or dice too: "fill4=750=same"."""
    typed = [each.split("=") for edit in edits for each in edit.split(" ")]
    return SimpleNamespace(**{"notice": ""} | on_the_phone(EDIT, rules, typed, list(OPTIONS)))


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
        ("boxed", ["new_points=1000=1111", "three_ones=1000"], "boxed, three_ones=1000, 1111=1000"),
        ("zilch", ["new_points=500=223466", "no_score_bonus="], "zilch, no_score_bonus=0, 223466=500"),
        ("ten-thousand, 666666=900, split_own_values=yes", ["666666=800"], "ten-thousand, 666666=800"),
        ("traditional", ["5= 2=20"], "traditional, 2=20, 5=0"),
        ("3333=900, 111111=win", ["extra_dice=add"], "traditional, extra_dice=add, 3333=900, 111111=win"),
        ("traditional", ["ones_win=yes"], "traditional, 111111=win"),
        ("111111=win", ["ones_win=no"], "traditional"),
        ("five-dice, 11111=win", ["dice=6"], "five-dice, dice=6, 11111=win"),
        ("traditional", ["new_points=500=34561"], "traditional, 13456=500"),
        ("traditional", ["new_points=win=666666"], "traditional, 666666=win"),
        ("13456=500", ["remove=13456"], "traditional"),
        ("traditional", ["variant3=yes"], "traditional, piggyback=anyone"),
        ("boxed", ["variant0=no"], "boxed, opening=0"),
        ("traditional", ["fill4=750=same"], "traditional, four_of_a_kind=750, 1111=750"),
        ("traditional", ["fill4==doubling", "extra_dice=add", "fill4==usual"], "traditional, extra_dice=add"),
        ("traditional", ["fill6==nothing"], "traditional, six_of_a_kind=0"),
        ('boxed, name="Ours"', ["opening=500"], 'boxed, name="Ours"'),
        ('boxed, name="Ours"', ["3333=900"], "boxed, 3333=900"),
    ],
)
def test_edits_make_a_ruleset_that_says_them_and_no_more(start, edits, becomes):
    draft = edited(start, *edits)
    assert (draft.text, draft.problems) == (becomes, {})


@pytest.mark.parametrize(
    ("start", "typed", "row"),
    [
        ("traditional", "fill4=200=face_times", "2000 400 600 800 1000 1200"),
        ("boxed", "fill4=1000=face_times", "1000 2000 3000 4000 5000 6000"),
        ("traditional", "fill4=1000=triple_plus", "2000 1200 1300 1400 1500 1600"),
        ("222=250", "fill4==doubling", "2000 500 600 800 1000 1200"),
        ("traditional", "fill4==winning", "win win win win win win"),
    ],
)
def test_a_pattern_fills_its_row_and_no_other(start, typed, row):
    draft = edited(start, typed)
    assert [draft.shown[face * 4] for face in "123456"] == row.split()
    assert without_own(read_rules(draft.text), *alike(4)) == read_rules(start)


def test_fewer_dice_say_what_they_took_off_the_chart():
    assert edited("222222=900", "dice=5").notice == (
        "Five dice cannot roll these, so they have left the chart: "
        "2,500 for straight, 1,500 for three pairs and 900 for six 2s."
    )


def test_more_dice_offer_what_they_make_possible_and_assume_none_of_it():
    draft = edited("five-dice", "dice=6")
    assert (draft.text, draft.offered) == (
        "five-dice, dice=6",
        ["straight", "three_pairs", "four_and_pair", "two_triplets"],
    )


def test_the_chart_of_an_older_game_shows_what_its_dice_score():
    assert edited("ten-thousand, 666666=900, split_own_values=yes").shown["666666"] == "1200"


def an_answer(rng, name):
    return rng.choice([*dict(OPTIONS[name].written_choices), *map(str, setting_up.QUESTIONS[name].usual)])


@given(rngs)
def test_an_answer_changes_that_one_option(rng):
    rules, name = random_rules(rng), rng.choice(["opening", "target", "extra_dice"])
    answer = an_answer(rng, name)
    draft = edited(write_rules(rules), f"{name}={answer}")
    assert draft.problems or read_rules(draft.text) == change_rules(rules, {name: answer})


def random_edit(rng, draft):
    points, dice = rng.choice((0, 50, 200, 250, 750, 1000, 1000, 1500, 3000)), int(draft.shown["dice"])
    if rng.random() < 0.35:
        return f"{rng.choice(draft.sets)}={points}"
    return rng.choice(
        [
            *(f"{name}={points}" for name, (example, *_) in PATTERNS.items() if len(example) <= dice),
            *(f"{name}={an_answer(rng, name)}" for name in setting_up.QUESTIONS),
            f"no_score_bonus={points}",
            f"fill{rng.randint(4, dice)}={points}={rng.choice(list(setting_up.PATTERNS))}",
            f"new_points={points}={packed(rng.choices(FACES, k=rng.randint(2, 5)))}",
            f"remove={rng.choice(draft.sets)}",
            f"tens={'no' if draft.shown['tens'] == 'yes' else 'yes'}",
        ]
    )


def as_the_editor_shows(draft):
    figures = {dice: draft.shown[name] for name, shapes in PATTERNS.items() for dice in shapes}
    figures |= {read_dice(dice): draft.shown[dice] for dice in draft.sets}
    return {dice: int(text) for dice, text in figures.items() if text.isdecimal()}


def as_the_printed_chart_shows(rules):
    kinds = {str(OPTIONS[name].label): shapes for name, shapes in PATTERNS.items()}
    rows = [row for row in chart(rules) if row.name != str(OPTIONS["no_score_bonus"].label)]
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
    draft = edited(rng.choice(list(PRESETS)))
    for _ in range(12):
        typed = random_edit(rng, draft)
        if (after := edited(draft.text, typed)).problems:
            continue
        before, draft = draft, after
        rules, was, (name, text, *_) = read_rules(draft.text), read_rules(before.text), typed.split("=")
        assert rules.preset == was.preset
        if name in before.sets:
            assert int(draft.shown.get(name, text) or 0) == int(text)
            assert {dice for dice, _ in set(rules.own) ^ set(was.own)} <= {read_dice(name)}
            assert set(rules.options_unlike(was)) <= {"three_ones" if name == "111" else name}
        shown, keeps = as_the_editor_shows(draft), keep_table(rules)
        # Each figure is what those dice score, and whatever scores is made of figures that are shown.
        assert {dice: keeps[dice].points for dice in shown} == shown
        for part in {part for keep in keeps.values() for part in keep.split if not part.wins}:
            figure = int(draft.shown["no_score_bonus"]) if part.kind == "no_score_bonus" else shown[part.dice]
            assert part.points == figure or f"more than {part.points:,} in parts" in draft.in_parts[packed(part.dice)]
        printed = as_the_printed_chart_shows(rules)
        assert printed == {
            dice: points
            for dice, points in shown.items()
            if dice in printed or (dice in keeps and keeps[dice].split[0].kind != "no_score_bonus")
        }


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_goes_into_tens_and_back(preset):
    tens = edited(preset, "tens=yes")
    assert [tens.shown[name] for name in ("1", "5", "222", "tens")] == ["10", "5", "20", "yes"]
    assert (int(tens.shown["target"]) * 10, tens.problems, tens.notice) == (PRESETS[preset].rules.target, {}, "")
    assert edited(preset, "tens=yes", "tens=no").text == preset


@pytest.mark.parametrize("rules", ["5=200, extra_dice=double", "5=200, 555=500", "1111=1000, 666666=900"])
def test_every_keep_in_tens_is_a_tenth_even_where_a_split_has_a_say(rules):
    tenths = {dice: keep.points // 10 for dice, keep in keep_table(read_rules(rules)).items()}
    assert {
        dice: keep.points for dice, keep in keep_table(read_rules(edited(rules, "tens=yes").text)).items()
    } == tenths
    assert read_rules(edited(rules, "tens=yes", "tens=no").text) == read_rules(rules)


def test_a_figure_that_tens_cannot_hold_is_rounded_with_a_word():
    draft = edited("3333=925", "tens=yes")
    assert (draft.shown["3333"], "as near as they can be" in draft.notice) == ("95", True)


def test_every_fault_is_named_at_once_and_keeps_its_text_while_other_edits_go_on():
    faults = "opening=525 3333=lots fill5=50000=face_times new_points=50=1234566"
    draft = edited("dix-mille", f"{faults} finish=exact_subtract", "straight=1000")
    assert set(draft.problems) == {"opening", "3333", "fill5", "new_points", "knock_back", "penalty_takes"}
    assert [draft.shown[name] for name in ("opening", "3333", "straight")] == ["525", "lots", "1000"]


def test_one_own_value_too_many_is_refused_and_the_rest_stay():
    full = ", ".join(f"{packed(dice)}=5000" for dice in distinct_rolls(5)[:100])
    draft = edited(full, "new_points=50=22")
    assert (len(read_rules(draft.text).own), "100 sets" in draft.problems["new_points"]) == (100, True)


@pytest.mark.parametrize(("name", "limits"), [("rounds", "0 to 100"), ("farkles_in_a_row", "1 to 6")])
def test_a_count_in_words_is_not_asked_for_in_points(name, limits):
    assert edited("traditional", f"{name}=ten").problems == {name: f"Use a number from {limits}."}


def test_other_rules_typed_as_a_list_lose_their_bullets_but_not_a_minus_sign():
    typed = "- Gran starts\r\n\r\n • No cats\r\n- 50 for a dropped die"
    assert read_rules(on_the_phone(EDIT, "", [["other_rules", typed]], [])["text"]).other_rules == (
        "Gran starts",
        "No cats",
        "- 50 for a dropped die",
    )


def test_an_answer_about_four_or_more_alike_says_which_typed_figures_still_stand():
    draft = edited("traditional", "2222=500 3333=900", "extra_dice=add")
    assert draft.notice.endswith("still stand: 500 for four 2s and 900 for four 3s.")


def test_a_draft_may_conflict_but_must_make_sense():
    read = "(phone, text) => phone.readDraft(text).straight"
    assert on_the_phone(read, "boxed, dice=5") == 1500
    for text in ("boxed, dice=8", "11111111=500"):
        with pytest.raises(Refused):
            on_the_phone(read, text)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_variant_can_be_switched_on_and_off(preset):
    switch = """(phone, preset, field) => ["yes", "no"].map((text) =>
        phone.shown(phone.edit({ rules: phone.readRules(preset), unread: {} }, field, text), field))"""
    fields = [f"variant{index}" for index in range(len(PRESETS[preset].variants))]
    assert [on_the_phone(switch, preset, field) for field in fields] == [["yes", "no"]] * len(fields)
