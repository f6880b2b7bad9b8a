"""Starting with no server, and with no computer at all."""

import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from scorekeeper.cli import main
from scorekeeper.importing.report import check
from scorekeeper.notation.game_file import read_file
from tests.support.browser import HOST
from tests.support.pdfs import pages_of

# `localhost` is a secure context, so it has a service worker. The other name has only the browser's cache.
BOTH_WAYS = pytest.mark.parametrize("host", [HOST, "localhost"])
FILL_STORAGE = """() => {
    let count = 0;
    for (let size = 1 << 20; size; size >>= 1) {
        try { for (;;) localStorage.setItem(`filler ${count++}`, "x".repeat(size)); } catch {}
    }
}"""
NEW_RELEASE = """
from scorekeeper.words import screen
screen.WORDS["round"]["to"] = "New round {round}"
from scorekeeper.cli import main
main()
"""


def start_in_pocket(phone, *names, rules="Traditional", **figures):
    for seat, name in enumerate(names, 1):
        phone.page.get_by_label(f"Player {seat}", exact=True).fill(name)
    phone.page.get_by_label("Rules", exact=True).select_option(label=rules)
    for name, text in figures.items():
        phone.page.fill(f"#{name}", text)
    return phone.tap("Start_game")


@BOTH_WAYS
def test_after_one_visit_games_open_and_start_with_the_server_gone_and_arrive_once(new_phone, own_server, host):
    phone = new_phone(own_server.port, host=host).go("/rules?rules=boxed,three_ones=450")
    phone.page.fill("#name", "Gran’s")
    phone.tap("Save").says("Saved")
    game = phone.start().tap("1 Bank").is_saved().is_stored().page.url.replace("/pocket#", "/")
    own_server.kill()
    phone.go("about:blank").go(game).tap("5 Bank").shows_totals(100, 50)
    start_in_pocket(phone.go("about:blank").go("/pocket"), "Cy", "Di", rules="Gran’s", opening="0", target="2,000")
    phone.tap("1 1 1 Bank").shows_totals(450, 0)
    phone.go("about:blank").go("/pocket").page.get_by_role("link", name="Ann and Bo").click()
    phone.shows_totals(100, 50)
    own_server.start()
    phone.is_saved().go("/").page.get_by_role("link", name="Cy and Di").click()
    assert phone.exported().endswith(
        "target=2000, three_ones=450, opening=0\nPlayers: Cy, Di\n\nCy: keep 111; bank 450\n"
    )
    expect(phone.go("/scorebook").page.locator("a[href^='/game/']")).to_have_count(2)


def test_a_visit_to_home_is_enough_and_home_sends_what_was_played_meanwhile(new_phone, own_server):
    phone = new_phone(own_server.port).go("/").is_stored()
    own_server.kill()
    start_in_pocket(phone.go("/pocket"), "Ann").tap("1 Bank").go("about:blank")
    own_server.start()
    expect(phone.go("/").page.get_by_role("link", name="Ann")).to_contain_text("100")


@BOTH_WAYS
def test_a_new_release_replaces_the_stored_one_and_loses_nothing(new_phone, own_server, host):
    phone = new_phone(own_server.port, host=host).start().is_stored()
    own_server.kill()
    phone.tap("1 Bank 5")
    own_server.command = [sys.executable, "-c", NEW_RELEASE]
    own_server.start()
    phone.says("New round 1")
    phone.is_saved().is_stored()
    own_server.kill()
    phone.reopen().says("New round 1")
    phone.shows_running("Bo", 50)


@pytest.mark.parametrize(
    ("names", "figures", "message"),
    [
        ([], {}, "Type at least one"),
        (["Ann", " ANN"], {}, "already a player"),
        (["x" * 31], {}, "30 characters at most"),
        (["Ann"], {"opening": "525"}, "multiple of 50"),
        (["Ann"], {"target": "lots"}, "whole number"),
    ],
)
def test_what_cannot_be_played_is_named_beside_its_field(phone, names, figures, message):
    start_in_pocket(phone.go("/pocket"), *names, **figures).says(message)


