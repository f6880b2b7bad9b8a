"""What each row and column of a sheet is for: a player, a round, the totals, the rules, or nothing."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from scorekeeper.errors import Unreadable
from scorekeeper.game.players import name_key
from scorekeeper.importing.cells import Row
from scorekeeper.importing.heads import MAX_COLUMNS, Heads, gives_rules, too_wide
from scorekeeper.importing.vocabulary import (
    SIDE_FIGURES,
    TOTAL,
    WINNER,
    Part,
    figure_in,
    heads_rounds,
    heads_subtotals,
    heads_totals,
    is_aside,
    is_entry,
    is_heading,
    is_score,
    mentions_rules,
    part_of,
    round_number,
    says,
    split_heading,
)
from scorekeeper.language import Message
from scorekeeper.notation.lines import Remark, at_line
from scorekeeper.notation.names import clean_name
from scorekeeper.notation.roster import Roster
from scorekeeper.notation.spreadsheets import unguarded
from scorekeeper.words.formats import fill, tr

_NO_NAME = Message(
    "{cell:quoted} has no name above it. Give each column a name, put round numbers first under “Round”, "
    'and write 1,200 as 1200 or "1,200".'
)
_NO_NAMES = Message("The names are missing. Put a row like “Ann,Bo” above the scores.")
_LEAST_SCORE = 50


class Box(NamedTuple):
    """What is written for one player in one row, and where."""

    line: int
    column: int
    points: str = ""
    total: str = ""


class Line(NamedTuple):
    label: str
    boxes: list[Box]
    """One for each player."""


class Layout(NamedTuple):
    names: list[str]
    rounds: list[Line]
    finals: list[Line]
    rules: Remark | None = None
    titles: tuple[Remark, ...] = ()


class _Player(NamedTuple):
    name: str
    columns: dict[Part, int]


def lay_out(heads: Heads) -> Layout:
    with at_line(heads.names.line):
        _refuse_another_shape(heads)
    heads = _labels_first(heads)
    rules = [row for row in heads.title + heads.below if gives_rules(row)]
    if rules[1:]:
        raise Unreadable(tr("The rules are given twice. Take one of the rows out."), line=rules[1].line)
    below = [row for row in _one_page(heads) if not (gives_rules(row) or _is_aside(row, heads.names))]
    names, start = _find_labels(_named_twice(heads.names, heads.captions), below)
    names, below = _one_block(names, start, below)
    above = [row for row in heads.title if heads_totals(row.first) and any(map(figure_in, row.cells))]
    rounds, finals = _sort_rows(above + below, start)
    players = _find_players(names, heads.captions, start, rounds, finals)
    remarks = [row for row in below if mentions_rules(row.first) and not any(map(is_entry, row.cells))]
    roster = Roster()
    for player in players:
        with at_line(names.line_of(min(player.columns.values()))):
            escaped = player.name.startswith("'") and is_heading(player.name.lstrip("'"))
            roster.seat(clean_name(unguarded(player.name[escaped:])))
    return Layout(
        roster.names,
        [_line(row, start, players) for row in rounds],
        [_line(row, start, players) for row in finals],
        next((Remark(row.line, _rules_in(row)) for row in rules), None),
        tuple(Remark(row.line, ",".join(row.filled)) for row in [*heads.title, *remarks] if not gives_rules(row)),
    )


def _refuse_another_shape(heads: Heads) -> None:
    names = heads.names.filled
    if all(map(figure_in, names)):
        raise Unreadable(_NO_NAMES)
    if len(heads.names.cells) > MAX_COLUMNS:
        raise too_wide()
    if len(names) == 1 and heads.below:  # "Ann Bo" over "500 300" is not one player with 500,300 points.
        words, scores = names[0].split(), heads.below[0].first.split()
        thousands = len(scores) == 2 and len(scores[0]) == 1 and not heads_rounds(words[0])
        if len(words) > 1 and len(words) + 1 >= len(scores) > 1 and all(map(is_score, scores)) and not thousands:
            raise Unreadable(tr("Spaces do not split a grid’s cells. Put commas between them, like “Ann,Bo”."))


def _rules_in(row: Row) -> str:
    """Unless they were quoted, their own commas have split them."""
    return unguarded(",".join(filter(None, [row.first.partition(":")[2].strip(), *row.filled[1:]])))


def _line(row: Row, start: int, players: list[_Player]) -> Line:
    def box(columns: dict[Part, int]) -> Box:
        column = min(columns.values())
        return Box(row.line_of(column), column, row.at(columns.get("points")), row.at(columns.get("total")))

    return Line(_label(row, start), [box(player.columns) for player in players])


# Rows


def _labels_first(heads: Heads) -> Heads:
    """A last column of round numbers moves to the front."""
    last = len(heads.names.cells) - 1
    if heads.captions.cells or heads_rounds(heads.names.first) or not heads_rounds(heads.names.at(last)):
        return heads
    if not any(round_number(row.at(last)) == 1 for row in heads.below):
        return heads

    def moved(row: Row) -> Row:
        return row._replace(cells=[row.at(last), *row.cells[:last], *row.cells[last + 1 :]])

    return heads._replace(names=moved(heads.names), below=[*map(moved, heads.below)])


def _one_page(heads: Heads) -> Iterator[Row]:
    """A second page repeats the first one's heads, and goes on with its rounds. A second game does not go on."""
    seen = {tuple(row.filled) for row in [*heads.title, heads.names, heads.captions]}
    scored, again = False, None
    for row in heads.below:
        if tuple(row.filled) in seen:
            again = row if scored and row.filled == heads.names.filled else again
            continue
        if any(map(figure_in, row.filled[1:])) or _number(row.first) >= _LEAST_SCORE:
            if again and not heads_totals(row.first) and not 1 < (round_number(row.first) or 0) < _LEAST_SCORE:
                raise Unreadable(
                    tr(
                        "The names come again here. Check one game at a time, "
                        "or number the rounds on from the first page."
                    ),
                    line=again.line,
                )
            scored, again = True, None
        yield row


