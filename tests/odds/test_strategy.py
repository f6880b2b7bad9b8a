import random
from dataclasses import replace
from functools import cache
from itertools import product
from math import inf
from statistics import fmean, stdev

import pytest

from scorekeeper.errors import Unavailable
from scorekeeper.game.table import Player, Table, Turn
from scorekeeper.game.turn import keeps_of
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.odds.coach import Coach
from scorekeeper.odds.rolls import Hand, ways_to_roll
from scorekeeper.odds.strategy import ruleset_odds, strategy
from scorekeeper.rules.dice import distinct_rolls, holds
from scorekeeper.rules.keeps import dice_after, legal_keeps, must_roll
from scorekeeper.rules.options import OPTIONS, Ruleset
from scorekeeper.words.odds import keep_advice, left_out_words
from tests.support.best_play import turn_for_points


def chance_of_gaining(rules, points, hand):
    """The coach's, for the last player, who needs so many to win."""
    players = Player("Ann", points - 5, on_board=True), Player("Bo", on_board=True)
    table = Table(replace(rules, rounds=1), players, Turn(hand.dice), seat=1, scored=True).in_round(1)
    return Coach(table).choices(table)[0].chance


@pytest.mark.parametrize(
    ("rules", "mean", "bank_at"),
    [
        ("zilch", 620.855, [350, 300, 450, 1050, 3150, None]),  # The mean is Matt Busche's published figure.
        ("traditional", 599.923, [350, 300, 450, 1050, 3100, 18450]),
        ("boxed", 542.063, [300, 250, 400, 950, 2800, 16800]),
    ],
)
def test_known_results(rules, mean, bank_at):
    odds = ruleset_odds(read_rules(rules))
    assert (round(odds.points_per_turn, 3), list(odds.bank_at.values())) == (mean, bank_at)


def test_chances_are_counts_of_rolls():
    odds = ruleset_odds(read_rules(""))
    assert [round(odds.farkle_chance[n] * 6**n, 6) for n in range(1, 7)] == [4, 16, 60, 204, 600, 1080]
    assert [round(odds.hot_dice_chance[n] * 6**n, 6) for n in range(1, 4)] == [2, 4, 12]


@pytest.mark.parametrize("rules", ["roll_hot_dice=yes", "dice=7"])
def test_a_full_set_that_must_be_rolled_or_cannot_farkle_is_never_banked(rules):
    *_, full_set = ruleset_odds(read_rules(rules)).bank_at.values()
    assert full_set is None


@pytest.mark.parametrize(
    "rules",
    [
        "zilch, farkle_penalty=3000, minimum_bank=600",
        "ten-thousand, roll_hot_dice=yes, roll_after_triple=yes",
        "dice=7, full_house=750",
        "kingdom-come, add_to_triple=yes, keep_all=yes, 3333=905, roll_after_five=yes",
        "farkle_penalty=1000, farkles_in_a_row=2, minimum_bank=500",
        "farkle_penalty=5000, farkles_in_a_row=5, minimum_bank=1000",
    ],
)
def test_seeded_best_play_through_the_engine_averages_what_the_solver_says(rules):
    rules, rng, results = read_rules(f"{rules}, target=9999950"), random.Random(1), []
    table = Table.start(rules, ("Ann",))
    while len(results) < 3000:
        before, table = table, turn_for_points(rng, table)
        results.append(table.player.total - before.player.total)
    error = stdev(results) / len(results) ** 0.5
    assert fmean(results) == pytest.approx(ruleset_odds(rules).points_per_turn, abs=3 * error)


def test_rules_past_the_solvers_limit_are_refused():
    rules = "dice=7, three_pairs=0, three_ones=100000, extra_dice=double, roll_hot_dice=yes, roll_after_triple=yes"
    with pytest.raises(Unavailable, match="too extreme"):
        ruleset_odds(read_rules(f"{rules}, low_straight=100000, high_straight=100000, full_house=100000"))


def test_rules_whose_tables_would_not_fit_are_refused_before_any_is_filled(monkeypatch):
    rules = "dice=7, 5=55, roll_hot_dice=yes, roll_after_triple=yes, farkle_penalty=500, farkles_in_a_row=6"
    monkeypatch.delattr("scorekeeper.odds.rolls.Rolls.leads_to")
    with pytest.raises(Unavailable, match="too extreme"):
        ruleset_odds(read_rules(rules))


def test_the_chance_of_reaching_a_total_matches_plain_recursion():
    rules = read_rules("five-dice")

    @cache
    def chance(points, dice):
        if points <= 0:
            return 1
        return fmean(
            max((chance(points - k.points, dice - len(k.dice) or 5) for k in legal_keeps(rules, roll)), default=0)
            for roll in product(range(1, 7), repeat=dice)
        )

    for points, dice in [(50, 1), (150, 2), (600, 5), (450, 3)]:
        assert chance_of_gaining(rules, points, Hand(dice)) == pytest.approx(chance(points, dice))


