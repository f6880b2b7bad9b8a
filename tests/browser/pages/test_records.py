from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.server import Phone


def add_games(phone, *games):
    importer = Phone(urlsplit(phone.origin).port)
    for text in games:
        importer.open_game(text)
    phone.page.context.add_cookies([{"name": "scorebook", "value": importer.cookies["scorebook"], "url": phone.origin}])


def listed_games(page):
    return page.get_by_role("button", name="Delete the game")


def test_a_players_page_and_a_deleted_game_suit_a_narrow_phone(new_phone):
    phone = new_phone(viewport={"width": 320, "height": 568}, color_scheme="dark")
    long = "W" * 30
    add_games(phone, f"Players: {long}, Bo\n{long}: 500\nEnd", "Players: Bob", f"Players: {long}, Cy\n{long}: 500")
    page = phone.scorebook().page

    def check(heading):
        expect(page.get_by_role("heading", level=1)).to_have_text(heading)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert phone.violations() == []

    listed_games(page).first.click()
    phone.says("The game is deleted.").page.get_by_role("link", name="Records and more").click()
    phone.click(page.get_by_text("Deleted games", exact=True))
    phone.click(page.get_by_role("link", name="and Cy"))
    check("A deleted game")
    phone.scorebook().page.get_by_role("link", name=long, exact=True).click()
    page.get_by_text("Merge another spelling").click()
    page.get_by_label("Also written as").select_option("Bob")
    phone.tap("Merge").says(f"Bob counts as {long}")
    check(long)


def test_revoking_gives_this_browser_a_new_link_to_the_same_games(phone):
    add_games(phone, "Players: Ann")
    page = phone.go("/scorebook/records").page
    old = page.get_by_label("Address of this scorebook").input_value()
    page.get_by_text("Open this scorebook on another phone").click()
    phone.tap("Revoke").says("The old link no longer works")
    expect(page.get_by_label("Address of this scorebook")).not_to_have_value(old)
    expect(listed_games(phone.scorebook().page)).to_have_count(1)
