from pathlib import Path

import pytest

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
        ("--per-page 4 --large-print", "Large print does not fit"),
        ("--rules ten-rounds --rounds 20", "exactly 10 rounds"),
        ("--card chart --columns 2", "does not go with --columns"),
        ("--card strategy --large-print", "does not go with --large-print"),
        ("- --rounds 5 --card chart", "does not go with --rounds or --card"),
    ],
)
def test_what_cannot_be_printed_is_refused_in_one_line(run, flags, message):
    result = run("sheet", "-o", "out.pdf", *flags.split(), text=GAME)
    assert (result.exit_code, result.stderr.count("\n"), Path("out.pdf").exists()) == (2, 1, False)
    assert message in result.stderr


def test_a_grid_is_printed_under_the_rules_given(run):
    run("sheet", "-", "-o", "out.pdf", "--rules", "zilch", "--cells", "totals", text="Ann,Bo\n300,400\n950,400\n")
    page = pages_of(Path("out.pdf").read_bytes())[0]
    assert ("Zilch" in page, "650 * 950" in page) == (True, True)
