"""A host, a table's phone and the room's television."""

from playwright.sync_api import expect

from tests.support.browser import Screen
from tests.support.night import BROKEN_WORDS, TELEVISION, draw, hand_in


def test_a_bank_reaches_the_host_and_the_room_and_paper_totals_end_the_game(phone, new_phone):
    room = new_phone(viewport=TELEVISION, color_scheme="dark").go(draw(phone, 4, 2))
    table = new_phone().go(phone.page.get_by_role("link", name="Table 1").get_attribute("href"))
    table.tap("Points 5 00 Bank")
    for screen in (room, phone):
        expect(screen.page.get_by_label("Leaderboard").locator("data")).to_have_text(["500", "0", "0", "0"])
        assert screen.violations() == []
    table.page.context.set_offline(True)
    room.says("Behind")
    for _ in range(2):
        phone.click(phone.page.get_by_role("link", name="Type totals").first).says("Type each final total")
        for field, total in zip(phone.page.get_by_role("textbox").all(), ["1,000", "50"], strict=True):
            field.fill(total)
        phone.tap("Save_totals").says("are saved")
    phone.click(phone.page.get_by_text("Next game", exact=True)).key("Draw_game_2").dblclick()
    room.says("Game 2")
    phone.says("Game 2 ·")
    table.page.context.set_offline(False)
    table.shows_totals(0, 0)


def test_the_bell_ends_a_table_after_its_unsent_turns_and_its_phone_follows_to_the_next_game(phone, new_phone):
    draw(phone, 2, 2)
    table = new_phone().go(phone.page.get_by_role("link", name="Table 1").get_attribute("href"))
    table.shows_totals(0, 0)
    table.page.context.set_offline(True)
    table.tap("Points 5 00 Bank")
    phone.click(phone.page.get_by_text("Clock, bell")).tap("Ring_the_bell").says("The bell has rung")
    table.page.context.set_offline(False)
    phone.says("Last round")
    table.says("Last round").tap("3 00 Bank")
    phone.says("Finished")
    expect(phone.page.get_by_label("Leaderboard").locator("data")).to_have_text(["500", "300"])
    phone.click(phone.page.get_by_text("Next game", exact=True)).tap("Draw_game_2")
    table.shows_totals(0, 0)


def test_a_second_phone_that_is_only_open_does_not_answer_the_bell_in_the_middle_of_a_turn(phone, new_phone):
    draw(phone, 2, 2)
    table, idle = (new_phone().go(phone.page.get_by_role("link", name="Table 1").get_attribute("href")) for _ in "ab")
    table.tap("Points 5 00 Bank 1 00 Bank 8 00")
    idle.shows_totals(500, 100)
    phone.click(phone.page.get_by_text("Clock, bell")).tap("Ring_the_bell").says("The bell has rung")
    for _ in range(2):
        idle.page.wait_for_event("response", lambda response: response.url.endswith("/log"))
    table.tap("Bank").says("Last round")
    table.tap("Farkle")
    phone.says("Finished")
    idle.shows_totals(1300, 100)


def ring(host, button="Ring_the_bell"):
    if not host.key(button).is_visible():
        host.click(host.page.get_by_text("Clock, bell"))
    host.tap(button)


def test_the_bell_asks_about_a_round_with_nothing_typed_and_outlasts_undo(phone, new_phone):
    draw(phone, 2, 2)
    table = new_phone().go(phone.page.get_by_role("link", name="Table 1").get_attribute("href"))
    table.tap("Points 5 00 Bank 1 00 Bank")
    ring(phone)
    table.says("begun round 2?").tap("3 00 Bank").says("Last round")
    table.tap("Undo_bank Undo 50 Bank").says("Last round")
    table.tap("Farkle").says("wins!").shows_totals(850, 100)


def test_a_bell_that_is_taken_back_ends_the_last_round_and_can_be_rung_again(phone, new_phone):
    draw(phone, 2, 2)
    table = new_phone().go(phone.page.get_by_role("link", name="Table 1").get_attribute("href")).tap("1 Bank")
    ring(phone)
    table.says("Last round")
    ring(phone, "Take")
    expect(table.page.locator("#round")).to_contain_text("Round 1")
    table.shows_totals(100, 0).tap("Undo_bank")
    ring(phone)
    expect(table.page.locator("#round")).to_have_text("Last round")


def test_a_phone_takes_no_dice_once_its_totals_are_typed_and_is_led_on_though_it_slept(phone, new_phone):
    draw(phone, 2, 2)
    table = new_phone().go(phone.page.get_by_role("link", name="Table 1").get_attribute("href")).tap("1 Bank More")
    old = table.is_stored().is_saved().page.url
    hand_in(phone, "900", "800")
    expect(table.says("has typed in this table’s totals").page.locator("#panel")).to_be_hidden()
    table.page.context.set_offline(True)
    table.reopen().says("has typed in this table’s totals").page.keyboard.type("5\n")
    table.says("This game takes no more turns.").shows_totals(100, 0).go("about:blank")
    table.page.context.set_offline(False)
    phone.click(phone.page.get_by_text("Next game", exact=True)).tap("Draw_game_2").says("are drawn")
    table.go(old).says("Game 2").shows_totals(0, 0).tap("5 Bank").shows_totals(50, 0)
    table.go(old).says("Game 2").shows_totals(50, 0)


