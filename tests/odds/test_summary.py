import random
from functools import cache
from itertools import product
from statistics import fmean, stdev

import pytest

from scorekeeper.errors import Unavailable
from scorekeeper.game.steps import Bank, Kept
from scorekeeper.game.table import Table
from scorekeeper.game.turn import take_step
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.odds.coach import Coach
from scorekeeper.odds.plans import chance_of_gaining
from scorekeeper.odds.summary import summarise
from scorekeeper.rules.keeps import legal_keeps
from tests.support.games import throw


@pytest.mark.parametrize(
    ("rules", "mean", "bank_at"),
    [
        ("zilch", 620.855, [350, 300, 450, 1050, 3150, None]),  # The mean is Matt Busche's published figure.
        ("traditional", 599.923, [350, 300, 450, 1050, 3100, 18450]),
        ("boxed", 542.063, [300, 250, 400, 950, 2800, 16800]),
    ],
)
def test_known_results(rules, mean, bank_at):
    summary = summarise(read_rules(rules))
    assert (round(summary.points_per_turn, 3), list(summary.bank_at.values())) == (mean, bank_at)


def test_chances_are_counts_of_rolls():
    summary = summarise(read_rules(""))
    assert [round(summary.farkle_chance[n] * 6**n, 6) for n in range(1, 7)] == [4, 16, 60, 204, 600, 1080]
    assert [round(summary.hot_dice_chance[n] * 6**n, 6) for n in range(1, 4)] == [2, 4, 12]


@pytest.mark.parametrize("rules", ["roll_hot_dice=yes", "dice=7"])
def test_a_full_set_that_must_be_rolled_or_cannot_farkle_is_never_banked(rules):
    *_, full_set = summarise(read_rules(rules)).bank_at.values()
    assert full_set is None


@pytest.mark.parametrize(
    "rules",
    [
        "zilch, farkle_penalty=3000, minimum_bank=600",
        "ten-thousand, roll_hot_dice=yes, roll_after_triple=yes",
        "dice=7, full_house=750",
    ],
)
def test_seeded_best_play_through_the_engine_averages_what_the_solver_says(rules):
    rules, rng, results = read_rules(f"{rules}, target=9999950"), random.Random(1), []
    table = Table.start(rules, ("Ann",))
    while len(results) < 6000:
        before, coach = table, Coach(table)
        while table.lines == before.lines:
            turn = table.turn
            if turn.roll:
                step = Kept(coach.best_keep(turn.running, turn.roll).dice)
            else:
                step = (
                    Bank() if turn.keep and coach.banks(turn.running, turn.dice, turn.keep) else throw(rng, turn.dice)
                )
            table = take_step(table, step)
        results.append(table.player.total - before.player.total)
    error = stdev(results) / len(results) ** 0.5
    assert fmean(results) == pytest.approx(summarise(rules).points_per_turn, abs=3 * error)


def test_rules_past_the_solvers_limit_are_refused():
    rules = "dice=7, three_pairs=0, three_ones=100000, extra_dice=double, roll_hot_dice=yes, roll_after_triple=yes"
    with pytest.raises(Unavailable, match="too extreme"):
        summarise(read_rules(f"{rules}, low_straight=100000, high_straight=100000, full_house=100000"))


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
        assert chance_of_gaining(rules, points, dice) == pytest.approx(chance(points, dice))
