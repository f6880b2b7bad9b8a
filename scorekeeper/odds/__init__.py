"""Chances and best play, for any ruleset. Arrays are indexed by running total in the ruleset's units."""

import os

# The matrices here are tiny, so a pool of threads for them only slows NumPy's start and takes cores from the server.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
