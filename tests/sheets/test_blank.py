from io import BytesIO

import pytest
from pypdf import PdfReader

from scorekeeper.notation.rulesets import read_rules
from scorekeeper.rules.presets import PRESETS
from scorekeeper.sheets.pages import blank_page
from scorekeeper.sheets.pdf import NO_FONT, render
from scorekeeper.words.rules import finish_rules, house_rules
from tests.support.games import EVERYTHING_ON
from tests.support.pdfs import pages_of

AWKWARD_NAMES = ["W" * 30, "Zoë 🎲", "王小明", "<b>Bo</b>", "Maria de los Ángeles Fernández"]


def blank(rules, paper="letter", names=(), how_to_play=False):
    pdf = render(blank_page(read_rules(rules), paper, names, how_to_play=how_to_play))
    assert pdf.warnings == []
    return pdf.data


def heights_of_rounds(data):
    """Where each round's number stands in the left margin, in millimetres from the foot of the page."""
    found = {}

    def visit(text, cm, tm, *_):
        if text.strip().isdigit() and tm[4] * cm[0] + cm[4] < 50:
            found[int(text)] = (tm[5] * cm[3] + cm[5]) * 25.4 / 72

    PdfReader(BytesIO(data)).pages[0].extract_text(visitor_text=visit)
    return found


@pytest.mark.parametrize("preset", PRESETS)
def test_a_blank_sheet_is_one_page_with_its_own_rules(preset):
    (page,) = pages_of(blank(preset))
    rules = PRESETS[preset].rules
    assert ("Three pairs" in page) == bool(rules.three_pairs)
    assert ("on the board" in page) == bool(rules.opening)
    assert page.count("Total") == 6


@pytest.mark.parametrize(("paper", "width"), [("letter", 612), ("a4", 595)])
def test_with_everything_on_it_is_still_one_page_with_room_to_write(paper, width):
    data = blank(EVERYTHING_ON, paper, AWKWARD_NAMES)
    (page,) = pages_of(data)
    rules, heights = read_rules(EVERYTHING_ON), heights_of_rounds(data)
    assert all(sentence in page for sentence in house_rules(rules) + finish_rules(rules))
    assert all(name in page for name in ("Zoë", "王小明", "<b>Bo</b>"))
    assert round(PdfReader(BytesIO(data)).pages[0].mediabox.width) == width
    assert min(heights[number] - heights[number + 1] for number in range(1, 20)) > 7
    assert heights[20] > 13


def test_how_to_play_is_one_more_page():
    _, teaching = pages_of(blank(EVERYTHING_ON, how_to_play=True))
    assert "Can I add to an earlier triple?" in teaching


def test_a_missing_glyph_says_which_font_to_install():
    pdf = render(blank_page(read_rules(""), "a4", ["\U0010fffd"], how_to_play=False))
    assert pdf.warnings == [NO_FONT]
    assert "fonts-noto-core" in pages_of(pdf.data)[0]


def test_nothing_is_fetched_from_outside_the_page(tmp_path):
    (tmp_path / "style.css").write_text("body::after { content: 'fetched' }")
    pdf = render(f'<link rel="stylesheet" href="{(tmp_path / "style.css").as_uri()}">')
    assert "fetched" not in pages_of(pdf.data)[0]
    assert "disallowed protocol" in pdf.warnings[0]
