"""The phone's verdicts, against turns that the Python engine has played and scores that it has counted."""

from collections import Counter
from dataclasses import replace
from types import SimpleNamespace
from typing import NamedTuple

import pytest
from hypothesis import given, settings

from scorekeeper.game.steps import Bank, Kept
from scorekeeper.game.table import Table, Turn
from scorekeeper.game.turn import keeps_of, refusal, take_step
from scorekeeper.notation.figures import packed
from scorekeeper.notation.rulesets import write_rules
from scorekeeper.rules.combinations import unit
from tests.support.games import random_rules, rngs, throw
from tests.support.node import Refused, on_the_phone

JUDGE = """(phone, rules, dice, claim, presets) => {
    const others = new Map(presets.map((name) => [name, phone.readRules(name)]));
    const handfuls = phone.readHandfuls(dice);
    const { right, reading, headline, reasons } = phone.judge(phone.readRules(rules), handfuls, claim, others);
    return {
        right,
        points: reading.points,
        result: reading.result,
        headline: headline.map(phone.tell).join(" "),
        reasons: reasons.map(phone.tell),
        elsewhere: [...others.values()].map((other) => phone.bestUnder(other, handfuls)?.points ?? null),
    };
}"""


class Handful(NamedTuple):
    dice: tuple[int, ...]
    kept: tuple[int, ...] = ()


def verdict(dice, claim=None, rules="", others=("boxed", "zilch", "five-dice")):
    return SimpleNamespace(**on_the_phone(JUDGE, rules, dice, claim, others))


def judge(rules, handfuls, claim):
    dice = "; ".join(packed(dice) + (f" keep {packed(kept)}" if kept else "") for dice, kept in handfuls)
    return verdict(dice, claim, write_rules(rules), ())


@pytest.mark.parametrize(
    ("dice", "claim", "headline", "reason"),
    [
        ("111123", 1000, "Worth 1,100 at best. 1,000 is a smaller keep.", "Keeping only 1 1 1"),
        ("1111", 1000, "Worth 1,100 at best. 1,000 is a smaller keep.", "1,000 is what these rules give: boxed."),
        ("152346; 15234", 250, "Right. Worth 250.", ""),
        ("152346; 15234", 2650, "Worth 250. 2,650 is right with other keeps.", "Roll 2 shows 5 dice"),
        ("111; 52", 1050, "Right. Worth 1,050.", "Roll 2 shows 2 dice, but 3 were in hand"),
        ("111123 keep 1111", 1000, "Not 1,000. Worth 1,100.", "takes a lower split"),
        ("11; 1", 1000, "Not 1,000. Worth 300.", "adding dice from different rolls into three 1s"),
        ("222346; 234", 1000, "Not 1,000. A farkle: it scores nothing.", "different rolls into four 2s"),
        ("111125 keep 111125", 1200, "Not 1,200. Worth 1,150.", "The 2 does not score"),
        ("111; 234", 1000, "Not 1,000. A farkle: it scores nothing.", "the farkle loses it"),
        ("223466", 500, "Not 500. A farkle: it scores nothing.", "these rules give: zilch"),
        ("15", 155, "Not 155. Worth 150.", "multiple of 50"),
        ("444; 555; 1", 1000, "Right. Worth 1,000.", ""),
        (
            "115234; 52346; 1234",
            200,
            "Worth 250 at best. 200 is right with other keeps.",
            "Keeping 5, then 5, then 1 makes",
        ),
        ("155", 100, "Worth 200 at best. 100 is a smaller keep.", "would make 100, and that is allowed"),
        ("155 keep 155", 100, "Not 100. Worth 200.", ""),
        ("112", 300, "Not 300. Worth 200.", "a die that does not score: the 2 left over in 1 1 2"),
        ("111125 keep 111125", 1150, "Worth 1,150, but that keep is not allowed.", "Keep 1 1 1 1 5 instead"),
        ("111125 keep 111125; 123456", None, "Worth 1,150, but that keep is not allowed.", "do not fit the dice"),
        ("115234 keep 2", 250, "Worth 250, but that keep is not allowed.", "Nothing in 2 scores"),
        ("115234; 234; 15", 400, "Not 400. A farkle: it scores nothing.", "Roll 2 is a farkle, which ends the turn"),
        ("115234 keep 1; 523", 150, "Right. Worth 150.", "Roll 2 shows 3 dice, but 5 were in hand"),
        ("523; 15", 200, "Right. Worth 200.", "Roll 1 shows 3 dice, but 6 were in hand"),
        ("115; 5", 0, "Worth 300 if it was banked.", "when the next roll is a farkle"),
    ],
)
def test_a_claim_gets_a_verdict_and_its_reason(dice, claim, headline, reason):
    found = verdict(dice, claim)
    assert found.headline == headline
    assert reason in " ".join(found.reasons)


