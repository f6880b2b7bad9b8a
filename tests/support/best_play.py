"""Seeded turns and games through the real engine, played as the coach plays or for points."""

from functools import lru_cache
from operator import attrgetter

import numpy as np

from scorekeeper.game.advice import Call
from scorekeeper.game.steps import PIGGYBACK, Bank, Kept, Rolled
from scorekeeper.game.table import Player, Table, Turn
from scorekeeper.game.turn import take_step
from scorekeeper.odds.coach import Coach, best_of, chances
from scorekeeper.odds.finish import races_to_the_target
from scorekeeper.rules.dice import FACES, rising


def _played_out(rng, table, choose):
    """The table after the turn. The engine refuses any step that is illegal."""
    start = table.lines
    while table.lines == start:
        choice = choose(table)
        steps = [Kept(choice.keep)] * bool(choice.keep) + [PIGGYBACK] * (choice.call is Call.TAKE_OVER)
        if choice.call is Call.BANK:
            steps.append(Bank())
        elif choice.call not in (Call.WIN, Call.OVERSHOOT):
            # As many numbers are drawn for any hand, so that two ways to play a turn meet the same dice.
            steps.append(Rolled(rising(rng.choices(FACES, k=table.rules.dice)[: choice.dice])))
        for step in steps:
            table = take_step(table, step)
    return table


def coached_turn(rng, table, coach=None):
    coach = coach or Coach(table)
    return _played_out(rng, table, lambda now: best_of(coach.reaching(now.turn.running).choices(now)))


def turn_for_points(rng, table):
    """With no regard for the other totals until the last round, in which it plays to win."""
    if table.last_round:
        return coached_turn(rng, table)
    player = table.player
    racing = races_to_the_target(table, player) and table.rules.target - player.total < 100_000
    alone = Player("", player.total * racing, player.on_board, player.farkles)
    rules = table.rules if racing else table.rules.with_no_end
    return _played_out(rng, table, lambda now: _for_points(rules, alone, now.turn))


@lru_cache(maxsize=256)
def _coach_for(rules, player):
    return Coach(Table(rules, (player,), Turn(rules.dice)))


@lru_cache(maxsize=50_000)
def _for_points(rules, player, turn):
    choices = _coach_for(rules, player).reaching(turn.running).choices(Table(rules, (player,), turn))
    return max(choices, key=attrgetter("wins", "points"))


@lru_cache(maxsize=64)
def _coach_and_chances(table):
    """Games from one position begin alike, and many go on alike for a turn or two."""
    coach = Coach(table)
    return coach, coach.chances()


def wins_less_luck(rng, table):
    """By seat: 1 for a win in one coached game, less what the dice did to that player's chance in each turn.

    Luck is 0 on average, so this has the mean of the win itself, with a small part of its spread.
    """
    names, luck = [player.name for player in table.players], 0
    while not table.over:
        coach, before = _coach_and_chances(table._replace(outcome=None))
        order = [player.name for player in (table.player, *table.rivals)]
        table = coached_turn(rng, table, coach)
        after = dict(zip(order, coach._shares[:, coach._end(table)], strict=True))
        luck += np.array([after[name] - before[name] for name in names])
    return np.array(list(chances(table).values())) - luck