def test_the_home_screen_icon_is_explained_once(phone):
    phone.go("/pocket").says("Add to Home screen")
    phone.reopen().says("New game")
    expect(phone.page.get_by_text("Add to Home screen")).to_have_count(0)


@contextmanager
def static_host(folder):
    handler = type("Quiet", (SimpleHTTPRequestHandler,), {"log_message": lambda *_: None})
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as host:
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        yield host.server_address[1]
        host.shutdown()


def test_a_static_copy_plays_exports_and_prints_under_any_path_and_with_its_host_gone(new_phone, tmp_path):
    arguments = ["pocket", str(tmp_path / "our" / "farkle"), "--rules", 'boxed, 111=450, opening=0, name="Ours"']
    assert CliRunner().invoke(main, arguments).exit_code == 0
    with static_host(tmp_path) as port:
        phone = new_phone(port, host="localhost").go("/our/farkle/").is_stored()
    start_in_pocket(phone.reopen(), "Ann", "Bo", rules="Ours").tap("1 1 1 Bank").page.reload()
    phone.shows_totals(450, 0)
    expect(phone.key("Share")).to_have_count(0)
    with phone.page.expect_download() as download:
        phone.tap("Sheet Export")
    assert check(read_file(download.value.path().read_text("utf-8"))).table.total("Ann") == 450
    phone.page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    assert phone.tap("Print").page.evaluate("window.printed")
    (page,) = pages_of(phone.page.pdf())
    assert ("Ours" in page, "450" in page, "Export" in page) == (True, True, False)


def test_a_static_copy_never_overwrites_another_site(tmp_path):
    (tmp_path / "index.html").write_text("Mine")
    result = CliRunner().invoke(main, ["pocket", str(tmp_path)])
    assert (result.exit_code, (tmp_path / "index.html").read_text()) == (2, "Mine")


def test_leaving_with_turns_that_are_saved_nowhere_asks_first(new_phone, network):
    phone, asked = new_phone(network.port).start().is_stored(), []
    phone.page.evaluate(FILL_STORAGE)
    network.drop_requests = True
    phone.tap("5 Bank 1 Bank").says("Not saved")
    phone.page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    phone.go("about:blank")
    assert asked == ["beforeunload"]


def test_a_static_copy_can_remove_a_game(new_phone, tmp_path):
    assert CliRunner().invoke(main, ["pocket", str(tmp_path / "farkle")]).exit_code == 0
    with static_host(tmp_path) as port:
        phone = new_phone(port, host="localhost").go("/farkle/").is_stored()
        start_in_pocket(phone, "Ann").tap("1 Bank").page.get_by_label("Home").click()
        phone.says("Only on this phone")
        phone.page.once("dialog", lambda dialog: dialog.dismiss())
        phone.tap("Remove").says("Only on this phone")
        phone.page.once("dialog", lambda dialog: dialog.accept())
        expect(phone.tap("Remove").key("Remove")).to_have_count(0)
        assert not phone.page.evaluate("Object.keys(localStorage).some((key) => key.startsWith('pocket:'))")


def test_the_owner_opens_the_scoring_link_again_with_no_server(new_phone, network):
    phone = new_phone(network.port).start().is_stored()
    phone.go(phone.link("Keep score")).tap("1 Bank").is_saved()
    network.drop_requests = True
    phone.reopen().shows_totals(100, 0)


def test_an_address_with_a_stray_full_stop_opens_its_game_and_any_other_starts_one(phone):
    address = phone.start().tap("1 Bank").is_saved().page.url
    phone.go("about:blank").go(f"{address}.").shows_totals(100, 0)
    expect(phone.go("/pocket#nonsense").key("Start game")).to_be_visible()
