"""Any number of players, each of whom plays for points until the end is near.

Each total can then be followed on its own, and the players are compared only at the finish. The rivals are followed
forwards. The player whose turn it is is followed backwards, which gives the chances for every way that turn can end.
`spreads` and results are for that player and then for each rival. Results are in proportion to their chances.
"""

from collections.abc import Sequence

import numpy as np

from scorekeeper.game.table import Player, Table
from scorekeeper.odds.finish import races_to_the_target
from scorekeeper.odds.induction import TINY
from scorekeeper.odds.rolls import Floats
from scorekeeper.odds.track import Play, Track

_MOST_TURNS = 200
_NEGLIGIBLE = 1e-4
# The patience at which to judge how likely a racer is to get there in one turn.
_HURRIED = 0.3
# How far the first player's turn in a last round counts as a chase, and not as play for points. The last only chases.
_FORESIGHT = 0.25


def _winners(finals: Floats) -> Floats:
    """Given the rivals' chances of ending in each cell, by turn: who wins, by turn and this player's cell."""
    under = finals.cumsum(axis=-1) - finals / 2  # Two in one cell are as likely to be either way round.
    leads = np.array([own * np.delete(under, rival, axis=0).prod(axis=0) for rival, own in enumerate(finals)])
    highest = np.diff(finals.cumsum(axis=-1).prod(axis=0), prepend=0)
    leads *= highest / leads.sum(axis=0).clip(1e-300)
    passed = leads.cumsum(axis=-1) - leads / 2
    return np.stack([passed.sum(axis=0), *(leads.sum(axis=-1, keepdims=True) - passed)], axis=-1)


def to_the_target(table: Table, track: Track, spreads: Sequence[Floats]) -> Floats:
    """By this player's footing and cell, once the turn in play is over."""
    players, there = [table.player, *table.rivals], track.there
    waiting, arriving, plays = _race(track, spreads, [races_to_the_target(table, player) for player in players])
    # Where a last turn ends, by whether a player gets one. The first cell stands for every total short of the target.
    short = int(there.argmax()) - 1
    chasing = np.add.reduceat(track.chasing, [0, *range(short + 1, len(there))], axis=-1)
    last_turn = {True: chasing, False: np.broadcast_to(np.eye(1, chasing.shape[-1]), chasing.shape)}
    finals = {chases: np.tensordot(waiting, ends, 2) for chases, ends in last_turn.items()}
    ending = np.zeros((len(arriving), *chasing.shape[:2], len(players)))
    for first, player in enumerate(players):
        chases = [each in _chasers(table, player) for each in players]
        # By the turn on which a rival gets there, those before them have had one more.
        turns = [slice(1, None) if seat < first else slice(-1) for seat in range(len(players))]
        rivals = [finals[chases[seat]][turns[seat], seat - 1] for seat in range(1, len(players))]
        if first:
            rivals[first - 1] = arriving[:, first - 1, short:]
            ending[:, :, ~there] += last_turn[chases[0]][:, ~there] @ _winners(np.array(rivals))[:, None]
        else:
            ending[:, :, there] = _winners(np.array(rivals))[:, None, there[short:]]
    worth = np.full(ending.shape[1:], _NEGLIGIBLE / len(players))
    for now, play in zip(ending[::-1], [*plays[1:], plays[-1]][::-1], strict=True):
        worth = now + track.before_a_turn(worth, play) * ~there[:, None]
    return worth


def _chasers(table: Table, first: Player) -> list[Player]:
    """Who gets a last turn, if this player is the first to the target."""
    if races_to_the_target(table, first):
        return []
    return table.playing[table.playing.index(first) :] if table.rules.ends_by == "end_of_round" else table.playing


def _race(track: Track, spreads: Sequence[Floats], racing: list[bool]) -> tuple[Floats, Floats, list[Play]]:
    """By turn: each rival's spread while short of the target, where they arrive if they do, and this player's play.

    One who is `racing` takes the more risks, the likelier it is that another gets there before their next turn.
    """
    waiting, arriving, own = [np.array(spreads)], list[Floats](), list[Play]()
    arrives = (track.racing(_HURRIED) if any(racing) else track.usual).banks @ track.there
    while len(own) < _MOST_TURNS and (short := waiting[-1].sum(axis=(1, 2)))[1:].prod() > _NEGLIGIBLE:
        misses = (1 - np.tensordot(waiting[-1], arrives) / short.clip(TINY)).clip(TINY)
        plays = [
            track.racing(misses.prod() / miss) if races else track.usual
            for miss, races in zip(misses, racing, strict=True)
        ]
        after = np.array(list(map(track.after_a_turn, waiting[-1], plays)))
        arriving.append(after.sum(axis=1) * track.there)
        waiting.append(after * ~track.there)
        own.append(plays[0])
    return np.array(waiting)[:, 1:], np.array(arriving)[:, 1:], own


def over_rounds(table: Table, track: Track, spreads: Sequence[Floats], stops: Floats) -> Floats:
    """`stops` is the chance that the game ends with this round, with the next, and so on."""
    foresight = dict(zip(table.playing, np.linspace(_FORESIGHT, 1, len(table.playing)), strict=True))
    finals = []
    for rival, spread in zip(table.rivals, spreads[1:], strict=True):
        history = [spread]
        for _ in stops:
            history.append(track.after_a_turn(history[-1], track.usual))
        ends = np.sum(history, axis=1)
        ends[1:] += foresight[rival] * (np.tensordot(history[:-1], track.chasing, 2) - ends[1:])
        finals.append(ends[1:] if rival.name in table.rest_of_round else ends[:-1])
    ending = _winners(np.array(finals)) * stops[:, None, None]
    worth, chased = np.zeros((len(track.footings), *ending.shape[1:])), foresight[table.player]
    for now in ending[:0:-1]:
        worth = track.before_a_turn(worth + (1 - chased) * now, track.usual) + chased * track.chasing @ now
    return np.asarray(worth + ending[0])
