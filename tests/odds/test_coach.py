import random

import numpy as np
import pytest

from scorekeeper.errors import Unavailable
from scorekeeper.game.advice import Call
from scorekeeper.notation.figures import read_dice
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.odds.coach import Coach, advise, best_of, chances
from scorekeeper.rules.dice import distinct_rolls
from scorekeeper.rules.keeps import legal_keeps
from scorekeeper.words.coach import advice_words
from tests.support.best_play import coached_turn
from tests.support.exact_duel import solved
from tests.support.games import play


def advice(rules, *lines, roll="", keep="", players="Ann, Bo"):
    table = play(rules, *lines, players=players)
    return advice_words(advise(table, read_dice(roll) if roll else (), read_dice(keep) if keep else ()))


@pytest.mark.parametrize(
    ("rules", "states"),
    [
        ("kingdom-come, target=500", None),
        ("five-dice, target=400", None),
        ("five-dice, target=700, finish=exact_lose, opening=300", 30),
        ("five-dice, target=500, finish=at_once, farkle_penalty=200, farkles_in_a_row=2, roll_hot_dice=yes", 30),
        ("five-dice, rounds=2, ties=play_on, farkle_penalty=500, farkles_in_a_row=2, minimum_bank=300", 30),
    ],
)
def test_with_two_players_it_is_within_a_point_of_exact_play(rules, states):
    """In every position of the first two games. `python -m benchmarks.coach exact` takes longer ones."""
    game = solved(read_rules(rules))
    drawn = np.random.default_rng(0).permutation(game.states.T)[:states]
    losses = np.array([loss for state in drawn for loss in game.losses(state, 10)])
    assert losses.max() < 0.01
    assert losses.mean() < 0.001


@pytest.mark.parametrize(
    ("rules", "lines", "line"),
    [
        (
            "kingdom-come",
            ["Ann: 3150", "Bo: 3850", "Ann: roll 323415"],
            "Keep 1 2 3 4 5 and roll 1 die. That is 31% to win, against 4% if you bank.",
        ),
        ("traditional", ["Ann: keep 111; keep 5"], "Bank 1,050. That is 58% to win, against 54% if you roll on."),
    ],
)
def test_it_says_why_in_chances(rules, lines, line):
    assert advice(rules, *lines) == line


def test_where_moves_are_within_a_point_either_will_do():
    assert advice("", keep="2225") == "Roll 2 dice. Or bank 250: either will do, at 49% to win."
    assert (
        advice("", "Ann: keep 15", roll="1523")
        == "Keep 1 5 and bank 300. Or keep 1 and roll: either will do, at 50% to win."
    )


def test_it_stops_short_of_the_target_sooner_than_start_a_last_round_that_it_would_lose():
    said = advice("", "Ann: 9650", "Bo: 9900", "Ann: keep 1", roll="12516")
    assert said == "Keep 1 1 and bank 300. That is 46% to win, against 4% if you keep 1 1 5."


@pytest.mark.parametrize("lines", [["Ann: 90000", "Bo: 0"], ["Ann: 0", "Bo: 90000"]])
def test_where_the_game_is_as_good_as_decided_it_plays_for_points(lines):
    said = "The game is as good as decided, so play for points."
    assert advice("rounds=3", *lines, keep="5") == f"Roll 5 dice. {said}"
    assert advice("rounds=3", *lines, keep="66655") == f"Bank 700. {said}"


def test_it_takes_a_slim_chance_over_a_sure_loss():
    assert advice("", "Ann: 10000", keep="66655") == "Roll 1 die. That is your best hope, at under 1% to win."


def test_one_who_plays_alone_plays_for_points():
    assert advice("", roll="115234", players="Ann") == "Keep 1 and roll 5 dice. That scores the most on average."


@pytest.mark.parametrize("lines", [[], ["Ann: 500", "Play on: Ann"]])
def test_one_who_plays_alone_plays_their_last_round_for_points_too(lines):
    assert advice("rounds=1", *lines, keep="5", players="Ann") == "Roll 5 dice. That scores the most on average."


