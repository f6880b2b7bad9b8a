"""Seeded games through the real engine, with everyone playing as the coach does."""

from collections import Counter
from functools import lru_cache

from scorekeeper.game.steps import Rolled
from scorekeeper.game.turn import take_step
from scorekeeper.odds.coach import Coach
from scorekeeper.rules.dice import FACES, rising


@lru_cache(maxsize=512)
def _steps_taken(goal, cost):
    """The same plan takes the same step from the same position, and asking again is most of a game's time."""
    return {}


def coached_turn(rng, table):
    before, coach = table, Coach(table)
    taken = _steps_taken(coach.plan.goal, coach.plan.cost)
    while table.lines == before.lines:
        turn = table.turn
        position = turn.running, turn.dice, turn.triples, turn.roll or turn.keep, table.piggyback
        if position not in taken:
            taken[position] = coach.next_step(table)
        table = take_step(table, taken[position] or Rolled(rising(rng.choices(FACES, k=turn.dice))))
    return table


def shares_of_wins(rng, start, games):
    wins = Counter()
    for _ in range(games):
        table = start
        while not table.over:
            table = coached_turn(rng, table)
        wins.update(table.winners)
    return {player.name: wins[player.name] / games for player in start.players}
