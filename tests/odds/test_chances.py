import random
from dataclasses import replace
from math import sqrt

import pytest

from scorekeeper.game.game import Game
from scorekeeper.game.log import Setup
from scorekeeper.game.steps import FARKLE, Total
from scorekeeper.game.turn import take_step
from scorekeeper.odds.chances import chances
from scorekeeper.odds.chase import chance_of_gaining
from scorekeeper.odds.coach import Coach, advise
from scorekeeper.odds.review import review
from scorekeeper.odds.rolls import Hand
from scorekeeper.odds.turn_ends import turn_ends
from scorekeeper.rules.combinations import unit
from scorekeeper.rules.options import OPTIONS, Ruleset
from scorekeeper.words.coach import advice_words
from scorekeeper.words.odds import chances_note, left_out_of_chances
from tests.support.best_play import shares_of_wins
from tests.support.games import play, random_entry, random_rules

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


def after(rules, players, *turns):
    lines = (f"{NAMES[number % players]}: {turn}" for number, turn in enumerate(turns))
    return play(rules, *lines, players=", ".join(NAMES[:players]))


@pytest.mark.parametrize(
    ("rules", "players", "turns", "games"),
    [
        ("traditional", 2, (9000, 9300), 800),
        ("boxed", 3, (9500, 8500, 9000), 400),
        ("ten-thousand", 6, (9000, 9300, 8000, 9500, 9000, 9900), 1500),
        ("five-dice", 4, (9500, 8500, 9000, 9900), 400),
        ("zilch", 2, (9500, 9500, 0, 300, 0), 800),
        ("kingdom-come", 5, (3000, 3500, 2000, 3600, 3900), 1500),
        ("ten-rounds", 2, (300, 400) * 8 + (300,), 400),
    ],
)
def test_seeded_games_through_the_engine_are_won_as_often_as_it_says(rules, players, turns, games):
    """Within 2 points, beyond what so few games can tell. `python -m benchmarks.chances` plays whole ones at length."""
    table = after(rules, players, *turns)
    played = shares_of_wins(random.Random(1), table, games)
    for name, chance in chances(table).items():
        assert played[name] == pytest.approx(chance, abs=0.02 + sqrt(chance * (1 - chance) / games))


@pytest.mark.parametrize(
    "table",
    [
        after("boxed", 3, 2000, 0, 500),
        after("zilch, finish=end_of_round", 3, 9000, 8000, 9500, 0, 0, 0, 0, 0),
        after("ten-rounds", 3, *[500] * 9),
        after("finish=exact_subtract, target=2000", 2, 2500, 1000),
        after("finish=exact_lose, target=2000", 2, 1500, 1000),
        after("1=75, finish=at_once", 2, 1025, 300),
        after("target=25000, finish=at_once", 2, 300, 0),
        after("rounds=42", 2, 2000, 0),
    ],
)
def test_it_is_the_average_of_the_chances_after_each_way_that_the_turn_can_end(table):
    name, ends = table.player.name, turn_ends(Coach(table).plan, 0, Hand(6), ignoring=1e-6)
    steps = [(FARKLE, ends.farkle), *zip((Total(int(each)) for each in ends.running), ends.chance, strict=True)]
    likely = [(step, chance) for step, chance in steps if chance > 1e-3]
    rest = 1 - sum(chance for _, chance in likely)
    average = sum(chance * chances(take_step(table, step))[name] for step, chance in likely)
    assert average - 0.005 < chances(table)[name] < average + rest + 0.005


def test_how_a_turn_ends_averages_what_the_solver_says():
    plan = Coach(after("2346=win, add_to_triple=yes, roll_after_five=yes", 2)).plan
    ends = turn_ends(plan, 0, Hand(6), ignoring=1e-9)
    assert (ends.mean, ends.farkle) == pytest.approx((plan.fresh, plan.farkle_chance), rel=1e-4)


@pytest.mark.parametrize(("ties", "needs"), [("first", 1050), ("shared", 1000)])
def test_the_last_players_chase_is_exact(ties, needs):
    table = after(f"ties={ties}", 2, 50, 9050, 10000)
    assert chances(table)["Bo"] == pytest.approx(chance_of_gaining(table.rules, needs, Hand(6)), abs=1e-9)


@pytest.mark.parametrize("table", [after("rounds=1", 4), after("", 4, 500, 9000, 9500, 9800, 10000)])
def test_on_a_last_turn_it_agrees_with_the_coach(table):
    assert chances(table)[table.player.name] == pytest.approx(Coach(table).plan.fresh, abs=1e-3)


def test_the_turn_in_play_counts():
    found = chances(after("", 2, 50, 9000, 10000, "keep 111; keep 5"))
    assert found == pytest.approx({"Ann": 16 / 36, "Bo": 20 / 36})
    assert chances(after("kingdom-come", 2, 3900, 3900, "roll 123346")) == {"Ann": 1, "Bo": 0}


def test_the_opening_counts():
    on_board, off_board = (after("opening=2000", 2, *turns) for turns in ((2000, 2000), (2000, "adjust 2000 late")))
    assert chances(off_board._replace(seat=0))["Bo"] < chances(on_board)["Bo"] - 0.1


def test_one_who_has_left_or_lost_has_no_chance():
    assert chances(after("", 3, 5000, 0, "leaves"))["Cy"] == 0
    assert chances(after("", 2, 10000, 0)) == {"Ann": 1, "Bo": 0}


def test_the_note_names_the_rules_that_tie_players_together():
    assert "Left out" not in chances_note(after("", 2).rules)
    note = chances_note(after("piggyback=anyone, finish=exact_give", 2).rules)
    assert note.endswith("Left out: piggybacking on later turns and gifts from overshoots.")


@pytest.mark.parametrize("seed", range(8))
def test_any_position_under_any_rules_has_chances_advice_and_a_review(seed):
    rng = random.Random(seed)
    quick_to_solve = (each for each in iter(lambda: random_rules(rng), None) if each.dice < 7 and not each.own)
    game = Game.from_log(Setup(next(each for each in quick_to_solve if unit(each) == 50), NAMES[:3], "2026-01-02"))
    while len(game.entries) < 40 and not game.table.over:
        assert len(advice_words(advise(game.table).why)) <= 90
        game = game.add(random_entry(rng, game))
    for _, found in review(game.start, list(game.played)).chances:
        assert all(0 <= chance <= 1 for chance in found.values())
        nobody_may_win = not game.table.scored and sum(found.values()) < 1
        assert sum(found.values()) == pytest.approx(1) or game.rules.ties == "shared" or nobody_may_win


@pytest.mark.parametrize("name", [name for name, each in OPTIONS.items() if each.solver == "elsewhere"])
def test_an_option_that_acts_elsewhere_changes_the_chances_or_is_said_to_be_left_out(name):
    def early_and_late(**changes):
        tables = after("target=1500", 2, 1000, 1000), after("target=1500", 2, 1500)
        return [chances(table._replace(rules=replace(table.rules, **changes)))["Bo"] for table in tables]

    option = OPTIONS[name]
    for value in set(option.choices or [3 if option.kind == "count" else 2000]) - {option.default}:
        said = option in left_out_of_chances(replace(Ruleset(), **{name: value}))
        assert said or early_and_late(**{name: value}) != pytest.approx(early_and_late(), abs=1e-6)
