from pathlib import Path

import pytest
from pypdf import PdfReader

from scorekeeper.language import ENGLISH, LANGUAGES
from scorekeeper.printing.pdf import Pdf
from tests.support.pdfs import pages_of

GAME = "Players: Ann, Bo\nAnn: 500\n"


@pytest.mark.parametrize(
    ("flags", "words", "times"),
    [
        ("--columns 3 --rounds 7 --large-print", "Total", 3),
        ("--per-page 2 --rounds 1", "Tea", 2),
        ("--card chart", "Three 2s", 2),
        ("--card strategy --rules boxed", "16,800", 1),
        ("- --large-print", "Tea", 1),
    ],
)
def test_each_flag_reaches_the_pdf(run, flags, words, times):
    run("sheet", "-o", "out.pdf", "--title", "Tea", *flags.split(), text=GAME)
    assert pages_of(Path("out.pdf").read_bytes())[0].count(words) == times


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--columns 13", "--columns"),
        ("--rounds 0", "--rounds"),
        ("--per-page 3", "--per-page"),
        ("--language klingon", "--language"),
        ("--per-page 4 --large-print", "Large print does not fit"),
        ("--rules ten-rounds --rounds 20", "exactly 10 rounds"),
        ("--card chart --columns 2", "does not go with --columns"),
        ("--card strategy --large-print", "does not go with --large-print"),
        ("--starts Ann", "--starts needs a grid"),
        ("- --rounds 5 --card chart", "does not go with --rounds or --card"),
    ],
)
def test_what_cannot_be_printed_is_refused_in_one_line(run, flags, message):
    result = run("sheet", "-o", "out.pdf", *flags.split(), text=GAME)
    assert (result.exit_code, result.stderr.count("\n"), Path("out.pdf").exists()) == (2, 1, False)
    assert message in result.stderr


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_brings_its_usual_paper_and_refusals_stay_english(run, language):
    run("sheet", "-o", "out.pdf", "--rounds", "1", "--language", language)
    pdf = PdfReader("out.pdf")
    assert (pdf.root_object["/Lang"], round(pdf.pages[0].mediabox.width)) == (
        language,
        612 if language == ENGLISH else 595,
    )
    crowded = ["--large-print", "--columns", "12", "--player", "王" * 30, "--title", "W" * 60, "--paper", "letter"]
    assert "no room for any rounds" in run("sheet", "-o", "out.pdf", "--language", language, *crowded).stderr


def test_a_grid_is_printed_under_the_rules_given(run):
    run("sheet", "-", "-o", "out.pdf", "--rules", "zilch", "--cells", "totals", text="Ann,Bo\n300,400\n950,400\n")
    page = pages_of(Path("out.pdf").read_bytes())[0]
    assert ("Zilch" in page, "650 * 950" in page) == (True, True)


def test_a_grid_that_can_only_be_points_needs_no_cells(run):
    run("sheet", "-", "-o", "out.pdf", "--rules", "zilch", text="Ann,Bo\n400,400\n300,F\n")
    assert "Zilch" in pages_of(Path("out.pdf").read_bytes())[0]
    either = run("sheet", "-", "-o", "out.pdf", "--rules", "zilch", text="Ann\n300\n600\n950\n")
    assert (either.exit_code, "--cells turns" in either.stderr) == (2, True)


@pytest.mark.parametrize(
    ("name", "old", "replaced"),
    [("friday.txt", GAME, False), ("sheet", "%PDF-old", True), ("sheet", "", True), ("half.pdf", "?", True)],
)
def test_only_a_pdf_is_overwritten(run, monkeypatch, name, old, replaced):
    monkeypatch.setattr("scorekeeper.printing.pdf.render", lambda page: Pdf(b"%PDF-new", []))
    Path(name).write_text(old)
    result = run("sheet", "-o", name)
    assert (result.exit_code, Path(name).read_text()) == ((0, "%PDF-new") if replaced else (2, old))


def test_a_game_too_long_for_a_pdf_is_refused(run, tmp_path):
    result = run("sheet", "-", "-o", "long.pdf", text="Players: Ann\n" + "Ann: farkle\n" * 3001)
    assert (result.exit_code, "can hold 3,000 turns" in result.stderr, list(tmp_path.iterdir())) == (2, True, [])