@pytest.mark.parametrize(
    "rules",
    [
        "five-dice, add_to_triple=yes, extra_dice=double",
        "five-dice, keep_all=yes, roll_after_five=yes, 1=75, 234=125",
        "five-dice, 2=win, 34=win",
    ],
)
def test_chances_match_plain_recursion_through_the_engine(rules):
    rules = read_rules(rules)
    start, goal = Table.start(rules, ("Ann",)), 600
    known = {}

    def after_keep(running, hand, keep):
        banks = running + keep.points >= goal and not must_roll(rules, keep, hot=len(keep.dice) == hand.dice)
        return 1 if banks else known.setdefault((min(running + keep.points, goal), hand.after(rules, keep)), 0)

    def rolling(running, hand):
        table = start._replace(turn=Turn(hand.dice, running, triples=hand.triples))
        return (
            sum(
                ways_to_roll(roll) * max((after_keep(running, hand, keep) for keep in keeps_of(table, roll)), default=0)
                for roll in distinct_rolls(hand.dice)
            )
            / 6**hand.dice
        )

    known[0, Hand(5)], before = 0, None
    while before != pytest.approx(known, abs=1e-6):
        before = dict(known)
        for position in sorted(known, key=lambda each: (-each[0], each[1])):
            known[position] = rolling(*position)
    assert chance_of_gaining(rules, goal, Hand(5)) == pytest.approx(known[0, Hand(5)], abs=1e-5)


def test_scoring_in_tens_is_the_same_game_at_a_tenth_of_the_points():
    triples = ", ".join(f"{face * 111}={face * 10}" for face in range(2, 7))
    tens = ruleset_odds(read_rules(f"ten-thousand, 1=10, 5=5, three_ones=100, straight=150, {triples}"))
    usual = ruleset_odds(read_rules("ten-thousand"))
    assert tens.points_per_turn == pytest.approx(usual.points_per_turn / 10)
    assert tens.bank_at == {dice: points / 10 for dice, points in usual.bank_at.items()}


def test_a_winning_set_counts_at_its_points():
    assert ruleset_odds(read_rules("111111=win")) == ruleset_odds(read_rules("111111=0"))


@pytest.mark.parametrize(
    "values",
    [
        "2=50, 3=50, 4=50, 6=50",
        # One die can farkle, but nobody need ever roll just one.
        ", ".join(f"{low}{high}=200" for low, high in distinct_rolls(2)),
    ],
)
def test_rules_under_which_nobody_need_farkle_are_refused(values):
    with pytest.raises(Unavailable, match="for ever"):
        ruleset_odds(read_rules(values))


@pytest.mark.parametrize("name", [name for name, each in OPTIONS.items() if each.solver == "modelled"])
def test_every_modelled_option_changes_what_a_turn_is_worth(name):
    def worths(rules):
        table = Table.start(rules, ("Ann",))
        tables = [
            table.with_player(Player("Ann", farkles=farkles))._replace(turn=Turn(5, running))
            for farkles in (0, rules.farkles_in_a_row - 1)
            for running in (0, 20000)
        ]
        return [Coach(each).choices(each)[0].points for each in tables]

    rules, option = read_rules("farkle_penalty=500, target=9999950, 1115=500"), OPTIONS[name]
    values = option.choices or [1 if option.kind == "count" else rules[name] + 1500]
    for value in set(values) - {rules[name]}:
        assert worths(replace(rules, **{name: value})) != pytest.approx(worths(rules), abs=1e-3)


def test_a_penalty_that_takes_no_points_is_left_out_and_said_to_be():
    rules = read_rules("farkle_penalty=500, penalty_takes=everything")
    assert ruleset_odds(rules) == ruleset_odds(read_rules(""))
    assert left_out_words(rules) == "Left out of these odds: the penalty of losing everything."
    assert left_out_words(read_rules("zilch")) == ""


@pytest.mark.parametrize("preset", ["five-dice", "kingdom-come"])
def test_the_strategy_as_printed_scores_within_one_percent_of_best_play(preset):
    rules = read_rules(preset)
    card = strategy(rules)

    @cache
    def worth(running, dice, tips):
        if running >= min(card.bank_at[dice], 6000):
            return running
        total = 0
        for roll in distinct_rolls(dice):
            if keeps := {keep.dice: keep for keep in legal_keeps(rules, roll)}:
                most = next(iter(keeps))
                holding = (tip for tip in tips if tip.rolled == dice and running < (tip.below or inf))
                keep = keeps[next((tip.keep for tip in holding if most in tip.scoring), most)]
                total += ways_to_roll(roll) * worth(running + keep.points, dice_after(rules, dice, keep), tips)
        return total / 6**dice

    with_tips, without = worth(0, rules.dice, card.keep_tips), worth(0, rules.dice, ())
    assert without < 0.99 * card.points_per_turn < with_tips <= card.points_per_turn


def test_the_strategy_in_words():
    assert "Rolling 5 dice with under 650 so far: from 1 5, keep only 1." in keep_advice(strategy(Ruleset()).keep_tips)
    assert keep_advice(strategy(read_rules("keep_all=yes")).keep_tips) == ["Keep the dice that score the most."]


def test_a_tip_keeps_only_dice_that_it_shows():
    rules = read_rules("dix-mille, dice=7, 3333=900, 34561=500, add_to_triple=yes, keep_all=yes, roll_after_five=yes")
    assert {holds(dice, tip.keep) for tip in strategy(rules).keep_tips for dice in tip.scoring} == {True}
