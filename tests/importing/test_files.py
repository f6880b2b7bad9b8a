"""Bytes in, and CSV out."""

import csv
import io
import re
import zipfile

import openpyxl
import pytest

from scorekeeper.errors import Unreadable
from scorekeeper.importing.cells import as_text
from scorekeeper.importing.csv_export import export_csv
from scorekeeper.notation.names import write_name
from scorekeeper.notation.spreadsheets import write_csv
from tests.support.games import game, totals
from tests.support.sheets import as_ods, as_xlsx, checked, opened


def far_apart(cell):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = book.active[cell] = 1
    book.save(file)
    return file.getvalue()


def padded():
    file = io.BytesIO(as_xlsx([["Ann"], [500]]))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as book:
        book.writestr("padding", bytes(21 * 2**20))
    return file.getvalue()


@pytest.mark.parametrize(
    "make",
    [
        lambda: far_apart("Z20000"),
        lambda: far_apart("CV1000000"),
        lambda: as_ods([[1] * 90], repeated=1_000_000),
        padded,
        lambda: as_xlsx([["Ann"], [500]])[:-99],
    ],
    ids=["cells", "gigabytes of empty cells", "repeated rows", "unpacked size", "cut short"],
)
def test_a_workbook_that_is_past_a_limit_or_damaged_is_refused(make):
    with pytest.raises(Unreadable, match="20 MB and span 500,000 cells"):
        as_text(make())


def test_a_workbooks_lines_are_its_rows():
    (problem,) = opened(as_xlsx([[], ["Two\nlines"], ["", "Ann"], ["", 500.0], ["Total", 550]])).problems
    assert problem.line == 5


def test_a_picture_is_refused():
    with pytest.raises(Unreadable, match="neither text nor a workbook"):
        opened(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)))


FORMULAS = ["a;=1+1", "=1+1", "a,=1+1", 'a;"=1+1', "a; +1", "a;'-1", ";@x;=y", '"=1']


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("name", FORMULAS)
def test_no_text_becomes_a_formula_under_any_separator(name, separator):
    said = name.replace('"', '""')
    played = game(f'name="{said}"', f'{write_name(name)}: adjust 50 "{said}"', players=f"Bo, {write_name(name)}")
    for text in (export_csv(played), write_csv([[name, 1], [1, name]])):
        cells = [cell for row in csv.reader(io.StringIO(text[1:]), delimiter=separator) for cell in row]
        assert [cell for cell in cells if re.match(r'[ "]*[=+\-@]', cell)] == []
    again = checked(export_csv(played)).game()
    assert (again.names, again.rules, again.played[0].line) == (["Bo", name], played.rules, played.played[0].line)


def test_an_export_carries_its_rules():
    played = game("zilch, target=2000", "Ann: 900", "Bo: 400", *["Ann: farkle", "Bo: 300"] * 3)
    found = checked(export_csv(played), "boxed")
    assert (found.table.rules, totals(found.table), found.problems) == (played.rules, [400, 1300], [])
    assert "not Boxed" in found.warnings[0].message


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("Round,'=A,Bo / 1,100,50 / 2,200,300 / 3,400,500 / Total,700,850", {"=A": 700, "Bo": 850}),
        ("Round,Ann,Total / 1,500,300 / 2,100,0 / Total,600,300", {"Ann": 600, "Total": 300}),
        ("Round,Ann,Notes,Date / 1,500,300,50 / Total,500,300,50", {"Ann": 500, "Notes": 300, "Date": 50}),
        (
            'Round,Ann,Cy,Bo / 1,500,, / 1,,joins after Ann, / 1,,,pass / 1,,,"adjust -50 ""slow""" / 2,0,100, / '
            "2,,,leaves / 2,end,, / Total,500,100,-50",
            {"Ann": 500, "Cy": 100, "Bo": -50},
        ),
    ],
)
def test_an_export_from_before_they_carried_their_rules_is_read(rows, expected):
    found = checked(f"\ufeff{rows}")
    assert (found.problems, {each.name: each.total for each in found.table.players}) == ([], expected)


def test_a_hidden_sheet_is_not_the_first():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for sheet, points in ((book.active, 500), (book.create_sheet(), 350)):
        sheet.append(["Ann", "Bo"])
        sheet.append([points, points])
    book.active.sheet_state, book.active = "hidden", 1
    book.save(saved)
    assert totals(opened(saved.getvalue()).table) == [350, 350]
