"""With the computer switched off."""

import sys

import pytest
from playwright.sync_api import expect

from tests.support.browser import HOST

# `localhost` is a secure context, so it has a service worker. The other name has only the browser's cache.
BOTH_WAYS = pytest.mark.parametrize("host", [HOST, "localhost"])
FILL_STORAGE = """() => {
    let count = 0;
    for (let size = 1 << 20; size; size >>= 1) {
        try { for (;;) localStorage.setItem(`filler ${count++}`, "x".repeat(size)); } catch {}
    }
}"""
NEW_RELEASE = """
from scorekeeper.language import Message
from scorekeeper.pocket import generated
from scorekeeper.words import screen
screen.WORDS["round"]["to"] = Message("New round {round}")
generated._LIMITS["new"] = 1
from scorekeeper.cli import main
main()
"""


def start_here(phone, *names, rules=None):
    for seat, name in enumerate(names, 1):
        phone.page.get_by_label(f"Player {seat}", exact=True).fill(name)
    if rules:
        phone.page.get_by_label("Rules", exact=True).select_option(label=rules)
    return phone.tap("Start_game")


@BOTH_WAYS
def test_after_one_visit_games_open_and_start_with_the_server_gone_and_arrive_once(new_phone, own_server, host):
    phone = new_phone(own_server.port, host=host).go("/rules?rules=boxed,three_ones=450,opening=0")
    phone.page.get_by_label("Name these rules").fill("Gran’s")
    phone.tap("Save").says("Saved")
    game = phone.start().tap("1 Bank").is_saved().is_stored().page.url
    own_server.kill()
    phone.go("about:blank").go(game).tap("5 Bank").shows_totals(100, 50)
    start_here(phone.go("about:blank").go("/"), "Cy", "Di", rules="Gran’s")
    phone.tap("1 1 1 Bank").shows_totals(450, 0)
    phone.go("about:blank").go("/").page.get_by_role("link", name="Ann 100").click()
    phone.shows_totals(100, 50)
    own_server.start()
    phone.is_saved().go("/").page.get_by_role("link", name="Cy 450").click()
    assert phone.exported().endswith(
        'three_ones=450, opening=0, name="Gran’s"\nPlayers: Cy, Di\n\nCy: keep 111; bank 450\n'
    )
    expect(phone.scorebook().page.locator("a[href^='/game/']")).to_have_count(2)


def test_a_visit_to_home_is_enough_and_home_sends_what_was_played_meanwhile(new_phone, own_server):
    phone = new_phone(own_server.port).go("/").is_stored()
    own_server.kill()
    start_here(phone.go("/"), "Ann").tap("1 Bank").go("about:blank")
    own_server.start()
    expect(phone.go("/").page.get_by_role("link", name="Ann")).to_contain_text("100")
    phone.is_saved()


@BOTH_WAYS
def test_a_new_release_replaces_the_stored_one_and_loses_nothing(new_phone, own_server, host):
    phone = new_phone(own_server.port, host=host).start().is_stored()
    own_server.kill()
    phone.tap("1 Bank 5")
    own_server.command = [sys.executable, "-c", NEW_RELEASE]
    own_server.start()
    phone.is_saved().tap("Bank").says("New round 2")
    phone.is_saved().is_stored()
    own_server.kill()
    phone.reopen().says("New round 2").shows_totals(100, 50)


def test_the_home_screen_icon_is_explained_once(phone):
    phone.start().go("/").says("Add to Home screen")
    phone.reopen().says("New game")
    expect(phone.page.get_by_text("Add to Home screen")).to_have_count(0)


def test_turns_that_are_saved_nowhere_can_be_saved_to_a_file_and_leaving_asks_first(new_phone, network):
    phone, asked = new_phone(network.port, brand_new=True).start().is_stored(), []
    phone.page.evaluate(FILL_STORAGE)
    network.drop_requests = True
    phone.tap("5 Bank 1 Bank").says("Not saved")
    with phone.page.expect_download() as download:
        phone.tap("Save_all_games")
    assert '"steps":"keep 1; bank"' in download.value.path().read_text("utf-8")
    phone.page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    phone.go("about:blank")
    assert asked == ["beforeunload"]


def test_storage_that_is_nearly_full_is_named_before_a_game_is_started(phone):
    phone.go("/presets").page.evaluate(FILL_STORAGE)
    phone.go("/").says("storage is nearly full")


def test_the_owner_opens_the_scoring_link_again_with_no_server(new_phone, network):
    phone = new_phone(network.port).start().is_stored()
    phone.go(phone.link("Keep score")).tap("1 Bank").is_saved()
    network.drop_requests = True
    phone.reopen().shows_totals(100, 0)


def test_an_address_with_a_stray_full_stop_opens_its_game_and_any_other_starts_one(phone):
    address = phone.start().tap("1 Bank").is_saved().page.url
    phone.go("about:blank").go(f"{address}.").shows_totals(100, 0)
    expect(phone.go("/#nonsense").key("Start game")).to_be_visible()
