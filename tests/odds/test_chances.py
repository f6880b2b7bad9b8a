import random
from dataclasses import replace

import numpy as np
import pytest

from scorekeeper.game.game import Game
from scorekeeper.game.log import Setup
from scorekeeper.odds.coach import advise, chances
from scorekeeper.odds.review import review
from scorekeeper.rules.combinations import unit
from scorekeeper.rules.options import OPTIONS, Ruleset
from scorekeeper.words.coach import advice_words
from scorekeeper.words.odds import chances_note, left_out_of_chances
from tests.support.best_play import wins_less_luck
from tests.support.games import play, random_entry, random_rules

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


def after(rules, players, *turns):
    lines = (f"{NAMES[number % players]}: {turn}" for number, turn in enumerate(turns))
    return play(rules, *lines, players=", ".join(NAMES[:players]))


@pytest.mark.parametrize(
    ("rules", "players", "turns"),
    [
        ("traditional", 2, (9000, 9300)),
        ("boxed", 3, (9500, 8500, 9000)),
        ("ten-thousand", 6, (9000, 9300, 8000, 9500, 9000, 9900)),
        ("five-dice, finish=beat_the_leader", 2, (9500, 9000)),
        ("five-dice, finish=end_of_round", 3, (9500, 8500, 9000)),
        ("zilch", 2, (9500, 9500, 0, 300, 0)),
        ("five-dice, finish=exact_subtract, target=1000", 2, (1300, 700)),
        ("ten-rounds", 3, (300, 400, 500) * 8 + (300,)),
    ],
)
def test_seeded_games_through_the_engine_are_won_as_often_as_it_says(rules, players, turns):
    """Within 2 points, beyond what so few games can tell. `python -m benchmarks.chances` plays whole ones."""
    table, rng = after(rules, players, *turns), random.Random(1)
    played = np.array([wins_less_luck(rng, table) for _ in range(25)])
    out = np.abs(played.mean(axis=0) - list(chances(table).values()))
    assert (out < 0.02 + played.std(axis=0) / 5).all()


def test_the_first_player_has_the_known_edge_in_busche_and_nellers_game():
    assert chances(after("ten-thousand, straight=0", 2))["Ann"] == pytest.approx(0.536953, abs=0.001)


@pytest.mark.parametrize("players", [2, 4])
def test_the_first_seat_is_worth_next_to_nothing_when_the_target_is_far_off(players):
    assert chances(after("target=9999950", players))["Ann"] == pytest.approx(1 / players, abs=0.005)


@pytest.mark.parametrize("players", [2, 4])
def test_in_a_game_until_the_bell_a_lead_is_worth_as_much_in_any_round(players):
    early, late = (after("rounds=bell", players, *[500] * players * rounds, 4000) for rounds in (1, 120))
    assert chances(early) == pytest.approx(chances(late))
    assert 0.7 < chances(early)["Ann"] < 0.97


def test_in_an_extra_round_one_who_sits_out_wins_unless_they_are_passed():
    ended = ("Ann: 3000", "Bo: 3950", "Cy: 4000")
    found = chances(play("kingdom-come", *ended, "Play on: Bo", "Bo: keep 5", players="Ann, Bo, Cy"))
    assert found == pytest.approx({"Ann": 0, "Bo": 1 - 600 / 6**5, "Cy": 600 / 6**5})


def test_a_tie_that_is_played_off_is_a_last_round_between_those_who_tied():
    found = chances(after("rounds=1, ties=play_on", 3, 500, 100, 500))
    assert (found["Bo"], found["Ann"] + found["Cy"]) == pytest.approx((0, 1))
    assert 0.3 < found["Ann"] < 0.5


def test_no_lead_is_certain_while_somebody_has_a_turn_to_come():
    found = chances(after("", 2, 9999950))
    assert 0 < found["Bo"] < found["Ann"] < 1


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


def test_the_note_names_the_bell_and_the_rules_that_tie_players_together():
    assert "about six rounds away" in chances_note(after("rounds=bell", 2).rules)
    assert "Left out" not in chances_note(after("", 2).rules)
    note = chances_note(after("piggyback=anyone, finish=exact_give", 2).rules)
    assert note.endswith("Left out: piggybacking on later turns and gifts from overshoots.")


@pytest.mark.parametrize("seed", range(8))
def test_any_position_under_any_rules_has_chances_advice_and_a_review(seed):
    rng = random.Random(seed)
    quick_to_solve = (each for each in iter(lambda: random_rules(rng), None) if each.dice < 7 and not each.own)
    game = Game.from_log(Setup(next(each for each in quick_to_solve if unit(each) == 50), NAMES[:3], "2026-01-02"))
    while len(game.entries) < 40 and not game.table.over:
        assert len(advice_words(advise(game.table))) <= 90
        game = game.add(random_entry(rng, game))
    for found in review(game.start, list(game.played)).chances:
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
