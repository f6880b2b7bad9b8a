"""How far the chance of winning is from whole seeded games through the engine. It is too slow for `make bench`.

    python -m benchmarks.chances GAMES [PRESET:PLAYERS ...]

With none named, it plays every preset with 2 to 6 players.
"""

import random
import sys
from math import sqrt

from benchmarks.common import SIX
from scorekeeper.game.table import Table
from scorekeeper.odds.chances import chances
from scorekeeper.rules.presets import PRESETS
from tests.support.best_play import shares_of_wins

games = int(sys.argv[1])
print("| Rules | Players | Furthest out, in points | One standard error |\n|---|---|---|---|")
for case in sys.argv[2:] or [f"{preset}:{players}" for preset in PRESETS for players in range(2, 7)]:
    preset, players = case.split(":")
    table = Table.start(PRESETS[preset].rules, SIX[: int(players)])
    said, played = chances(table), shares_of_wins(random.Random(case), table, games)
    worst = max(said, key=lambda name: abs(said[name] - played[name]))
    error = sqrt(said[worst] * (1 - said[worst]) / games)
    print(f"| `{preset}` | {players} | {100 * (played[worst] - said[worst]):+.1f} | {100 * error:.1f} |", flush=True)
