"""Typed totals that are so far from the night's others that a figure may have been added or dropped."""

from collections.abc import Iterable, Mapping
from itertools import pairwise

# A smaller gap is one good turn.
_LEAST_GAP = 2000
# Where the winners have 11,000, a slip for 2,150 is under twice theirs.
_GAP_TOO_WIDE = 6000
_TIMES_TOO_HIGH, _TIMES_TOO_LOW = 2, 8
_MOST_SLIPS = 3


def out_of_line(typed: Mapping[str, int], elsewhere: Iterable[int]) -> dict[str, int]:
    """Each such total's player, with the nearest total that is in line. A 0 is never doubted."""
    totals = sorted(total for total in (*typed.values(), *elsewhere) if total > 0)
    # One slip must not vouch for another, so a gap counts with a few totals beyond it.
    few = min(max(len(totals) // 4, 1), _MOST_SLIPS)
    gaps = [(low, high) for low, high in pairwise(totals) if high - low >= _LEAST_GAP]
    found: dict[str, int] = {}
    for low, high in gaps:
        if high > min(_TIMES_TOO_HIGH * low, low + _GAP_TOO_WIDE) and high in totals[-few:]:
            found = {name: low for name, total in typed.items() if total >= high} | found
        elif high > _TIMES_TOO_LOW * low and low in totals[:few]:
            found |= {name: high for name, total in typed.items() if 0 < total <= low}
    return found
