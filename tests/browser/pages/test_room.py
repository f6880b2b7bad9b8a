"""The room's television, from the seats to the podium, and the clock that it shares with the tables."""

import re
import sqlite3
import time
from contextlib import closing

import pytest
from playwright.sync_api import expect

from scorekeeper.db.database import FILE_NAME
from tests.support.night import BROKEN_WORDS, TELEVISION, draw, hand_in

OUT_OF_SIGHT = """(rows) => rows.filter((row) => {
    const [box, list] = [row, row.closest(".leaders, .tables, .seating")].map((each) => each.getBoundingClientRect());
    return box.bottom > Math.min(list.bottom, innerHeight) + 1 || box.right > list.right + 1;
}).length"""
CUT_SHORT = """(names) => names.filter(
    (name) => name.scrollWidth > name.clientWidth + 1 || name.offsetHeight > name.parentElement.offsetHeight
).length"""
WRAPPED_TOTALS = """(totals) => totals.filter((total) => {
    total.textContent = "115,950";
    return total.offsetHeight > 2 * parseFloat(getComputedStyle(total).fontSize);
}).length"""
SMALLEST = "(names) => Math.min(...names.map((name) => parseFloat(getComputedStyle(name).fontSize)))"


def shows_whole(room, rows):
    expect(room.page.locator(rows).first).to_be_visible()
    assert room.page.locator(rows).evaluate_all(OUT_OF_SIGHT) == 0
    assert room.page.locator(rows).locator("span").evaluate_all(CUT_SHORT) == 0


@pytest.mark.parametrize(
    ("per_table", "name"), [(2, "Guest"), (3, "Guest"), (8, "Guest"), (12, "Guest"), (4, "Margaret Thompson-Whitfield")]
)
def test_a_television_shows_all_of_24_players_whole_at_their_seats_and_in_play(phone, new_phone, per_table, name):
    room = new_phone(viewport=TELEVISION).go(draw(phone, 24, per_table, name, minutes="20"))
    shows_whole(room, ".seating li")
    assert room.page.locator(".seating span").evaluate_all(SMALLEST) > TELEVISION["height"] / 40
    phone.tap("Start_the_clock")
    shows_whole(room, ".seats li")
    shows_whole(room, ".leaders li")
    assert room.page.locator(".leaders data").evaluate_all(WRAPPED_TOTALS) == 0


def test_a_television_breaks_no_word_of_a_name_beside_a_large_total(phone, new_phone):
    room = new_phone(viewport=TELEVISION).go(draw(phone, 18, 4, "Featherstonehaugh"))
    hand_in(phone, "10,350", "9,000", "8,450", "7,000")
    shows_whole(room, ".seats li")
    assert room.page.locator("li span").evaluate_all(BROKEN_WORDS) == 0


def test_a_television_turns_the_pages_of_longer_lists(phone, new_phone):
    room = new_phone(viewport=TELEVISION, brand_new=True)
    page = room.page
    page.clock.install()
    room.go(draw(phone, 72, 4, "Bartholomew", minutes="20"))
    expect(page.locator(".seating li").last).not_to_be_in_viewport()
    page.clock.run_for(8000)
    expect(page.locator(".seating li").last).to_be_in_viewport(ratio=0.9)
    phone.tap("Start_the_clock")
    for row in (page.locator(".table").last, page.locator(".leaders li").last):
        expect(row).to_be_attached()
        expect(row).not_to_be_in_viewport()
    page.clock.run_for(16_000)
    expect(page.locator(".leaders li").last).to_be_in_viewport(ratio=0.9)
    expect(page.locator(".table").first).not_to_be_in_viewport()


def test_the_clock_outlasts_a_restart_and_rings_on_a_phone_that_is_out_of_touch_until_time_is_added(
    new_phone, network, mortal_server
):
    host, room, table = (new_phone(network.port, **size) for size in ({}, {"viewport": TELEVISION}, {}))
    for screen in (room, table):
        screen.go("/healthz").later(-25 * 365 * 24 * 60 * 60)
    room.go(draw(host, 2, 2, minutes="20"))
    table.go(host.page.get_by_role("link", name="Table 1").get_attribute("href")).tap("1 Bank")
    host.tap("Start_the_clock")
    for screen in (host, room, table):
        expect(screen.page.get_by_role("timer")).to_have_text(re.compile(r"^19:\d\d"))
    mortal_server.stop()
    with closing(sqlite3.connect(mortal_server.data / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE seatings SET bell_at = ?", [int(time.time()) + 30])
    mortal_server.start()
    expect(table.page.get_by_role("timer")).to_have_text(re.compile(r"^0:\d\d"))
    table.page.context.set_offline(True)
    table.later(60 * 60).says("Last round")
    host.tap("Add_5_min").says("time is added")
    table.page.context.set_offline(False)
    expect(table.page.get_by_role("timer")).to_have_text(re.compile(r"^5:\d\d"))
    expect(table.page.locator("#round")).to_contain_text("Round 1")
    room.page.evaluate("() => { window.notes = 0; OscillatorNode.prototype.stop = () => window.notes++; }")
    room.tap("Turn_on")
    host.tap("Ring_now")
    room.says("The bell has rung").page.wait_for_function("() => window.notes > 2")
    table.says("Last round")


def test_the_end_shows_the_podium_and_a_turn_that_comes_late_waits_for_the_night_to_reopen(phone, new_phone):
    room = new_phone(viewport=TELEVISION).go(draw(phone, 4, 2))
    assert room.violations() == []
    table = new_phone().go(phone.page.get_by_role("link", name="Table 2").get_attribute("href")).shows_totals(0, 0)
    hand_in(phone, "900", "800")
    table.page.context.set_offline(True)
    phone.tap("End_the_night").says("is unfinished at table 2")
    table.tap("Points 1 0 00 Bank").page.context.set_offline(False)
    table.says("The night has ended").says("only on this phone, and are not in the results")
    for screen in (room, phone):
        expect(screen.page.get_by_label("Podium").locator("data")).to_have_text(["900", "800"])
        assert screen.violations() == []
    phone.tap("Reopen_the_night")
    expect(room.page.get_by_label("Leaderboard").locator("data").first).to_have_text("1,000")
    table.tap("5 00 Bank").shows_totals(1000, 500)


def test_the_cards_show_a_sign_of_life_and_then_open(phone):
    draw(phone, 4, 2)
    waiting = []
    phone.page.route("**/cards.pdf", lambda route: waiting.append(route), times=1)
    phone.click(phone.page.get_by_role("link", name="Print the cards")).says("1 s")
    expect(phone.page.get_by_role("progressbar")).to_be_visible()
    with phone.page.expect_response(lambda answer: answer.request.is_navigation_request()) as opened:
        waiting[0].continue_()
    assert opened.value.headers["content-type"] == "application/pdf"


@pytest.mark.parametrize("asleep", [False, True])
def test_a_watcher_who_is_reading_the_review_follows_into_the_next_game_and_can_go_back(phone, new_phone, asleep):
    watcher = new_phone().go(phone.start().tap("Points 5 00 Bank").link("Watch"))
    phone.at_the_table("End the game early", "End_now")
    watcher.click(watcher.page.get_by_role("link", name="Review")).says("Highs and lows")
    review = watcher.page.url
    if asleep:
        watcher.go("about:blank")
    phone.tap("Rematch Dice 1 Bank").is_saved()
    if asleep:
        watcher.page.go_back()
    watcher.shows_totals(100, 0)
    with watcher.page.expect_response("**/next"):
        watcher.go(review)
    watcher.click(watcher.page.get_by_role("link", name="Back to the game")).shows_totals(500, 0)
