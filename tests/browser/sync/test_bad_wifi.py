"""Playing on while the server is slow, hanging or gone."""

import json

import pytest
from playwright.sync_api import expect

from scorekeeper.importing.report import check
from scorekeeper.notation.game_file import read_file
from tests.support.games import totals


def on_the_server(phone):
    return totals(check(read_file(phone.is_saved().exported())).table)


def test_with_delay_full_speed_tapping_loses_and_reorders_nothing(new_phone, network):
    phone = new_phone(network.port).start(players="Ann Bo Cy")
    network.delay = 0.3
    phone.page.keyboard.type("115234523\n555\n1 f666 1\n5\n44")
    phone.page.keyboard.press("Backspace")
    phone.tap("4 4 Bank Points 2 00 Bank").shows_totals(1200, 550, 400)
    assert on_the_server(phone) == [1200, 550, 400]


def test_with_delay_each_of_several_quick_undos_takes_back_one_tap(new_phone, network):
    phone = new_phone(network.port).start().tap("1 Bank 5 5 5 Bank")
    phone.shows_totals(100, 500)
    network.delay = 1
    phone.tap("Undo Undo Undo").shows_running("Bo", 50)


@pytest.mark.parametrize("fault", ["gone", "hanging"])
def test_a_game_is_played_to_its_winner_and_a_rematch_and_all_of_it_arrives_once(new_phone, network, fault):
    phone = new_phone(network.port).start("boxed,target=1000").is_stored()
    game = phone.page.url
    network.drop_requests = fault == "gone"
    if fault == "hanging":
        network.working.clear()
    phone.tap("5 5 5 Bank Farkle").says("2 turns only on this phone")
    phone.at_the_table("Someone joins", "Join", newcomer="Cy", after="Ann")
    phone.at_the_table("Rename a player", "Rename", renamed="Bo", name="Bob")
    phone.at_the_table("Adjust a total", "Adjust", adjusted="Cy", points="100", reason="late")
    expect(phone.key("Share")).to_be_hidden()
    phone.tap("Rules").says("Your first bank must be 500 or more.")
    phone.tap("Close Sheet").click(phone.page.get_by_label("In round 1, Cy: +100")).says("adjusted by +100")
    phone.tap("Close Points 6 00 Bank More Pass Farkle").says("Ann wins!")
    phone.tap("Rematch 5 00 Bank").reopen().shows_totals(500, 0, 0)
    network.drop_requests = False
    network.working.set()
    assert on_the_server(phone) == [500, 0, 0]
    assert on_the_server(phone.go(game)) == [1100, 100, 0]
    expect(phone.scorebook().page.locator("a[href^='/game/']")).to_have_count(2)


def test_a_lost_reply_is_not_a_second_bank(new_phone, network):
    phone = new_phone(network.port).start(players="Ann")
    network.drop_replies = True
    phone.tap("1 Bank").says("1 turn only on this phone")
    for _ in range(100):
        if network.replies_dropped < 2:
            phone.page.wait_for_timeout(100)
    assert network.replies_dropped >= 2
    network.drop_replies = False
    assert on_the_server(phone.tap("5 Bank")) == [150]


def test_an_unsent_entry_survives_a_reload(phone):
    phone.start().page.route("**/log", lambda route: route.abort())
    phone.tap("1 Roll 5 Bank").says("only on this phone")
    phone.page.reload()
    phone.page.unroute("**/log")
    assert on_the_server(phone) == [150, 0]


def test_an_entry_survives_the_loss_of_its_csrf_cookie(phone):
    phone.start().page.context.clear_cookies(name="scorekeeper")
    assert on_the_server(phone.tap("1 Bank")) == [100, 0]


def test_a_restart_of_the_server_loses_nothing(new_phone, network, mortal_server):
    phone = new_phone(network.port).start().tap("1 Bank").is_saved()
    mortal_server.kill()
    phone.tap("5 5 5 Roll 1 Bank").says("only on this phone")
    mortal_server.start()
    assert on_the_server(phone) == [100, 600]


@pytest.mark.parametrize(
    "fault",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })",
    ],
)
def test_storage_that_is_full_or_blocked_gets_a_warning_and_play_goes_on(new_phone, network, fault):
    phone = new_phone(network.port)
    phone.page.add_init_script(fault)
    phone.start(saved=False).tap("1 Bank").says(
        "storage is full or blocked. Turns are still being saved on the computer."
    )
    network.drop_requests = True
    phone.tap("5 Bank").says("Not saved: this phone’s storage is full or blocked.")
    phone.shows_totals(100, 50)


def test_a_long_game_is_stored_in_pages_and_undone_across_them(new_phone, network):
    phone = new_phone(network.port).start(players="Ann").is_stored()
    network.drop_requests = True
    phone.page.keyboard.type("5\n" * 70)
    phone.reopen().shows_totals(3500)
    for _ in range(80):
        phone.page.keyboard.press("Backspace")
    phone.reopen().shows_totals(1500)
    network.drop_requests = False
    assert on_the_server(phone) == [1500]


def test_what_the_first_release_left_unsent_arrives(phone):
    game = phone.paste("Players: Ann, Bo\nAnn: 500").page.url.split("/")[-1]
    left = {
        "head": "second00",
        "outbox": [
            {"id": "first000", "after": "file-1", "steps": "roll 115234; keep 115"},
            {"id": "second00", "after": "first000", "steps": "keep 5; bank"},
        ],
        "raw": ["face 1", "bank", "face 5"],
        "draft": {"slots": [], "keep": "", "digits": [], "chained": False, "history": []},
        "pad": False,
    }
    phone.go("/presets").page.evaluate(
        "([key, text]) => { localStorage.clear(); localStorage[key] = text; }", [f"game:{game}", json.dumps(left)]
    )
    phone.go("/").says("600")
    phone.go(f"/game/{game}").shows_running("Bo", 50)
    assert on_the_server(phone) == [600, 300]


@pytest.mark.parametrize(("target", "event"), [("window", "pagehide"), ("document", "visibilitychange")])
def test_a_tap_is_saved_the_moment_that_the_page_is_left(phone, target, event):
    stored = phone.start().page.evaluate(f"""() => {{
        document.querySelector('[data-key="face 5"]').click();
        {target}.dispatchEvent(new Event("{event}"));
        return Object.entries(localStorage);
    }}""")
    phone.go("/healthz").page.evaluate("(stored) => void Object.assign(localStorage, stored)", dict(stored))
    phone.page.go_back()
    phone.shows_running("Ann", 50)
