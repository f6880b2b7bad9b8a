"""The lines of a blank sheet, to be drawn as one picture: a box for every cell takes several times as long to lay out.

Across is in millimetres. Down is in per cent, since the rounds share whatever height the chart and the names leave.
"""

from typing import NamedTuple

from scorekeeper.printing.blank import BETWEEN_BLOCKS, BlankPlan
from scorekeeper.printing.paper import MILLIMETRES_A_POINT, NUMBERS
from scorekeeper.reports.type_widths import BOLD, width
from scorekeeper.words.paper import MARGIN

_HEAVY_LINE = 0.4


class Stripe(NamedTuple):
    label: str
    """Empty where the rounds have run out in a second block."""
    label_x: float
    top: float
    bottom: float


class Block(NamedTuple):
    left: float
    right: float
    edges: list[float]
    halves: list[float]
    rows: list[Stripe]
    foot: Stripe
    """For the totals."""


def ruling(plan: BlankPlan, runs: list[range]) -> list[Block]:
    """One page's blocks of rounds, from left to right."""
    em, rows = plan.points * MILLIMETRES_A_POINT, len(runs[0])
    column, height = plan.column * em, 100 * plan.depth / (rows + 1)
    margin = NUMBERS + plan.widening
    across = margin * em + column * len(plan.names)

    def block(left: float, rounds: range) -> Block:
        def row(place: int, label: str, weight: float = 1) -> Stripe:
            # Centred here, since WeasyPrint makes a separate drawing of each text that it has to anchor.
            x = left + ((margin - width(label) * weight) * em + _HEAVY_LINE) / 2
            return Stripe(label, round(x, 2), round(place * height, 3), round((place + 1) * height, 3))

        # A cell's border lies inside its edge and a stroke lies astride its path, and the two must meet.
        starts = [left + margin * em + column * seat + _HEAVY_LINE / 2 for seat in range(len(plan.names))]
        edges = [left + _HEAVY_LINE / 2, *starts, left + across - _HEAVY_LINE / 2]
        return Block(
            left=round(left, 2),
            right=round(left + across, 2),
            edges=[round(edge, 2) for edge in edges],
            halves=[round(start + column / 2, 2) for start in starts if plan.split],
            rows=[row(place, str(rounds[place]) if place < len(rounds) else "") for place in range(rows)],
            foot=row(rows, str(MARGIN["final" if rounds[-1] == plan.rounds else "so_far"]), BOLD),
        )

    return [block(place * (across + BETWEEN_BLOCKS * em), rounds) for place, rounds in enumerate(runs)]
