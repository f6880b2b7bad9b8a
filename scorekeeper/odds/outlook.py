"""Each player's chance of winning, for every way in which the turn in play can end."""

from functools import cached_property
from math import ceil, sqrt

import numpy as np

from scorekeeper.game.advice import ROUNDS_TO_THE_BELL
from scorekeeper.game.table import Player, Table
from scorekeeper.odds.duel import duel_over_rounds, duel_to_the_target
from scorekeeper.odds.field import over_rounds, to_the_target
from scorekeeper.odds.finish import reaches_target
from scorekeeper.odds.induction import TINY
from scorekeeper.odds.last_round import after_a_last_turn
from scorekeeper.odds.plans import pace, penalty_points
from scorekeeper.odds.rolls import Floats
from scorekeeper.odds.tactics import LONGEST_TURN
from scorekeeper.odds.track import Track, even_track, graded_track

# A target that is more turns away than this is brought so near, with the gaps between players shrunk to match.
_FAR = 25
# Footings times cells. A duel takes time and memory by the square of this, so past it each total is followed alone.
_LARGEST_DUEL = 1200


class Outlook:
    def __init__(self, table: Table) -> None:
        self._table, self._rules = table, table.in_force
        rules = self._rules
        self._on_board = rules.opening <= rules.minimum_bank or all(player.on_board for player in table.playing)
        self._seat = 0 if table.player == table.playing[0] else -1

    def chances(self, totals: Floats, player: Player) -> Floats:
        """By player, this one first: if the turn leaves them on each total, and otherwise as `player` is."""
        table, rules = self._table, self._rules
        if table.last_round:
            return after_a_last_turn(table, totals)
        track, worth = self._to_the_target if rules.has_target else self._over_rounds
        placed = self._placed(totals, len(table.playing))
        if rules.has_target and not rules.exact:
            placed = placed.clip(max=track.totals[~track.there][-1])
        rows = worth[track.index(player.on_board, player.farkles)].T
        shares = np.array([np.interp(placed, track.totals, row) for row in rows]).clip(TINY)
        if (there := reaches_target(rules, totals)).any():
            shares[:, there] = after_a_last_turn(table, totals[there])
        return np.asarray(shares / shares.sum(axis=0))

    def _placed(self, totals: Floats, wait: int) -> Floats:
        """Where these totals go on the track, for the player who is so many turns from the dice."""
        table, rules, (mean, _, bank) = self._table, self._rules, pace(self._rules)
        if not rules.has_target:
            return totals - max(rival.total for rival in table.rivals)
        top = max(player.total for player in table.playing)
        if rules.target - top <= _FAR * bank:
            return totals
        # Waiting for the dice is a gap like any other.
        shrink, handicap = sqrt(_FAR * bank / (rules.target - top)), mean * wait / len(table.playing)
        return np.asarray(rules.target - _FAR * bank + (totals - top - handicap) * shrink + handicap)

    def _spreads(self, track: Track) -> list[Floats]:
        players = enumerate([self._table.player, *self._table.rivals])
        return [track.spread_of(player, self._placed(np.array([player.total]), wait)) for wait, player in players]

    @cached_property
    def _to_the_target(self) -> tuple[Track, Floats]:
        rules, bank = self._rules, pace(self._rules).bank
        # The track's ends are rounded outwards, so that it serves for a whole game.
        totals, block = [player.total for player in self._table.playing], 5 * bank
        below = rules.target + 3 * penalty_points(rules) + block * ceil(-min(0, *totals) / block)
        above = 0 if rules.exact else LONGEST_TURN * bank
        if rules.ends_by == "exact_subtract":
            above = min(block * (1 + max(max(totals) - rules.target, 0) // block), _FAR * bank)
        track = graded_track(rules, min(below, 2 * _FAR * bank), above, all_on_board=self._on_board)
        spreads = self._spreads(track)
        if len(spreads) > 2 or spreads[0].size > _LARGEST_DUEL:
            return track, to_the_target(self._table, track, spreads)
        return track, _with_the_rivals(np.tensordot(duel_to_the_target(track)[self._seat], spreads[1], 2))

    @cached_property
    def _over_rounds(self) -> tuple[Track, Floats]:
        table, rules = self._table, self._rules
        rounds, stop = (_FAR, 1 / ROUNDS_TO_THE_BELL) if rules.until_the_bell else (rules.rounds - table.round, 0)
        if len(table.rivals) > 1:
            track = even_track(rules, rounds + 1, all_on_board=self._on_board)
            stops = np.append(stop * (1 - stop) ** np.arange(rounds), (1 - stop) ** rounds)
            return track, over_rounds(table, track, self._spreads(track), stops)
        widest, (rival,) = 2 * _FAR * pace(rules).bank, table.rivals
        track = graded_track(rules, widest, widest, all_on_board=self._on_board)
        own = duel_over_rounds(track, rounds, stop)[self._seat]
        return track, _with_the_rivals(own[..., track.index(rival.on_board, rival.farkles)])


def _with_the_rivals(own: Floats) -> Floats:
    return np.stack([own, 1 - own], axis=-1)