def test_a_lead_that_can_still_be_passed_is_never_called_certain():
    said = advice("", "Ann: " + "; ".join(["keep 111111"] * 8))
    assert said == "Bank 24,000. That is over 99% to win, against 99% if you roll on."


@pytest.mark.parametrize("players", ["Ann, Bo", "Ann, Bo, Cy, Di"])
@pytest.mark.parametrize("rules", ["traditional", "kingdom-come, target=10000", "rounds=3", "rounds=bell"])
def test_it_risks_more_from_behind_than_from_in_front(rules, players):
    def edge_of_rolling(leader):
        table = play(rules, f"{leader}: adjust 3000 ahead", "Ann: keep 444", players=players)
        bank, roll = Coach(table).choices(table)
        return roll.chance - bank.chance

    assert edge_of_rolling("Bo") > 0 > edge_of_rolling("Ann")


@pytest.mark.parametrize("rules", ["opening=1000", "minimum_bank=1000", "roll_after_triple=yes"])
def test_it_never_advises_a_bank_that_is_not_allowed(rules):
    assert advice(rules, keep="6665") == "Roll 2 dice. You cannot bank yet."


@pytest.mark.parametrize(
    "rules",
    [
        "five-dice, opening=500, roll_hot_dice=yes, roll_after_triple=yes, roll_after_five=yes, piggyback=anyone",
        "five-dice, finish=exact_give, keep_all=yes, add_to_triple=yes, extra_dice=double, carry_on_farkle=yes",
    ],
)
def test_the_engine_allows_every_move_of_a_coached_game(rules):
    table, rng = play(f"{rules}, target=2000", players="Ann, Bo, Cy"), random.Random(1)
    while not table.over and table.lines < 100:
        table = coached_turn(rng, table)
    assert table.winners


@pytest.mark.parametrize(
    ("count", "first_turns", "call"), [(1, (), "Bank 150."), (3, (0, 0), "Bank 150."), (3, (50, 0), "Roll 4 dice.")]
)
def test_being_one_farkle_short_of_the_penalty_makes_it_bank_sooner(count, first_turns, call):
    lines = [line for points in first_turns for line in (f"Ann: {points}", "Bo: 50")]
    assert advice(f"rounds=6, farkle_penalty=10000, farkles_in_a_row={count}", *lines, keep="15").startswith(call)


@pytest.mark.parametrize("takes", ["last_bank", "everything"])
def test_it_weighs_whatever_the_next_farkle_would_take(takes):
    rules, farkles = f"penalty_takes={takes}", ["Bo: 0", "Ann: 0"] * 2
    assert advice(rules, "Ann: 9000", *farkles, "Bo: 0", keep="15").startswith("Bank 150.")
    assert advice(rules, "Ann: 50", *farkles, "Bo: 0", keep="15").startswith("Roll 4 dice.")


@pytest.mark.parametrize(
    ("bank", "call"), [("keep 111", "Take over 1,000 with 3 dice."), ("keep 15; keep 15; keep 5", "Start afresh.")]
)
def test_it_says_whether_to_piggyback(bank, call):
    assert advice("piggyback=anyone", f"Ann: {bank}; bank").startswith(call)


def test_it_adds_to_an_earlier_triple():
    assert advice("kingdom-come, add_to_triple=yes", "Ann: keep 444", roll="423").startswith("Keep 4 and ")


def test_it_keeps_every_scoring_die_where_it_must():
    assert advice("keep_all=yes", roll="115234").startswith("Keep 1 1 5 and ")


def test_it_keeps_dice_that_win():
    assert advice("2346=win", roll="112346").endswith("2 3 4 6. That wins the game.")


