"""Measure each target as a ratio within one run, and print a table. Name areas to run only those."""

import os
import platform
import sys

from benchmarks import browser, corrections, engine, load, night, odds, requests, scorebook, sheets

AREAS = {
    "browser": browser,
    "requests": requests,
    "load": load,
    "night": night,
    "sheets": sheets,
    "engine": engine,
    "corrections": corrections,
    "odds": odds,
    "scorebook": scorebook,
}

print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
print("| Measure | Result | Target | | From |\n|---|---|---|---|---|")
missed = False
for name in sys.argv[1:] or AREAS:
    for figure in AREAS[name].measure():
        print(figure, flush=True)
        missed |= not figure.met
sys.exit(missed)
