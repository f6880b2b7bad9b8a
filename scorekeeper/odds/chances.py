"""Each player's chance of winning, if everyone plays as the coach does.

Until the last round nobody's play depends on another's total, so each total is followed on its own, and the players
are only compared at the finish. Lists of players here are in order of play, from the one whose turn it is.
"""

from math import sqrt

import numpy as np

from scorekeeper.game.table import Player, Table, Turn
from scorekeeper.game.turn import take_step
from scorekeeper.odds.coach import Coach, Position, races_to_the_target
from scorekeeper.odds.induction import TINY
from scorekeeper.odds.last_round import LONGEST_CHASE, Lead, each_total, highest, in_the_last_round
from scorekeeper.odds.plans import penalty_points
from scorekeeper.odds.rolls import Floats
from scorekeeper.odds.track import Track, pace, track_for
from scorekeeper.odds.turn_ends import TurnEnds, fresh_turn_ends, turn_ends
from scorekeeper.rules.options import Ruleset

# With more average turns than this to go, their sum is as good as normal.
_FAR = 40
_MOST_TURNS = 300
_NEGLIGIBLE = 1e-3


def chances(table: Table) -> dict[str, float]:
    """By name, in the order of the seats. They add up to 1, unless a win can be shared or nobody may score."""
    found = dict.fromkeys((player.name for player in table.players), 0.0)
    if table.ending:
        return found | dict.fromkeys(table.ending.winners, 1.0)
    if not table.rivals:
        return found | {table.player.name: 1.0}
    coach = Coach(table)
    if step := coach.next_step(table):
        return chances(take_step(table, step))
    running, hand, _ = Position.of(table.turn)
    if table.last_round or table.turn != Turn(table.rules.dice):
        ends = turn_ends(coach.plan, running, hand, ignoring=TINY if table.last_round else _NEGLIGIBLE)
    else:
        ends = fresh_turn_ends(coach.plan.goal, coach.plan.cost)
    players = [table.player, *table.rivals]
    if table.last_round:
        shares = in_the_last_round(table, ends, coach.penalty)
    else:
        shares = (
            np.maximum((_to_the_target if table.rules.has_target else _fixed_rounds)(table, players, ends), 0) + TINY
        )
        shares /= shares.sum()
    return found | {player.name: float(share) for player, share in zip(players, shares.clip(0, 1), strict=True)}


def _far_from_the_end(rules: Ruleset, players: list[Player], ends: TurnEnds, turns: list[float]) -> Floats:
    """With so many turns to go for each, counting the one in play."""
    mean, spread, _ = pace(rules)
    middles = np.array([player.total + count * mean for player, count in zip(players, turns, strict=True)])
    middles[0] += ends.mean - mean
    width = spread * sqrt(max(turns))
    totals = middles.max() + width * np.linspace(-6, 6, 2001)
    finals = np.exp(-(((totals - np.maximum(middles, totals[0])[:, None]) / width) ** 2) / 2)
    return np.asarray(highest(finals / finals.sum(axis=1, keepdims=True), shared=True).sum(axis=1))


def _lowest(rules: Ruleset, players: list[Player]) -> int:
    """The lowest total worth following. A player who is further behind has no chance to speak of."""
    totals = [player.total for player in players]
    return max(min(totals) - 2 * penalty_points(rules), max(totals) - _FAR * pace(rules).bank)


def _fixed_rounds(table: Table, players: list[Player], ends: TurnEnds) -> Floats:
    rules, rounds = table.rules, table.rules.rounds - table.round if table.rules.rounds else _FAR + 1
    turns = [rounds + (player.name in table.rest_of_round) for player in players]
    if rounds > _FAR:
        return _far_from_the_end(rules, players, ends, list(map(float, turns)))
    mean, spread, _ = pace(rules)
    top = max(max(player.total for player in players), players[0].total + ends.mean)
    margin = 5 * spread * sqrt(rounds + 1)
    low = _lowest(rules, players) + (rounds * mean - margin if mean < 0 else 0)
    track = track_for(rules, players, low, top + (rounds + 1) * max(mean, 0) + margin)
    history = [np.array([track.spread_of(player) for player in players])]
    for played in range(rounds + 1):
        history.append(track.after_a_turn(history[-1], racing=False))
        if not played:
            history[1][0] = track.spread_after(players[0], ends)
    lead = Lead(rules, track.totals, np.zeros((len(players), len(track.totals))))
    lead.held[players.index(table.playing[0]), 0] = 1
    for index in map(players.index, table.playing):
        usual = history[turns[index]][index].sum(axis=0)[::-1].cumsum()[::-1]
        lead.chased_by(index, usual, track.best_chances(history[turns[index] - 1][index]))
    return np.asarray(lead.held.sum(axis=1))


def _to_the_target(table: Table, players: list[Player], ends: TurnEnds) -> Floats:
    rules, bank = table.rules, pace(table.rules).bank
    top = max(player.total for player in players)
    if (to_go := (rules.target - top - ends.mean) / bank) > _FAR:
        return _far_from_the_end(
            rules, players, ends, [to_go + 0.5 - seat / len(players) for seat in range(len(players))]
        )
    low = min(_lowest(rules, players), rules.target - bank)
    track = track_for(rules, players, low, rules.target + LONGEST_CHASE * bank)
    waiting, arriving = _race(table, track, players, ends)
    line = int(track.totals.searchsorted(rules.target))
    still_short = waiting.sum(axis=(2, 3))
    no_last_round = rules.exact or rules.ends_by == "at_once"
    chasing = None if no_last_round else each_total(track.best_chances(waiting, line))
    shares = np.zeros(len(players))
    for first, player in enumerate(players):
        # By the turn on which this player gets there, everyone earlier in the order has had one more.
        order = [(first + offset) % len(players) for offset in range(len(players))]
        later = table.playing[table.playing.index(player) + 1 :] if rules.ends_by == "end_of_round" else players
        # The first column stands for every total short of the target.
        finals = np.zeros((len(players), len(arriving), 1 + len(track.totals) - line))
        finals[0, :, 1:] = arriving[:, first, line:]
        for row, rival in enumerate(order[1:], 1):
            turns = slice(1, None) if rival < first else slice(-1)
            if chasing is not None and players[rival] in later:
                finals[row, :, 1:] = chasing[turns, rival]
            finals[row, :, 0] = still_short[turns, rival] - finals[row].sum(axis=1)
        shares[order] += highest(finals).sum(axis=(1, 2))
    return shares


def _race(table: Table, track: Track, players: list[Player], ends: TurnEnds) -> tuple[Floats, Floats]:
    """By turn and player: their spread before it, if they have yet to reach the target; and where it takes them to."""
    rules = table.rules
    there = track.totals == rules.target if rules.exact else track.totals >= rules.target
    racing = np.array([races_to_the_target(table, player.name) for player in players])
    waiting = [np.array([track.spread_of(player) for player in players])]
    arriving: list[Floats] = []
    while len(arriving) < _MOST_TURNS and waiting[-1].sum(axis=(1, 2)).prod() > _NEGLIGIBLE:
        after = np.empty_like(waiting[-1])
        for kind in set(racing.tolist()):
            after[racing == kind] = track.after_a_turn(waiting[-1][racing == kind], racing=kind)
        if not arriving:
            after[0] = track.spread_after(players[0], ends)
        arriving.append(after.sum(axis=1) * there)
        waiting.append(after * ~there)
    return np.array(waiting), np.array(arriving)