def _is_aside(row: Row, names: Row) -> bool:
    """In a column of notes, such a word is only a note."""
    return is_aside(row.first) and not (is_aside(names.at(row.start)) and row.filled[1:])


def _named_twice(names: Row, captions: Row) -> Row:
    """A short game on a sheet of two blocks leaves the second without its names."""
    if "" not in captions.cells[1:] or captions.at(0):
        return names
    edge = captions.cells.index("", 1)
    if len(names.cells) > edge or captions.cells[:edge] != captions.cells[edge:]:
        return names
    return names._replace(cells=[names.at(column) for column in range(edge)] + names.cells)


def _label(row: Row, start: int) -> str:
    return next(filter(None, reversed(row.cells[:start])), "")


def _find_labels(names: Row, below: list[Row]) -> tuple[Row, int]:
    """The names, lined up with the rows below them, and the first column that comes after the rounds' labels."""
    start = names.start + (is_aside(names.first) and heads_rounds(names.at(names.start + 1)))
    if heads_rounds(names.at(start)):
        return names, start + 1
    labels = {number: row for row in below if (number := round_number(row.at(start)))}
    in_words = 1 in labels and not figure_in(labels[1].at(start))
    if not (in_words or {1, 2} <= labels.keys()):
        return names, start
    if not any(is_entry(row.at(len(names.cells))) for row in labels.values()):
        return names, start + 1
    # Nothing stands above the labels. But two rows could as well begin with 1,500 and 2,300.
    return (names._replace(cells=["", *names.cells]), start + 1) if in_words or 3 in labels else (names, start)


def _one_block(names: Row, start: int, below: list[Row]) -> tuple[Row, list[Row]]:
    """A printed sheet for a few players has blocks of rounds side by side, each with its own labels and names."""
    opening = names.cells[start - 1 : start + 1]
    edges = [at for at in range(len(names.cells)) if start and names.cells[at : at + 2] == opening and names.at(start)]
    if len(edges) < 2:
        return names, below

    def block(row: Row, edge: int) -> Row:
        return Row(row.line, [""] * edges[0] + row.cells[edge : edge + edges[1] - edges[0]])

    if any(block(names, edge).filled != block(names, edges[0]).filled for edge in edges):
        return names, below
    blocks = [part for edge in edges for row in below if (part := block(row, edge)).filled and not is_aside(part.first)]
    return block(names, edges[0]), sorted(blocks, key=lambda row: heads_totals(row.first))


def _sort_rows(rows: list[Row], start: int) -> tuple[list[Row], list[Row]]:
    """The rounds, and the rows of final totals. Remarks in the margin or at the foot are neither."""
    rounds: list[Row] = []
    finals: list[Row] = []
    last = max((at for at, row in enumerate(rows) if any(map(is_entry, row.cells[start:]))), default=-1)
    first = next((at for at, row in enumerate(rows) if round_number(_label(row, start)) == 1), 0)
    closed = None
    for at, row in enumerate(rows):
        label, scored = _label(row, start), any(map(is_entry, row.cells[start:]))
        if heads_subtotals(row.first) and at < last:
            continue  # The foot of a page. The last page's totals check it too.
        if heads_totals(row.first):
            # With no column for the labels, the heading pushes the totals along by one.
            if scored:
                finals.append(row if label else row._replace(cells=[""] * start + row.cells[start + 1 :]))
                closed = row if rounds else None
        elif closed and not is_entry(row.first) and round_number(row.first) is None:
            continue  # Such as what each player still needs.
        elif at < first and not round_number(label) and not re.search("[1-9]", "".join(row.cells[start:])):
            continue  # Such as everybody's 0, before round 1.
        elif at < first and not label and not rounds:
            finals.append(row)
        elif closed and scored:
            raise Unreadable(
                tr("{heading:quoted} must stand above all the rounds or below them.", heading=closed.first),
                line=closed.line,
            )
        elif scored or round_number(label) or (not label and (at < last or (row.filled[1:] and not closed))):
            rounds.append(row)
    return rounds, finals


