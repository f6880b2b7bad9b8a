"""Random games give the same result however they were written down and saved."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.importing.cells import as_text
from scorekeeper.importing.questions import Question
from scorekeeper.notation.export import export
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.printing.filled import box_rows
from scorekeeper.reports.sheet import lay_out
from scorekeeper.words.formats import figure
from tests.support.games import game, rngs, rolled_game, totals
from tests.support.sheets import COLUMNS, as_csv, as_ods, as_xls, as_xlsx, laid_out, opened, turns_of

NAMES = ("Zoë", "Smith, Jr.", "Player 3", "Ana María", "O’Neil")
PRESETS = ["traditional", "boxed", "zilch", "ten-thousand", "ten-rounds", "knock_back=yes, finish=end_of_round"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]


def some_game(rng, presets=PRESETS):
    rules = read_rules(f"{rng.choice(presets)}, target=4000")
    return rolled_game(rng, rules, rng.sample(NAMES, rng.randint(2, 5)), turns=rng.choice([25, 100]))


def saved(rng, rows):
    return as_csv(rows, rng.choice(",;\t"), rng.choice(ENCODINGS))


def answered(data, rules, columns):
    """Totals alone must raise a question. A few rounds of points may, as when one of them is by chance a sum."""
    truth, answers = {"cells": "totals" if columns == "totals" else "turns", "sums": "scores"}, {}
    while True:
        try:
            return opened(data, rules, **answers)
        except Question as question:
            assert columns in ("points", "totals") and question.field not in answers
            answers[question.field] = truth[question.field]


def agrees(found, played):
    result = (found.problems, list(found.setup.names), totals(found.table), found.table.winners)
    return result == ([], played.names, totals(played.table), played.table.winners)


@settings(max_examples=300)
@given(rngs, st.sampled_from(COLUMNS))
def test_every_layout_separator_and_encoding_gives_the_true_totals(rng, columns):
    played = some_game(rng)
    rows = laid_out(rng, played.names, turns_of(played), totals(played.table), columns)
    assert agrees(answered(saved(rng, rows), played.rules, columns), played)


@pytest.mark.parametrize("columns", COLUMNS)
@pytest.mark.parametrize("save", [as_xlsx, as_xls, as_ods])
def test_so_does_every_kind_of_workbook(save, columns):
    rng = random.Random(save.__name__ + columns)
    played = some_game(rng)
    rows = laid_out(rng, played.names, turns_of(played), totals(played.table), columns)
    assert agrees(answered(save(rows), played.rules, columns), played)


@settings(max_examples=150)
@given(rngs, st.sampled_from(COLUMNS[2:]), st.booleans())
def test_a_slip_in_adding_is_named_by_its_round_and_changes_no_total(rng, columns, carried):
    played = some_game(rng)
    rounds, finals = turns_of(played), totals(played.table)
    number = rng.randrange(len(rounds) - 1)
    seat, slip = rng.randrange(len(played.names)), rng.choice([50, 100, 1000])
    slip += 50 * (rounds[number][seat][1] + slip == 0)  # A total of 0 may stand for a farkle.
    for turns in rounds[number : None if carried else number + 1]:
        for turn in turns[seat : seat + 1]:
            turn[1] += slip
    finals[seat] += slip * carried
    found = opened(saved(rng, laid_out(rng, played.names, rounds, finals, columns)), played.rules)
    (problem,) = found.problems
    assert problem.message.startswith(f"Round {number + 1}, {played.names[seat]}: The total is written as")
    assert totals(found.table) == totals(played.table)


@given(rngs, st.sampled_from(COLUMNS[:2]))
def test_with_one_column_each_a_wrong_final_total_is_named_and_changes_no_total(rng, columns):
    played = some_game(rng)
    finals = totals(played.table)
    finals[0] += 50
    figures = [[turn[columns == "totals"] for turn in turns] for turns in turns_of(played)]
    rows = [["Round", *played.names], *([at, *each] for at, each in enumerate(figures, 1)), ["Total", *finals]]
    found = answered(saved(rng, rows), played.rules, columns)
    assert [(line, played.names[0] in message) for line, message in found.problems] == [(len(rows), True)]
    assert totals(found.table) == totals(played.table)


@given(rngs, st.sampled_from(ENCODINGS))
def test_a_game_file_is_the_same_in_every_encoding(rng, encoding):
    played = some_game(rng)
    assert agrees(opened(export(played).encode(encoding)), played)


@settings(max_examples=300)
@given(st.text(st.characters(categories=["L", "M", "N", "P", "S"]), min_size=1, max_size=8))
def test_utf8_is_never_taken_for_another_encoding(name):
    text = f"Players: {name}, Bo\n{name}: 500\n"
    assert as_text(text.encode()) == text


def typed_from_its_filled_sheet(played):
    sheet = lay_out(played)
    rows = [["", *(cell for name in sheet.names for cell in (name, ""))], ["", *["Turn", "Total"] * len(sheet.names)]]
    for each in sheet.rounds:
        for at, boxes in enumerate(box_rows(each, sheet.names)):
            pairs = [(f"{box.points} {box.marks}", figure(box.total)) if box else ("", "") for box in boxes]
            rows.append(["" if at else each.number, *(cell for pair in pairs for cell in pair)])
    winners = played.table.winners or ()
    finals = [f"{'Winner ' * (name in winners)}{figure(played.table.total(name))}" for name in sheet.names]
    return as_csv(
        [*rows, ["Final", *(cell for each in finals for cell in (each, ""))], ["Legend: Farkle scored nothing"]]
    )


@given(rngs)
def test_a_filled_sheet_is_read_as_it_was_printed(rng):
    played = some_game(rng, [*PRESETS, "dix-mille", "zilch, negative_totals=no", "finish=exact_subtract"])
    found = opened(typed_from_its_filled_sheet(played), played.rules)
    assert agrees(found, played)


@pytest.mark.parametrize(
    ("rules", "lines"),
    [
        ("target=1000, finish=exact_give", "Ann: 900 / Bo: 100 / Ann: 300 / Bo: 50"),
        ("", 'Ann: 500 / Bo: adjust -100 "floor" / Bo: 300 / Cy: joins after Ann / Ann: 50 / Cy: 100 / Bo: leaves'),
        ("111111=win", "Ann: pass / Bo: keep 111111"),
    ],
)
def test_so_is_one_with_gifts_adjustments_and_comings_and_goings(rules, lines):
    played = game(rules, *lines.split(" / "))
    found = opened(typed_from_its_filled_sheet(played), played.rules)
    assert (found.problems, totals(found.table), found.table.ending) == ([], totals(played.table), played.table.ending)
