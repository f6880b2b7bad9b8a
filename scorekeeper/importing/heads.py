"""Find a sheet in some text: what splits its cells, which way round it lies, and which row holds the names."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from scorekeeper.errors import Unreadable
from scorekeeper.game.limits import MAX_STEPS, MAX_TITLE_LINES
from scorekeeper.importing.cells import SEPARATORS, Row, split_rows
from scorekeeper.importing.vocabulary import (
    PLAYER,
    RULES,
    figure_in,
    heads_rounds,
    heads_totals,
    is_aside,
    is_entry,
    is_score,
    is_tick,
    part_of,
    round_number,
    says,
)
from scorekeeper.notation.headers import names_rules
from scorekeeper.notation.steps import TOO_MANY_STEPS
from scorekeeper.words.formats import tr

MAX_COLUMNS = 100
_ROWS_TO_LOOK_AT = MAX_TITLE_LINES + 20
_RANK = re.compile(r"\d{1,2}\D{0,2}")


class Heads(NamedTuple):
    """A sheet's rows, turned if need be so that the names run across."""

    title: list[Row]
    names: Row
    below: list[Row]
    captions: Row = Row(0, [])
    """Such as "Turn" and "Total", under the names."""


def find_heads(lines: Sequence[str]) -> Heads | None:
    """None if nothing in these lines looks like a sheet."""
    samples = {each: _heads(list(islice(split_rows(lines, each), _ROWS_TO_LOOK_AT))) for each in SEPARATORS}
    fits = {separator: _fit(heads) for separator, heads in samples.items() if heads}
    if not fits:
        return None
    most = MAX_STEPS + _ROWS_TO_LOOK_AT
    rows = list(islice(split_rows(lines, max(fits, key=fits.__getitem__)), most + 1))
    if len(rows) > most:
        raise Unreadable(TOO_MANY_STEPS)
    return _heads(rows)


def too_wide() -> Unreadable:
    return Unreadable(tr("A sheet can have {most} columns of players, totals and notes at most.", most=MAX_COLUMNS))


def gives_rules(row: Row) -> bool:
    return says(row.first.partition(":")[0], RULES)


def _fit(heads: Heads) -> int:
    """The right separator splits the names, and leaves the most cells that read as scores."""
    split = len(heads.names.cells) > 1 or bool(heads.captions.cells)
    return split * (1 + sum(is_score(cell) for row in heads.below for cell in row.cells))


def _heads(rows: list[Row]) -> Heads | None:
    """The surer signs come first."""
    top = rows[:_ROWS_TO_LOOK_AT]
    later = range(1, len(top))
    for at in later:
        if _numbers_rounds(top[at - 1]) and _is_a_players(_unranked(top[at])):
            return _turned(rows[: at - 1], rows[at - 1], [*map(_unranked, rows[at:])])
    for at in later:
        names = _above(top, at) if _is_captions(top[at], top[at + 1 : at + 2]) else None
        if names is not None and not any(map(figure_in, top[names].cells)):
            between = [row for row in rows[names + 1 : at] if not _is_ticks(row)]
            return Heads(rows[:names], rows[names], between + rows[at + 1 :], rows[at])
    first = next((at for at in later if _only_scores(top[at]) and not _only_looks_so(top[at - 1 : at + 2])), None)
    names = next((at for at, row in enumerate(top[: first and first + 1]) if _is_headed(row)), None)
    if names is None and first is None:
        if turned := _turned_with_no_numbers(rows):
            return turned
        first = next((at for at in later if len(top[at - 1].filled) > 1 and _some_scores(top[at])), None)
    if names is None and first is not None:
        names = _above(top, first)
        # A first round with a slip or a note in it must not be taken for the names.
        while names and _some_scores(top[names]) and len(top[names - 1].cells) >= min(len(top[names].cells), 2):
            names = _above(top, names)
    return None if names is None else Heads(rows[:names], rows[names], rows[names + 1 :])


def _above(rows: list[Row], at: int) -> int:
    """The nearest row above that could hold the names."""
    could = (each for each in range(at - 1, 0, -1) if not (_is_beside_the_rounds(rows[each]) or _is_ticks(rows[each])))
    return next(could, 0)


