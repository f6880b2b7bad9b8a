"""Exact chances and best play, for any ruleset. Inside this package, arrays count points in units of 50."""

import os

# The matrices here are tiny, so a pool of threads for them only slows NumPy's start and takes cores from the server.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
