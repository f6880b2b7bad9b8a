"""How far the chance of winning is from whole seeded games through the engine. It is too slow for `make bench`.

python -m benchmarks.chances GAMES RULES:PLAYERS ...
"""

import random
import sys

import numpy as np

from benchmarks.common import SIX
from scorekeeper.game.table import Table
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.odds.coach import chances
from tests.support.best_play import wins_less_luck

games = int(sys.argv[1])
print("| Rules | Players | Furthest out, in points | One standard error |\n|---|---|---|---|")
for case in sys.argv[2:]:
    rules, players = case.split(":")
    table, rng = Table.start(read_rules(rules), SIX[: int(players)]), random.Random(case)
    out = 100 * (np.array([wins_less_luck(rng, table) for _ in range(games)]) - list(chances(table).values()))
    worst = out[:, np.abs(out.mean(axis=0)).argmax()]
    print(f"| `{rules}` | {players} | {worst.mean():+.1f} | {worst.std(ddof=1) / games**0.5:.1f} |", flush=True)
