from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.server import Phone


def add_games(phone, *games):
    importer = Phone(urlsplit(phone.origin).port)
    for text in games:
        importer.open_game(text)
    phone.page.context.add_cookies([{"name": "scorebook", "value": importer.cookies["scorebook"], "url": phone.origin}])


def listed_games(page):
    return page.get_by_role("button", name="Delete", exact=True)


COUNT_FORMS_SENT = "window.sent = 0; addEventListener('submit', (event) => { sent += 1; event.preventDefault(); })"


@pytest.fixture
def tap_delete(phone):
    """Three games, under the message that a deletion leaves, so that each Delete takes the place of the one before."""
    add_games(phone, *["Players: Ann"] * 4)
    page = phone.go("/scorebook").page
    listed_games(page).first.press("Enter")
    expect(listed_games(page)).to_have_count(3)
    box = listed_games(page).first.bounding_box()
    return lambda: page.mouse.click(box["x"] + 20, box["y"] + 20)


def test_a_double_tap_does_not_reach_the_next_delete_on_a_fast_server(phone, tap_delete):
    page = phone.page
    page.clock.set_fixed_time(1000)
    tap_delete()
    expect(listed_games(page)).to_have_count(2)
    page.wait_for_load_state()
    page.evaluate(COUNT_FORMS_SENT)
    for seconds, sent in [(1000.3, 0), (1002, 1)]:
        page.clock.set_fixed_time(seconds)
        tap_delete()
        assert page.evaluate("sent") == sent


def test_a_double_tap_deletes_one_game_on_a_slow_server(phone, tap_delete):
    page, held = phone.page, []
    page.route("**/delete", lambda route: held.append(route), times=1)
    with page.expect_request("**/delete"):
        tap_delete()
    tap_delete()
    held[0].continue_()
    expect(listed_games(page)).to_have_count(2)
    expect(listed_games(phone.go("/scorebook").page)).to_have_count(2)


def test_a_double_tap_does_not_reach_the_next_delete_before_scripts_have_loaded(phone, tap_delete):
    page = phone.page
    page.route("**/*.js", lambda route: route.abort())
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    with page.expect_navigation():
        tap_delete()
    page.evaluate(COUNT_FORMS_SENT)
    tap_delete()
    assert page.evaluate("sent") == 0


def test_a_players_page_and_a_deleted_game_suit_a_narrow_phone(new_phone):
    phone = new_phone(viewport={"width": 320, "height": 568}, color_scheme="dark")
    long = "W" * 30
    add_games(phone, f"Players: {long}, Bo\n{long}: 500\nEnd", "Players: Bob", f"Players: {long}, Cy\n{long}: 500")
    page = phone.go("/scorebook").page

    def check(heading):
        expect(page.get_by_role("heading", level=1)).to_have_text(heading)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert [violation["id"] for violation in Axe().run(page).response["violations"]] == []

    listed_games(page).first.click()
    page.get_by_text("Deleted games", exact=True).click()
    page.get_by_role("link", name="and Cy").click()
    check("A deleted game")
    phone.go("/scorebook").page.get_by_role("link", name=long, exact=True).click()
    page.get_by_text("Merge another spelling").click()
    page.get_by_label("Also written as").select_option("Bob")
    phone.tap("Merge").says(f"Bob counts as {long}")
    check(long)


def test_revoking_gives_this_browser_a_new_link_to_the_same_games(phone):
    add_games(phone, "Players: Ann")
    page = phone.go("/scorebook").page
    old = page.get_by_label("Address of this scorebook").input_value()
    page.get_by_text("Open this scorebook on another phone").click()
    phone.tap("Revoke").says("The old link no longer works")
    expect(page.get_by_label("Address of this scorebook")).not_to_have_value(old)
    expect(listed_games(page)).to_have_count(1)