def _is_beside_the_rounds(row: Row) -> bool:
    return gives_rules(row) or is_aside(row.first) or (heads_totals(row.first) and any(map(figure_in, row.cells)))


def _is_ticks(row: Row) -> bool:
    """Our printed sheet has a tick for being on the board."""
    return all(map(is_tick, row.cells))


def _is_headed(row: Row) -> bool:
    first, *rest = row.filled[is_aside(row.first) :] or [""]
    return bool(rest) and heads_rounds(first)


def _is_captions(row: Row, below: list[Row]) -> bool:
    """A lone "Scores" with names below it is a title."""
    captions = [cell for cell in row.filled[heads_rounds(row.first) :] if not is_aside(cell)]
    return bool(captions) and all(map(part_of, captions)) and (len(captions) > 1 or all(map(_some_scores, below)))


def _only_scores(row: Row) -> bool:
    first, *rest = row.filled
    return all(map(is_score, rest)) and (is_score(first) or bool(rest and round_number(first)))


def _only_looks_so(around: list[Row]) -> bool:
    """Whether the middle row of these three, below a title, is a lone "2026" or initials such as "F,X"."""
    if len(around) < 3 or len(around[0].filled) > 1:
        return False
    _, row, below = (each.filled for each in around)
    if len(row) > 1:
        return all(map(str.isalpha, row))
    return len(below) > 1 and not is_score(below[0]) and not _is_beside_the_rounds(around[2])


def _some_scores(row: Row) -> bool:
    """A colon makes it a game file's turn, such as "Ann: 1,500"."""
    return ":" not in row.first and any(is_entry(cell) and not cell.isalpha() for cell in row.filled)


# A row for each player


def _numbers_rounds(row: Row) -> bool:
    """Whether it counts up from 1, as no round's scores do."""
    numbers = [number for number in map(round_number, row.cells[:MAX_COLUMNS]) if number is not None]
    return numbers[:1] == [1] and min(numbers) > 0 and max(numbers) < len(numbers) + 4


def _unranked(row: Row) -> Row:
    """Without the number of a place or a seat, before a name."""
    ranked = _RANK.fullmatch(row.first) and row.at(row.start + 1) and not is_entry(row.at(row.start + 1))
    return row._replace(cells=[""] * (row.start + 1) + row.cells[row.start + 1 :]) if ranked else row


def _is_a_players(row: Row) -> bool:
    name, *rest = row.filled
    labels_it = round_number(name) or heads_totals(name) or _is_beside_the_rounds(row) or names_rules(name[:99])
    return not (labels_it or name[0].isdecimal() or ":" in name) and any(map(is_score, rest))


def _turned_with_no_numbers(rows: list[Row]) -> Heads | None:
    at = next((at for at, row in enumerate(rows[:_ROWS_TO_LOOK_AT]) if _is_a_players(row)), None)
    if at is None:
        return None
    if at and says(rows[at - 1].first, PLAYER) and not any(map(str.isdecimal, rows[at - 1].first)):
        return _turned(rows[: at - 1], rows[at - 1], rows[at:])
    under_names = at and len(rows[at - 1].filled) > 1 and len(rows[at - 1].cells) >= len(rows[at].cells)
    return None if under_names else _turned(rows[:at], Row(rows[at].line, []), rows[at:])


def _turned(title: list[Row], labels: Row, below: list[Row]) -> Heads:
    start = below[0].start
    if round_number(labels.at(start)):  # Nothing stands above the names.
        labels = labels._replace(cells=["", *labels.cells])
    title = title + [row for row in below if gives_rules(row)]
    rows = [labels, *(row for row in below if not gives_rules(row) and (row.filled[1:] or len(row.first.split()) == 1))]
    width, lines = max(len(row.cells) for row in rows), [row.line for row in rows]
    if len(rows) > MAX_COLUMNS or width > MAX_STEPS:
        raise too_wide() if len(rows) > MAX_COLUMNS else Unreadable(TOO_MANY_STEPS)
    names, *columns = (Row(labels.line, [row.at(column) for row in rows], lines) for column in range(start, width))
    return Heads(title, names._replace(cells=["Round", *names.cells[1:]]), [each for each in columns if each.filled])