@pytest.mark.parametrize(
    ("rules", "lines"),
    [
        ("kingdom-come", ["Ann: 3900", "Bo: 0"]),
        ("finish=end_of_round", ["Ann: 0", "Bo: 9900", "Ann: 0"]),
        ("finish=exact_lose, target=100", []),
        ("rounds=1", ["Ann: 50"]),
        ("rounds=bell", ["Ann: 50", "End of round"]),
        ("kingdom-come", ["Ann: 0", "Bo: 3950", "Ann: 4000", "Play on: Bo"]),
    ],
)
def test_it_takes_a_bank_that_wins(rules, lines):
    assert advice(rules, *lines, roll="123346") == "Keep 1 and bank 100. That wins the game."


def test_a_bank_that_only_starts_the_last_round_is_no_win():
    assert advice("finish=end_of_round", "Ann: 9900", "Bo: 9900", roll="123346").startswith("Keep 1 and roll")


def test_in_the_last_round_it_plays_to_pass_the_leader():
    behind = ["Ann: 50", "Bo: 9000", "Ann: 10000"]
    assert advice("", *behind, keep="11155") == "Bank 1,100. That wins the game."
    assert advice("", *behind, "Bo: keep 111; keep 5") == "Roll 2 dice. That is 56% to win, against 0% if you bank."


@pytest.mark.parametrize("finish", ["at_once", "exact_lose", "exact_subtract", "beat_the_leader"])
def test_in_an_extra_round_the_target_plays_no_part(finish):
    ended = ["Ann: 0", "Bo: 900", "Ann: 1000", *["Bo: 0"] * (finish == "beat_the_leader")]
    rules = f"finish={finish}, target=1000"
    assert advice(rules, *ended, "Play on: Bo", keep="1").startswith("Roll 5 dice. That is 92% to win, against 0%")
    assert advice(rules, *ended, "Play on: Bo", keep="222") == "Bank 200. That wins the game."


def test_a_bank_that_ties_is_worth_half_a_win_where_ties_are_played_off():
    table = play("rounds=1, ties=play_on", "Ann: 100", "Bo: keep 1")
    assert Coach(table).choices(table)[0].chance == 0.5


@pytest.mark.parametrize(("finish", "gap"), [("lose", 100), ("give", 350), ("lose", 1000)])
def test_it_never_advises_an_overshoot_that_can_be_avoided(finish, gap):
    table = play(f"five-dice, finish=exact_{finish}, target=1500", f"Ann: {1500 - gap}", "Bo: 0")
    coach = Coach(table)
    for roll in distinct_rolls(5):
        if any(keep.points <= gap for keep in legal_keeps(table.rules, roll)):
            assert best_of(coach.choices(table._replace(turn=table.turn._replace(roll=roll)))).call != Call.OVERSHOOT


def test_it_says_when_every_keep_overshoots():
    said = advice("five-dice, finish=exact_lose, target=1500", "Ann: 1450", "Bo: 0", roll="12346")
    assert said == "Keep 1. That overshoots, so the turn scores nothing."


@pytest.mark.parametrize(
    "rules",
    [
        "1=5005, target=100000",
        "5=55, 666666=100000, finish=exact_lose",
        "dice=7, add_to_triple=yes, extra_dice=double, 5=60, 111111=win",
        "dice=7, 5=55, opening=500, finish=exact_subtract",
    ],
)
def test_rules_that_would_take_too_long_are_refused_before_any_tactic_is_played(rules, monkeypatch):
    monkeypatch.delattr("scorekeeper.odds.tactics._played")
    with pytest.raises(Unavailable, match="would take the coach too long"):
        advice(rules, keep="1")


def test_a_duel_that_is_too_large_gives_way_to_much_the_same_chances(monkeypatch):
    table = play("kingdom-come", "Ann: 2000", "Bo: 2500")
    in_a_duel = chances(table)
    monkeypatch.setattr("scorekeeper.odds.outlook._LARGEST_DUEL", 0)
    monkeypatch.delattr("scorekeeper.odds.outlook.duel_to_the_target")
    assert chances(table) == pytest.approx(in_a_duel, abs=0.02)
