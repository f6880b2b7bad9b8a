"""Reading a night's players, seating them and ranking them."""

import random
from itertools import combinations

import pytest

from scorekeeper.game.listing import Listing
from scorekeeper.nights.leaderboard import Leaderboard, NightPlan, TableGame
from scorekeeper.nights.seating import at_random, by_standing, table_sizes
from scorekeeper.notation.guests import read_guests
from scorekeeper.rules.options import Ruleset


@pytest.mark.parametrize(
    "text",
    [
        'Ann Lee, "Smith, Jr.",Bo,',
        "\ufeffAnn  Lee\r\n\r\n“Smith, Jr.”;\r\n Bo ",
        '1. Ann Lee\n2) "Smith, Jr."\n• Bo',
        'Ann Lee\t"Smith, Jr."\tBo\n',
        'Ann\tLee\n"Smith, Jr."\nBo\t',
    ],
)
def test_a_list_reads_the_same_however_it_was_pasted(text):
    assert read_guests(text, 120) == ("Ann Lee", "Smith, Jr.", "Bo")


def test_tables_are_as_few_and_as_even_as_can_be():
    for players in range(2, 121):
        for most in range(2, 13):
            sizes = table_sizes(players, most)
            assert (sum(sizes), max(sizes) <= most, max(sizes) - min(sizes) <= 1) == (players, True, True)
            assert (len(sizes) - 1) * most < players


@pytest.mark.parametrize(
    ("count", "most", "games", "repeats"),
    [(9, 3, 4, 0), (16, 4, 3, 0), (24, 4, 4, 0), (120, 6, 5, 0), (8, 4, 2, 4), (4, 4, 2, 6)],
)
def test_reseating_repeats_as_few_pairs_as_there_must_be(count, most, games, repeats):
    players, tables, shuffle = [f"P{number}" for number in range(count)], [], random.Random(1).shuffle
    for _ in range(games):
        drawn = at_random(players, most, tables, shuffle)
        assert sorted(player for table in drawn for player in table) == sorted(players)
        tables += drawn
    pairs = [frozenset(pair) for table in tables for pair in combinations(table, 2)]
    assert len(pairs) - len(set(pairs)) == repeats


def test_by_standing_the_leaders_share_the_first_table():
    assert [set(table) for table in by_standing("ABCDE", 4, random.Random(1).shuffle)] == [set("ABC"), set("DE")]


@pytest.mark.parametrize(("by_wins", "ranks"), [(False, "B1 A2 D3 C4 E5 F5 G7"), (True, "A1 D2 C3 B4 E5 F5 G7")])
def test_ties_go_to_the_other_measure_then_the_best_game_and_are_then_shared(by_wins, ranks):
    def game(number, winners, **totals):
        return TableGame(number, 1, Listing("", "", totals, winners, {}), {})

    games = [
        game(1, ["A"], A=500, B=450),
        game(2, ["A"], A=300, B=250),
        game(3, None, B=200),
        game(1, ["C"], C=400, D=100),
        game(2, ["D"], C=400, D=700),
        game(1, None, E=-50, F=-50),
    ]
    board = Leaderboard(NightPlan(Ruleset(), "", tuple("GFEDCBA"), 2, by_wins), games)
    assert " ".join(f"{each.name}{each.rank}" for each in board.standings) == ranks