EXACT = "traditional, finish=exact_lose, target=1000"
ADDING = "traditional, extra_dice=double, add_to_triple=yes"


@pytest.mark.parametrize(
    ("rules", "dice", "claim", "headline", "reason"),
    [
        (EXACT, "111234 keep 111; 123", None, "An overshoot: it scores nothing.", "Only exactly 1,000 wins"),
        (EXACT, "111234 keep 111; 123", 1100, "Not 1,100. An overshoot: it scores nothing.", "the overshoot loses it"),
        (EXACT, "111523", 1000, "Right. Worth 1,000.", ""),
        (f"{EXACT}, rounds=10", "111234 keep 111; 123", 1100, "Right. Worth 1,100.", ""),
        (ADDING, "444236; 423; 42", 1600, "Right. Worth 1,600.", ""),
        (ADDING, "444; 4; 4", 1600, "Right. Worth 1,600.", ""),
        (ADDING, "11; 1", 1000, "Not 1,000. Worth 300.", "added only to three or more alike"),
        (ADDING, "423", None, "A farkle: it scores nothing.", "these dice may add to them"),
        (ADDING, "444555; 423366", None, "A farkle: it scores nothing.", ""),
        ("traditional, 3333=900", "333326", 900, "Right. Worth 900.", ""),
        ("traditional, 1=10, 5=5", "15", 17, "Not 17. Worth 15.", "multiple of 5."),
        ("traditional, 1=0, 2=20", "221", 60, "Not 60. Worth 40.", "the 1 left over in 2 2 1"),
        ("traditional, 111111=win", "111111", 5050, "These dice win the game at once.", "never banked"),
        (
            "traditional, 111111=win",
            "111111",
            1000,
            "These dice could win the game at once. 1,000 is a smaller keep.",
            "",
        ),
        ("traditional, 111111=win", "111111 keep 111111; 5", None, "These dice win the game at once.", "Roll 1 wins"),
        ("traditional, keep_all=yes", "115234", 200, "Not 200. Worth 250.", "every scoring die must be kept"),
        ("traditional, keep_all=yes", "155", 100, "Not 100. Worth 200.", "every scoring die must be kept"),
        ("traditional, keep_all=yes", "115234 keep 1", 100, "Worth 100, but that keep is not allowed.", "Keep 1 1 5"),
        ("traditional, roll_after_five=yes", "523466", 50, "Right. Worth 50.", "must roll after a lone 5"),
        ("zilch", "15", 150, "Right. Worth 150.", "the minimum bank is 300"),
        ("traditional, piggyback=anyone", "53", 550, "Worth 50. 550 needs points taken over.", "With 500 taken over"),
        ("ten-thousand", "keep 2222", None, "Worth 200, but that keep is not allowed.", "The extra 2 does not score"),
    ],
)
def test_house_rules_have_their_say(rules, dice, claim, headline, reason):
    found = verdict(dice, claim, rules)
    assert found.headline == headline
    assert reason in " ".join(found.reasons)


def test_a_claim_that_needs_a_smaller_keep_still_says_where_it_is_the_full_score():
    assert "1,000 is what these rules give: boxed." in verdict("111123", 1000).reasons


def test_the_keep_is_worked_out_from_the_size_of_the_next_roll():
    assert verdict("115234; 5234").points == 250


def test_the_same_dice_are_scored_under_other_rules():
    assert verdict("123456").elsewhere == [1500, 1500, None]


def test_it_says_when_the_points_would_not_get_a_player_on_the_board():
    assert "takes 500" in verdict("115", rules="boxed").reasons[0]


@pytest.mark.parametrize("dice", ["1234567", "115234 keep 115; 1234", "115 keep 55", "bank", "1;" * 101])
def test_impossible_dice_are_refused(dice):
    with pytest.raises(Refused):
        verdict(dice)


