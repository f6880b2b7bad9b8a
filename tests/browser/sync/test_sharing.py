import ssl

import trustme
from playwright.sync_api import expect

from tests.support.browser import HOST
from tests.support.proxy import Proxy
from tests.support.warm_server import WarmServer

LISTEN = """
window.heard = [];
navigator.vibrate = () => heard.push("buzz");
OscillatorNode.prototype.start = function () { heard.push(this.frequency.value); };
OscillatorNode.prototype.stop = () => {};
"""


def test_a_watcher_follows_the_dice_the_standings_and_the_sheet(phone, new_phone):
    watcher = new_phone().go(phone.start().link("Watch"))
    phone.tap("1 1 5 2 3 4")
    watcher.shows_running("Ann", 250)
    expect(watcher.page.get_by_role("img", name="1 1 5 2 3 4, keeping 1 1 5")).to_be_visible()
    phone.tap("Bank")
    watcher.shows_totals(250, 0)
    expect(watcher.page.get_by_label("Scores by round")).to_contain_text("250")
    expect(watcher.key("Bank")).to_have_count(0)


def test_a_watcher_hears_nothing_until_they_ask_and_then_a_chime_on_their_turn(phone, new_phone):
    watcher = new_phone()
    watcher.page.add_init_script(LISTEN)
    watcher.go(phone.start(players="Ann Bo Cy").link("Watch")).page.get_by_label("Chime for").select_option(label="Cy")
    watcher.this_turn.click()
    phone.tap("Farkle")
    watcher.shows_running("Bo", 0)
    assert watcher.page.evaluate("heard") == []
    phone.tap("1 Bank")
    watcher.shows_running("Cy", 0)
    assert watcher.page.evaluate("heard.splice(0)") == [880, 1175, "buzz"]
    watcher.page.get_by_role("switch", name="Sounds").check()
    phone.tap("Farkle")
    watcher.shows_running("Ann", 0)
    assert watcher.page.evaluate("heard") == [311, 233, 175]


def test_the_chime_stays_with_its_player_in_another_seat_or_under_another_name(phone, new_phone):
    link = phone.start().link("Watch")
    watcher = new_phone().go(link)
    chosen = watcher.page.get_by_label("Chime for").locator(":checked")
    watcher.page.get_by_label("Chime for").select_option(label="Bo")
    watcher.go("about:blank")
    phone.at_the_table("Someone joins", "Join", newcomer="Cy", after="Ann").is_saved()
    watcher.go(link)
    expect(chosen).to_have_text("Bo")
    watcher.go("about:blank")
    phone.at_the_table("Rename a player", "Rename", renamed="Bo", name="Bob").is_saved()
    watcher.go(link)
    expect(chosen).to_have_text("Bob")


def test_the_chime_passes_to_nobody_else_when_its_player_is_gone(phone, new_phone):
    watcher = new_phone().go(phone.start().link("Watch"))
    phone.at_the_table("Someone joins", "Join", newcomer="Cy", after="Ann")
    watcher.shows_totals(0, 0, 0).page.get_by_label("Chime for").select_option(label="Cy")
    phone.tap("Undo")
    expect(watcher.shows_totals(0, 0).page.get_by_label("Chime for").locator(":checked")).to_have_text("Nobody")


def test_the_chime_goes_with_a_watcher_from_an_old_link_to_the_latest_game(phone, new_phone):
    link = phone.start("kingdom-come").link("Watch")
    watcher = new_phone().go(link)
    watcher.page.get_by_label("Chime for").select_option(label="Bo")
    watcher.go("about:blank").page = watcher.page.context.new_page()
    phone.tap("Points 4 00 0 Bank Count_it Rematch 50 Bank").is_saved()
    watcher.go(link).page.get_by_role("link", name="Go to the latest game").click()
    expect(watcher.shows_totals(50, 0).page.get_by_label("Chime for").locator(":checked")).to_have_text("Bo")