# Columns


def _find_players(names: Row, captions: Row, start: int, rounds: list[Row], finals: list[Row]) -> list[_Player]:
    for row in rounds + finals:
        if stray := next(filter(is_entry, row.cells[MAX_COLUMNS:]), ""):
            raise Unreadable(fill(_NO_NAME, cell=stray), line=row.line)
    width = min(max(len(row.cells) for row in [names, *rounds, *finals]), MAX_COLUMNS)
    scored = {at: [row for row in rounds if is_entry(row.at(at))] for at in range(start, width)}
    players: list[_Player] = []
    unnamed = []
    for at, name, part in _headings(names, captions, scored, rounds, finals):
        named = (each for each in players if name_key(each.name) == name_key(name))
        owner = next(named if name else (each for each in players if at - 1 in each.columns.values()), None)
        # Under "Turn" and "Score", the second is the total.
        second = owner and not names.at(at) and part in owner.columns
        part = "total" if second else part or ("points" if name else "total")
        if owner and part not in owner.columns and (name or part == "total"):
            owner.columns[part] = at
            unnamed += [at] if scored[at] and not (names.at(at) or captions.at(at)) else []
        elif name:
            players.append(_Player(name, {part: at}))
        elif scored[at]:
            unnamed.append(at)
            break
    else:
        # With no caption to say so, a column beside a name holds totals only if every player has one.
        playing = [each for each in players if any(scored[at] for at in each.columns.values())]
        unnamed = [] if len(unnamed) == len(playing) else unnamed
    if unnamed:
        row = scored[unnamed[-1]][0]
        if heading := names.at(unnamed[-1]):
            raise _taken_for_a_heading(heading, names)
        raise Unreadable(fill(_NO_NAME, cell=row.at(unnamed[-1])), line=row.line_of(unnamed[-1]))
    if not players:
        raise Unreadable(_NO_NAMES, line=names.line)
    # Once a second round has begun, a column that is still empty is nobody's.
    begun = {row.at(start - 1) or id(row) for each in playing for at in each.columns.values() for row in scored[at]}
    return playing if len(begun) > 1 else players


def _taken_for_a_heading(heading: str, names: Row) -> Unreadable:
    refusal = tr(
        "{heading:quoted} was read as a heading, but has scores under it. If it is a player, write {with_apostrophe}. "
        "If not, take it out.",
        heading=heading,
        with_apostrophe=f"'{heading[:30]}",
    )
    return Unreadable(refusal, line=names.line)


def _headings(
    names: Row, captions: Row, scored: dict[int, list[Row]], rounds: list[Row], finals: list[Row]
) -> Iterator[tuple[int, str, Part | None]]:
    """Each column that is no aside, with whose it is and what it holds, where its heading says."""

    def added_up(at: int) -> bool:
        return any(figure_in(row.at(at)) for row in finals)

    def holds_notes(at: int) -> bool:
        if is_aside(heading := captions.at(at) or names.at(at)):
            scores = sum(_number(row.at(at)) >= _LEAST_SCORE for row in rounds)
            # Somebody might be called "Best", or "Rang" or "Nota", and must not be dropped without a word.
            doubtful = says(heading, WINNER) or (len(rounds) > 2 and not says(heading, SIDE_FIGURES, also=(TOTAL,)))
            if doubtful and 2 * scores > len(rounds) > 1 and not added_up(at):
                raise _taken_for_a_heading(heading, names)
            return not added_up(at)
        return len(rounds) > 1 and not scored[at] and not added_up(at) and any(row.at(at) for row in rounds)

    columns = [at for at in scored if not holds_notes(at)]
    if captions.cells:
        yield from ((at, names.at(at), part_of(captions.at(at))) for at in columns)
        return
    split = {at: split_heading(names.at(at)) for at in columns if names.at(at)}
    owners = [name_key(name) for name, _ in split.values()]
    parts = [at for at, (_, part) in split.items() if part]
    for at in columns:
        name, part = split.get(at, ("", None))
        others = [each for each in split if each != at]
        if part and name and owners.count(name_key(name)) == 1 and (len(parts) < len(split) or not others):
            name, part = names.at(at), None
        elif part and not name and names.at(at) not in map(names.at, others):
            # A lone "Total" may add up each round, or be what somebody is called.
            if all(map(added_up, split)) and not (part == "total" and _follows(at, others, rounds)):
                name, part = names.at(at), None
            elif part == "total" and parts == [at] and others[1:] and _follows(at, others, rounds):
                continue
        yield at, name, part


def _follows(column: int, others: list[int], rounds: list[Row]) -> bool:
    """Whether this column mostly holds the sum of the others, for each round or so far."""
    agreeing, before = [], 0
    for row in rounds:
        written, added = _number(row.at(column)), sum(_number(row.at(each)) for each in others)
        if written or added:
            agreeing.append(written in (added, before + added))
            before = written
    return 2 * sum(agreeing) > len(agreeing)


def _number(text: str) -> int:
    return int(re.sub(r"\D", "", figure_in(text))[:9] or 0)
