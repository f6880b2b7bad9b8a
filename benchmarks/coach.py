"""How well the coach plays. It is too slow for `make bench`.

python -m benchmarks.coach exact STATES RULES ...          what it gives away against exact two-player play
python -m benchmarks.coach points DEALS RULES:PLAYERS ...  its share of wins against those who play for points
"""

import random
import sys
from statistics import fmean, stdev

import numpy as np

from benchmarks.common import SIX
from scorekeeper.game.table import Table
from scorekeeper.notation.rulesets import read_rules
from tests.support.best_play import coached_turn, turn_for_points
from tests.support.exact_duel import solved

RUNNING_TOTALS = 40


def against_exact_play(states, cases):
    print("| Rules | Rolls judged | Worst, in points | Mean |\n|---|---|---|---|")
    for rules in cases:
        game = solved(read_rules(rules))
        drawn = np.random.default_rng(0).permutation(game.states.T)[:states]
        losses = 100 * np.array([loss for state in drawn for loss in game.losses(state, RUNNING_TOTALS)])
        print(f"| `{rules}` | {len(losses):,} | {losses.max():.2f} | {losses.mean():.4f} |", flush=True)


def wins(table, name, deal):
    """Each turn has its own seed, so a deal gives a seat the same dice whoever sits there."""
    while not table.over:
        play = coached_turn if table.player.name == name else turn_for_points
        table = play(random.Random(f"{deal} {table.lines}"), table)
    return name in table.winners


def against_points(deals, cases):
    print("| Rules | Players | Games | Share of wins | One standard error | Even share |\n|---|---|---|---|---|---|")
    for rules, players in (case.split(":") for case in cases):
        names = SIX[: int(players)]
        table = Table.start(read_rules(rules), names)
        shares = [fmean(wins(table, name, deal) for name in names) for deal in range(deals)]
        figures = f"{fmean(shares):.1%} | {100 * stdev(shares) / deals**0.5:.1f} | {1 / len(names):.0%}"
        print(f"| `{rules}` | {players} | {deals * len(names):,} | {figures} |", flush=True)


{"exact": against_exact_play, "points": against_points}[sys.argv[1]](int(sys.argv[2]), sys.argv[3:])