def test_a_chime_chosen_in_the_first_release_is_kept(phone, new_phone):
    link = phone.start().link("Watch")
    watcher = new_phone()
    watcher.page.add_init_script("localStorage[`me:${location.pathname}`] = '1'")
    expect(watcher.go(link).page.get_by_label("Chime for").locator(":checked")).to_have_text("Bo")


def test_a_watcher_sees_who_is_to_roll_and_how_many_dice(phone, new_phone):
    watcher = new_phone().go(phone.start().link("Watch"))
    to_roll, in_hand = watcher.page.get_by_text("to roll"), watcher.page.locator("#in-hand i:visible")
    expect(to_roll).to_be_visible()
    expect(in_hand).to_have_count(6)
    phone.tap("1 5 Roll")
    expect(in_hand).to_have_count(4)
    expect(to_roll).to_be_hidden()


def test_the_scorekeepers_own_phone_sounds_hot_dice_once(phone):
    phone.page.add_init_script(LISTEN)
    phone.start().tap("More").page.get_by_role("switch", name="Sounds").check()
    phone.tap("Close 1 2 3 4 5 6").page.wait_for_function("() => heard.length > 0")
    phone.tap("Roll").page.wait_for_timeout(800)
    assert phone.page.evaluate("heard") == [523, 659, 784, 1047]


def test_a_watcher_says_when_the_server_is_lost_and_when_the_link_is_revoked(phone, new_phone, network):
    watcher = new_phone(network.port).go(phone.start().link("Watch"))
    network.drop_requests = True
    watcher.says("No connection")
    network.drop_requests = False
    phone.tap("Share Revoke_the_watch_link")
    watcher.says("This link does not work")


def test_a_watcher_is_told_when_the_scorekeeper_is_cut_off_and_gets_the_right_dice_back(new_phone, own_server):
    with Proxy(own_server.port) as network:
        phone = new_phone(network.port).start()
        watcher = new_phone(own_server.port).go(phone.link("Watch"))
        phone.tap("1 1")
        watcher.shows_running("Ann", 200)
        network.drop_requests = True
        phone.tap("Undo 5")
        watcher.says("The scorekeeper’s phone is not connected")
        watcher.shows_running("Ann", 0)
        network.drop_requests = False
        watcher.shows_running("Ann", 150)
        own_server.kill()
        watcher.says("No connection")
        own_server.start()
        expect(watcher.page.locator("#trouble")).to_be_empty()
        watcher.shows_running("Ann", 150)


def test_both_links_are_in_view_and_escape_closes_them(phone):
    links = [phone.page.get_by_role("link", name=name) for name in ("Watch", "Keep score")]
    phone.start().tap("Share")
    for link in links:
        expect(link).to_be_in_viewport(ratio=1)
    phone.page.keyboard.press("Escape")
    expect(links[0]).to_be_hidden()


def test_two_tabs_on_one_phone_share_one_turn(phone):
    second = type(phone)(phone.start().page.context.new_page(), phone.origin).go(phone.page.url)
    phone.tap("1")
    second.shows_running("Ann", 100)
    second.tap("5 Bank")
    phone.shows_totals(150, 0)


def test_a_write_through_an_https_proxy(new_phone, tmp_path):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    trustme.CA().issue_cert(HOST).configure_cert(tls)
    with Proxy(tls=tls) as proxy, WarmServer(tmp_path, "--public-url", f"https://{HOST}:{proxy.port}") as server:
        proxy.upstream = server.port
        phone = new_phone(proxy.port, "https", ignore_https_errors=True)
        phone.start().tap("1 Bank").shows_totals(100, 0)
        assert (
            phone.is_saved()
            .tap("Share")
            .page.get_by_role("link", name="Watch")
            .get_attribute("href")
            .startswith(phone.origin)
        )
        assert {cookie["secure"] for cookie in phone.page.context.cookies()} == {True}