def test_a_phone_that_slept_after_its_game_is_led_on_and_can_look_back(phone, new_phone):
    draw(phone, 2, 2)
    table = new_phone().go(phone.page.get_by_role("link", name="Table 1").get_attribute("href")).tap("1 Bank")
    ring(phone)
    old = table.says("Last round").tap("Farkle").says("This screen will follow").is_saved().page.url
    table.go("about:blank")
    phone.click(phone.page.get_by_text("Next game", exact=True)).tap("Draw_game_2").says("are drawn")
    table.go(old).says("Game 2").shows_totals(0, 0).go(old).says("This is game 1.").shows_totals(100, 0)
    expect(table.key("Bank")).to_be_hidden()


def test_a_second_tab_of_the_hosts_keeps_up_and_keeps_what_was_chosen(phone):
    draw(phone, 4, 2)
    tab = Screen(phone.page.context.new_page(), phone.origin).go(phone.page.url)
    tab.click(tab.page.get_by_text("Swap seats", exact=True)).page.get_by_label("Swap", exact=True).select_option(
        "Guest 2"
    )
    phone.click(phone.page.get_by_text("Arrive, leave")).page.get_by_label("Who has arrived").fill("Abe")
    phone.tap("Add_to_the_night").says("will have a seat")
    tab.page.get_by_label("With", exact=True).select_option("Abe")
    tab.tap("Swap_them").says("Guest 2 and Abe have swapped")
    tab.click(tab.page.get_by_text("Clock, bell")).tap("Ring_the_bell")
    phone.says("Bell rung")


def test_the_rooms_screen_comes_back_with_its_night(phone, new_phone):
    room = new_phone(viewport=TELEVISION).go(draw(phone, 4, 2))
    phone.go("/scorebook/records").tap("Delete")
    room.says("This link does not work")
    expect(room.page.get_by_label("Seats")).to_be_hidden()
    phone.click(phone.page.get_by_text("Deleted nights", exact=True)).tap("Bring_back")
    expect(room.page.get_by_label("Seats")).to_be_visible()
    expect(room.page.get_by_text("This link does not work")).to_be_hidden()


def test_back_from_the_draw_brings_back_the_list(phone):
    draw(phone, 2, 2)
    phone.page.go_back()
    expect(phone.page.get_by_label("Players", exact=True)).to_have_value("Guest 0\nGuest 1")


def test_a_phone_that_reopens_old_seats_is_led_on_and_counts_no_rounds_towards_the_bell(phone, new_phone):
    page = phone.go("/night").page
    page.get_by_label("Players", exact=True).fill("Ann, Bo")
    page.get_by_label("When the bell rings").check()
    phone.tap("Draw_tables")
    table = new_phone().go(page.get_by_role("link", name="Table 1").get_attribute("href"))
    expect(table.page.locator("#round")).to_have_text("Round 1")
    old = table.is_saved().page.url
    table.go("about:blank")
    phone.click(page.get_by_text("Next game", exact=True)).tap("Redraw").says("are drawn")
    expect(table.go(old).page).not_to_have_url(old)
    table.at_the_table("Someone joins", "Join", newcomer="Ann")
    expect(table.page.locator("#panel .error")).to_contain_text("Ann")


def test_a_long_winners_name_is_whole_on_the_hosts_phone_and_typed_totals_have_a_page(phone):
    draw(phone, 4, 2, "Bartholomew")
    phone.click(phone.page.get_by_role("link", name="Type totals").first).says("Type each final total")
    for field, total in zip(phone.page.get_by_role("textbox").all(), ["50", "10,500"], strict=True):
        field.fill(total)
    phone.tap("Save_totals").says("Is 10,500 right?").tap("Yes").says("are saved")
    assert phone.page.locator(".seats span").evaluate_all(BROKEN_WORDS) == 0
    phone.click(phone.page.get_by_text("Every game’s sheets and links"))
    phone.click(phone.page.get_by_role("link", name="Result", exact=True))
    expect(phone.page.get_by_label("Totals").locator("data")).to_have_text(["10,500", "50"])
    assert phone.violations() == []


def test_a_table_that_scores_on_paper_shows_no_winner_and_its_totals_are_typed_afresh(phone, new_phone):
    draw(phone, 2, 2)
    table = new_phone().go(phone.page.get_by_role("link", name="Table 1").get_attribute("href")).shows_totals(0, 0)
    phone.click(phone.page.get_by_text("Clock, bell")).tap("Ring_the_bell")
    table.says("The bell! Has Guest").tap("No,_end_now")
    phone.says("No score")
    expect(table.says("Nobody scored, so nobody wins.").standings.locator(".won")).to_have_count(0)
    phone.click(phone.page.get_by_role("link", name="Type totals"))
    first = phone.page.get_by_role("textbox").first
    expect(first).to_be_focused()
    phone.page.keyboard.type("4500")
    expect(first).to_have_value("4500")