@pytest.mark.parametrize(("dice", "claim", "rules"), [("15", -500, ""), ("1;1", None, "traditional, 1=5000000")])
def test_points_that_no_turn_can_have_are_refused(dice, claim, rules):
    with pytest.raises(Refused):
        verdict(dice, claim, rules)


def test_a_claim_is_found_among_the_readings_of_a_hundred_rolls():
    dice = "152346; 15234; 1523; 152; 15;" * 20
    rulings = [verdict(dice, claim).right for claim in (6850, 6900, 9050, 11_000, 11_025)]
    assert rulings == [False, None, None, True, False]


def real_turn(rng, table):
    """Its rolls and keeps, as handfuls, and the table after it. Most farkles are rolled again, for longer turns."""
    handfuls, lines = [], table.lines
    while table.lines == lines and len(handfuls) < 30:
        if not refusal(table, Bank()) and rng.random() < 0.25:
            return handfuls, take_step(table, Bank())
        rolls = [throw(rng, table.turn.dice) for _ in range(8)]
        roll = next((roll for roll in rolls if keeps_of(table, roll.dice)), rolls[0])
        keeps, table = keeps_of(table, roll.dice), take_step(table, roll)
        kept = rng.choice(keeps).dice if keeps else ()
        handfuls.append(Handful(roll.dice, kept))
        table = take_step(table, Kept(kept)) if kept else table
    return handfuls, table


def partly(rng, handful):
    """The dice kept, and some of the others."""
    others = list((Counter(handful.dice) - Counter(handful.kept)).elements())
    return Handful((*handful.kept, *others[: rng.randint(0 if handful.kept else 1, len(others))]))


def remembered(rng, handfuls):
    """As whole rolls with their keeps, without them, as the dice kept, as some of each roll, and as mixtures."""
    ways = [
        [
            each,
            Handful(each.dice),
            Handful(each.kept or each.dice),
            Handful(each.kept or each.dice, each.kept),
            partly(rng, each),
        ]
        for each in handfuls
    ]
    return [*zip(*ways, strict=True), [rng.choice(each) for each in ways], [rng.choice(each[1:3]) for each in ways]]


def turns(rng):
    """Under random rules, from a random total, and with dice and points taken over where the rules allow that."""
    rules = random_rules(rng)
    for _ in range(4):
        table = Table.start(rules, ("Ann", "Bo"))
        table = table.with_player(table.player._replace(total=rng.choice((0, rules.target - 500))))
        if (rules.carry_on_farkle or rules.piggyback != "no") and rng.random() < 0.5:
            taken = rng.choice((0, 50, 300))
            table = table._replace(turn=Turn(rng.randint(1, rules.dice), taken, taken))
        handfuls, after = real_turn(rng, table)
        if after.outcome:
            yield table, handfuls, after.outcome


@given(rngs)
def test_whatever_a_legal_turn_scored_is_never_ruled_wrong(rng):
    for table, handfuls, outcome in turns(rng):
        scored = outcome.points if outcome.kind == "bank" else 0
        for entered in remembered(rng, handfuls):
            found = judge(table.rules, entered, scored)
            assert found.right is not False, (table.rules, entered, scored)
            if scored and found.result != "win":
                assert found.points == scored


def every_score(table, rolls):
    """By trying each keep of each roll."""
    if table.outcome or not rolls:
        return set() if table.outcome else {table.turn.running}
    keeps = keeps_of(table, rolls[0]) if len(rolls[0]) <= table.turn.dice else ()
    return {score for keep in keeps for score in every_score(take_step(table, Kept(keep.dice)), rolls[1:])}


@given(rngs)
@settings(max_examples=30)
def test_a_claim_that_no_keeps_make_is_ruled_wrong(rng):
    rules = replace(random_rules(rng), piggyback="no", carry_on_farkle=False)
    table = Table.start(rules, ("Ann",))
    rolls = [each.dice for each in real_turn(rng, table)[0][:5]]
    scores = every_score(table, rolls)
    for claim in {score + step * unit(rules) for score in scores for step in (-1, 0, 1)} - {0}:
        found = judge(rules, list(map(Handful, rolls)), claim)
        assert (found.right is False) == (claim not in scores) or found.result == "win"
