import pytest
from playwright.sync_api import expect

from scorekeeper.printing.forms import LAYOUTS
from tests.support.pdfs import pages_of

FITS = "[...document.querySelectorAll('section')].every((each) => each.getBoundingClientRect().right <= innerWidth)"


def printed(phone, paper):
    return pages_of(phone.page.pdf(format=paper))


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("rules", ["traditional", "dix-mille, 3333=900, 23=50"])
def test_a_blank_sheet_is_one_page_of_twenty_rounds_under_the_tables_own_chart(phone, rules, paper):
    page = phone.go(f"/print?rules={rules}&title=<b>Tea&player2=Zelda").page
    expect(page.locator(".preview h1")).to_have_text("<b>Tea")
    expect(page.locator(".preview .scores th")).to_have_text(["Zelda", "", "", "", "", ""])
    (sheet,) = printed(phone, paper)
    assert ("19 20 Final" in sheet, "Four 3s 900" in sheet, "Scorebook" in sheet) == (True, "900" in rules, False)


def test_the_preview_fits_the_phone_and_print_prints(phone):
    page = phone.go("/print").page
    page.wait_for_function(
        "(sheet) => sheet.offsetWidth > 700 && sheet.getBoundingClientRect().right <= innerWidth",
        arg=page.locator(".preview section").element_handle(),
    )
    page.evaluate("() => { window.print = () => { document.title = 'Printing'; }; }")
    phone.tap("Print_this")
    expect(page).to_have_title("Printing")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_games_sheet_has_its_turns_marks_and_notes_and_rounds_to_finish_in_pencil(phone, paper):
    phone.paste("Players: Ann, Bo\nAnn: 500\nBo: farkle").correct("Ann, round 1", "1 1 1").tap("Sheet")
    phone.page.evaluate("() => { window.print = () => {}; }")
    (sheet,) = printed(phone.tap("Print"), paper)
    for words in ("1,000 C", "was 500", "C corrected", "Ann’s turn was corrected", "19 20 Final"):
        assert words in sheet
    assert "Export" not in sheet


def test_from_a_home_screen_a_pdf_is_a_page_with_a_way_back_to_the_choices(phone):
    page = phone.page
    page.add_init_script("navigator.standalone = true")
    phone.go("/print?player8=Zelda").page.get_by_text("Other layouts").click()
    page.get_by_label("Eight players").check()
    phone.tap("Get_the_PDF")
    expect(page.locator(".fitted .names").first).to_contain_text("Zelda")
    assert page.evaluate(FITS)
    with page.expect_download() as download:
        page.get_by_role("link", name="Save as PDF").click()
    assert download.value.suggested_filename == "farkle-score-sheet.pdf"
    page.get_by_role("link", name="Back").click()
    expect(page.get_by_label("Player 8")).to_have_value("Zelda")
    expect(page.get_by_label("Eight players")).to_be_checked()


def test_the_browser_prints_each_layout_on_its_own_pages_without_its_buttons(phone):
    for layout in LAYOUTS:
        pages = pages_of(phone.go(f"/blank.html?layout={layout}").page.pdf(prefer_css_page_size=True))
        assert (len(pages), "Save as PDF" in "".join(pages)) == (2 if layout == "large" else 1, False), layout


def test_how_to_play_prints_on_one_page(phone):
    (page,) = printed(phone.go("/how-to-play?rules=boxed").says("The usual questions"), "Letter")
    assert ("Your first bank must be 500" in page, "Scorebook" in page) == (True, False)
