from playwright.sync_api import expect

from scorekeeper.printing.forms import LAYOUTS
from tests.support.pdfs import pages_of

FITS = "[...document.querySelectorAll('section')].every((each) => each.getBoundingClientRect().right <= innerWidth)"


def test_the_preview_follows_the_choices_and_says_what_is_wrong(phone):
    page = phone.go("/print").page
    phone.says("6 players, 25 rounds.")
    expect(page.get_by_role("button").first).to_have_text("Get the PDF")
    expect(page.get_by_role("button").first).to_be_in_viewport()
    page.get_by_label("Two players").check()
    page.get_by_text("Title, players, rounds and paper").click()
    page.get_by_label("Title").fill("Tea")
    expect(page.locator("#preview h1")).to_have_text("Tea")
    phone.says("2 players, 50 rounds.")
    page.get_by_label("Rounds").fill("500")
    phone.says("from 1 to 100")


def test_the_printable_page_fits_a_phone_prints_and_goes_back_to_the_names(phone):
    page = phone.go("/print").page
    page.get_by_label("Eight players").check()
    page.get_by_text("Fill in the names").click()
    page.get_by_label("Player 8").fill("Zelda")
    for go_back in (page.go_back, page.get_by_role("link", name="Back").click):
        phone.tap("Printable_page")
        expect(page.locator(".fitted .names").first).to_contain_text("Zelda")
        assert page.evaluate(FITS)
        page.evaluate("() => { window.print = () => { document.title = 'Printing'; }; }")
        phone.tap("Print")
        expect(page).to_have_title("Printing")
        go_back()
        expect(page.get_by_label("Player 8")).to_have_value("Zelda")
        expect(page.get_by_label("Eight players")).to_be_checked()


def test_from_a_home_screen_a_pdf_is_a_page_with_a_way_back(phone):
    phone.page.add_init_script("navigator.standalone = true")
    phone.go("/print").says("6 players")
    phone.tap("Get_the_PDF")
    expect(phone.page.get_by_role("link", name="Back")).to_be_visible()
    with phone.page.expect_download() as download:
        phone.page.get_by_role("link", name="Save as PDF").click()
    assert download.value.suggested_filename == "farkle-score-sheet.pdf"


def test_the_browser_prints_each_layout_on_its_own_pages_without_its_buttons(phone):
    for layout in LAYOUTS:
        pages = pages_of(phone.go(f"/blank.html?layout={layout}").page.pdf(prefer_css_page_size=True))
        assert (len(pages), "Save as PDF" in "".join(pages)) == (2 if layout == "large" else 1, False), layout


def test_a_page_printed_from_the_browser_has_every_pip(phone):
    """A browser prints shadows, but backgrounds only where it is told to, and a die's middle pip is a background."""
    phone.go("/how-to-play").page.emulate_media(media="print")
    pip = "(die) => getComputedStyle(die, '::before').printColorAdjust"
    assert phone.page.locator("main .d5").first.evaluate(pip) == "exact"


def test_the_names_survive_a_change_of_rules(phone):
    page = phone.go("/print").page
    page.get_by_text("Fill in the names").click()
    page.get_by_label("Player 2").fill("Zelda")
    page.get_by_role("link", name="Change the rules first").click()
    page.get_by_role("switch", name="Score in tens").check()
    expect(page.get_by_label("Each 5")).to_have_value("5")
    for name, new_name in (("Zelda", "Yan"), ("Yan", "Xia")):
        phone.tap("Blank_sheet")
        expect(page.locator("#preview")).to_contain_text("in tens")
        expect(page.get_by_label("Player 2")).to_have_value(name)
        page.get_by_label("Player 2").fill(new_name)
        expect(page.locator("#preview")).to_contain_text(new_name)
        page.go_back()
        expect(page.get_by_label("Each 5")).to_have_value("5")
