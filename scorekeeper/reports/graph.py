"""The geometry of the chart of totals, round by round. Each line is labelled at its end, so it needs no key."""

from math import ceil, floor, log10
from typing import NamedTuple

from scorekeeper.reports import type_widths
from scorekeeper.reports.sheet import Sheet
from scorekeeper.words.formats import figure, pgettext, tr

_TYPE, _TOP, _BELOW, _LABEL_HEIGHT = 11, 12, 34, 15
_DASHES = ("none", "7 3", "2 3", "10 3 2 3")
# Low enough for a game that scores in tens.
_LEAST_TOP = 50


class Trace(NamedTuple):
    label: str
    total: int
    points: str
    end_y: float
    label_y: float
    dashes: str


class Caption(NamedTuple):
    """Placed by its left end, since WeasyPrint makes a separate drawing of each text that it has to anchor."""

    x: float
    y: float
    text: str


class Graph(NamedTuple):
    width: int
    height: int
    left: int
    right: int
    levels: list[float]
    captions: list[Caption]
    traces: list[Trace]

    @property
    def description(self) -> str:
        endings = [
            pgettext("graph’s ending", "{player} on {total}", player=each.label, total=each.total)
            for each in self.traces
        ]
        return tr("Totals round by round, ending with {endings:and}", endings=endings)


def _step(span: float, most: int) -> int:
    """The smallest of 1, 2, 5, 10, 20… that covers `span` in `most` steps."""
    power: int = 10 ** floor(log10(max(span / most, 1)))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor * most >= span)


def _width(text: str) -> int:
    return ceil(type_widths.width(text) * _TYPE)


def _shortened(name: str, room: float) -> str:
    fits = max(length for length in range(len(name) + 1) if _width(name[:length]) <= room)
    return name if fits == len(name) else f"{name[: fits - 1]}…"


def graph(sheet: Sheet, width: int, least_height: int = 190) -> Graph:
    series = {name: [0, *(each.totals.get(name, 0) for each in sheet.rounds)] for name in sheet.names}
    low, high = min(map(min, series.values())), max(_LEAST_TOP, *map(max, series.values()))
    step = _step(high - low, least_height // 25)
    low, high = floor(low / step) * step, ceil(high / step) * step
    labels = {name: _shortened(name, width / 4.2) for name in series}
    left = 8 + max(_width(figure(low)), _width(figure(high)))
    widest = max(_width(f"{labels[name]} {figure(series[name][-1])}") for name in series)
    right = width - 16 - ceil(widest * 1.15)  # A screen may have a wider font than paper.
    bottom, rounds = _TOP + max(least_height, _LABEL_HEIGHT * len(series)), max(len(sheet.rounds), 1)

    def x(number: int) -> float:
        return round(left + (right - left) * number / rounds, 1)

    def y(total: int) -> float:
        return round(bottom - (bottom - _TOP) * (total - low) / (high - low), 1)

    label_y = _spread({name: y(totals[-1]) for name, totals in series.items()}, bottom)
    traces = [
        Trace(
            labels[name],
            totals[-1],
            " ".join(f"{x(number)},{y(total)}" for number, total in enumerate(totals)),
            y(totals[-1]),
            label_y[name],
            _DASHES[seat % len(_DASHES)],
        )
        for seat, (name, totals) in enumerate(series.items())
    ]
    every = _step(rounds, 6)
    levels = {figure(total): y(total) for total in range(low, high + 1, step)}
    captions = [
        *(Caption(left - 5 - _width(text), level + 4, text) for text, level in levels.items()),
        *(_centred(x(number), bottom + 16, str(number)) for number in range(every, rounds + 1, every)),
        _centred((left + right) / 2, bottom + 31, pgettext("graph’s axis", "Round")),
    ]
    return Graph(width, bottom + _BELOW, left, right, list(levels.values()), captions, traces)


def _centred(x: float, y: float, text: str) -> Caption:
    return Caption(x - _width(text) / 2, y, text)


def _spread(wanted: dict[str, float], bottom: float) -> dict[str, float]:
    """Move labels apart, keeping their order, until none overlaps or falls off the bottom."""
    placed, lowest = {}, float(_TOP - _LABEL_HEIGHT)
    for index, name in enumerate(sorted(wanted, key=wanted.__getitem__)):
        room_for_the_rest = bottom - _LABEL_HEIGHT * (len(wanted) - index - 1)
        placed[name] = lowest = min(max(wanted[name], lowest + _LABEL_HEIGHT), room_for_the_rest)
    return placed
