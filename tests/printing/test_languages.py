"""Paper in each language that has a catalogue."""

from io import BytesIO
from itertools import product

import pytest
from pypdf import PdfReader

from scorekeeper.language import ENGLISH, LANGUAGES, speaking
from scorekeeper.printing.blank import Blank, plan
from scorekeeper.printing.pages import blank_page
from scorekeeper.printing.paper import NUMBERS, widening
from scorekeeper.reports.type_widths import BOLD, width
from scorekeeper.rules.presets import PRESETS
from scorekeeper.words.paper import CAPTIONS, MARGIN, PAPERS
from tests.support.pdfs import printed


def said(message, language):
    """With its spacing evened out, as a page's text is."""
    with speaking(language):
        return " ".join(str(message).split())


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_presets_blank_sheet_is_planned_as_one_page_with_its_chart_and_captions(language):
    for (name, preset), paper in product(PRESETS.items(), PAPERS):
        with speaking(language):
            planned = plan(Blank(preset.rules, paper))
        found = len(planned.pages), bool(planned.chart), planned.split, planned.rounds
        assert found == (1, True, True, preset.rules.rounds or 25), (name, paper)


@pytest.mark.parametrize(("language", "paper"), list(product(LANGUAGES, PAPERS)))
def test_the_wordiest_blank_sheet_is_one_page_with_no_missing_glyph(language, paper):
    with speaking(language):
        pages = [blank_page(Blank(preset.rules, paper)) for preset in PRESETS.values()]
    (page,) = printed(max(pages, key=len))
    assert said(MARGIN["final"], language) in page.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_letter_of_any_presets_sheet_lacks_a_glyph(language):
    with speaking(language):
        letters = {letter for preset in PRESETS.values() for letter in blank_page(Blank(preset.rules))} - set("<&")
    text = "".join(sorted(letters))
    assert len(printed(f'<html class="paper"><h1>{text}</h1><p class="line">{text}<b>{text}</b></p>')) == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_in_the_margin_fit_it(language):
    with speaking(language):
        margin = NUMBERS + widening(*MARGIN.values())
        assert [str(label) for label in MARGIN.values() if width(str(label)) * BOLD > margin] == []


def test_a_pdf_is_in_the_language_of_whoever_asks_though_another_has_asked_for_the_same(client):
    for language in LANGUAGES:
        asked = {"query_string": "paper=a4&rounds=1", "headers": {"Accept-Language": language}}
        pdf = PdfReader(BytesIO(client.get("/blank.pdf", **asked).data))
        text = " ".join(pdf.pages[0].extract_text().split())
        assert (pdf.root_object["/Lang"], said(CAPTIONS["winner"], language) in text) == (language, True)


@pytest.mark.parametrize(
    ("browser", "paper"),
    [("en-US", "letter"), ("fr-CA", "letter"), ("es-MX", "letter"), ("en-GB", "a4"), ("de", "a4"), ("ca", "a4")],
)
def test_the_browsers_region_chooses_the_paper(client, browser, paper):
    assert f'<section class="{paper} ' in client.get("/blank.html", headers={"Accept-Language": browser}).text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_switch_chooses_the_paper_only_where_the_browser_says_nothing(client, language):
    client.set_cookie("language", language)
    assert f'<section class="{"letter" if language == ENGLISH else "a4"} ' in client.get("/blank.html").text
    assert '<section class="letter ' in client.get("/blank.html", headers={"Accept-Language": "en-US"}).text
