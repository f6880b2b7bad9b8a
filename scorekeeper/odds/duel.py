"""Two players, each always choosing the best tactic against the other's total.

Results are a player's chance once their turn is over, and begin with their seat, their footing and their cell.
"""

from functools import lru_cache

import numpy as np

from scorekeeper.odds.finish import totals_after, wins_outright
from scorekeeper.odds.last_round import chances_of_overtaking
from scorekeeper.odds.rolls import Floats, Ints
from scorekeeper.odds.tactics import tactics_for
from scorekeeper.odds.track import Track

_SETTLED = 1e-4
_MOST_TURNS = 200


@lru_cache(maxsize=4)
def duel_to_the_target(track: Track) -> Floats:
    """Then by the other's footing and cell.

    Each pass looks one turn further ahead. The highest cells settle first, and are then left alone.
    """
    after, footings = _at_the_target(track), np.arange(len(track.footings))
    live = unsettled = np.flatnonzero(~track.there)
    for turn in range(_MOST_TURNS):
        own, others = after[turn % len(after)], after[(turn + 1) % len(after)]
        best = _best_turn(track, own[..., unsettled].reshape(len(footings), len(track.totals), -1), unsettled)
        found = 1 - best.reshape((len(footings), len(unsettled)) * 2).transpose(2, 3, 0, 1)
        square = np.ix_(footings, unsettled, footings, unsettled)
        moved = (np.abs(others[square] - found) > _SETTLED).any(axis=(0, 2))
        others[square] = found
        if not moved.any():
            break
        unsettled = live[: np.max(moved.nonzero()) + 2]
    return after


def _at_the_target(track: Track) -> Floats:
    """Even chances, until it is reached."""
    rules, gaps = track.rules, track.totals[:, None] - track.totals
    caught = np.stack([chances_of_overtaking(rules, gaps, on_board=each.on_board) for each in track.footings], axis=1)
    caught[wins_outright(rules, track.totals)] = 0
    # Only under `end_of_round` does the seat matter: nobody gets a turn after the second player.
    seats = [1 - caught, np.ones_like(caught)][: 1 + (rules.ends_by == "end_of_round")]
    after = np.array([[seat] * len(track.footings) for seat in seats], dtype=np.float32)
    after[:, :, ~track.there] = 0.5
    return after


@lru_cache(maxsize=256)
def duel_over_rounds(track: Track, rounds: int, stop: float) -> Floats:
    """Then by the other's footing. A cell is a lead. So many rounds follow this one, unless each `stop`s the game."""
    cells, footings = np.arange(len(track.totals)), len(track.footings)

    def before(worth: Floats) -> Floats:
        return 1 - _best_turn(track, worth.astype(np.float32), cells)[:, ::-1].T

    won = np.heaviside(track.totals, 0 if track.rules.ties == "first" else 0.5)
    second = np.tile(won[:, None], (footings, 1, footings))
    if rounds:
        second = stop * second + (1 - stop) * before(duel_over_rounds(track, rounds - 1, stop)[0])
    return np.array([before(second), second], dtype=np.float32)


def _best_turn(track: Track, worth: Floats, cells: Ints) -> Floats:
    """What it is worth to start a turn at each footing and each of these cells, which are the first short of a win."""
    farkled = track.before_a_farkle(worth).reshape(len(track.boards), -1, *worth.shape[1:])
    best = np.empty_like(farkled[:, :, cells])
    for board, on_board in enumerate(track.boards):
        for place, (reached, banks, farkles) in enumerate(_options(track, on_board=on_board)[: len(cells)]):
            lost = farkles * farkled[board, :, cells[place], None]
            best[board, :, place] = (banks @ worth[0, reached] + lost).max(axis=1)
    return best.reshape(len(worth), len(cells), -1)


@lru_cache(maxsize=2)
def _options(track: Track, *, on_board: bool) -> list[tuple[slice, Floats, Floats]]:
    """For each cell short of a win: the cells in reach; and by tactic, the chance of each of those and of a farkle."""
    found = []
    for total in track.totals[~track.there]:
        tactics = tactics_for(track.rules, on_board=on_board).at(abs(track.rules.target - total))
        banks = track.at(totals_after(track.rules, total, tactics.running, tactics.least), tactics.banks)
        cells = np.flatnonzero(banks.any(axis=0))
        reached = slice(cells[0], cells[-1] + 1) if len(cells) else slice(0)
        found.append((reached, banks[:, reached].astype(np.float32), tactics.farkle[:, None].astype(np.float32)))
    return found
