"""A night at one table."""

from playwright.sync_api import expect

WIN = "4 00 0 Bank"


def test_every_screen_follows_a_guests_rematch_which_is_in_the_owners_scorebook(phone, new_phone):
    first = phone.start("kingdom-come").link("Watch")
    watcher, guest = new_phone().go(first), new_phone().go(phone.link("Keep score"))
    watcher.page.get_by_label("Chime for").select_option(label="Bo")
    guest.tap(f"Points {WIN}")
    for screen in (phone, watcher):
        screen.says("Ann wins!")
    guest.tap("Rematch 50 Bank")
    for screen in (phone, watcher):
        screen.shows_totals(50, 0)
    expect(watcher.page.get_by_label("Chime for")).to_have_value("1")
    guest.tap(WIN)
    for screen in (guest, phone, watcher):
        screen.says("Tonight: Ann 1, Bo 1")
    expect(phone.go("/scorebook").page.locator("a[href^='/game/']")).to_have_count(2)
    watcher.go(first).shows_totals(4000, 0)
    watcher.page.get_by_role("link", name="Go to the latest game").click()
    watcher.shows_totals(50, 4000)


def test_two_phones_rematches_are_one_game_even_with_no_network(phone, new_phone, network):
    guest = new_phone(network.port).go(phone.start("kingdom-come").link("Keep score")).is_stored()
    phone.tap(f"Points {WIN}")
    guest.says("Ann wins!")
    network.drop_requests = True
    guest.tap("Rematch 1 Bank")
    phone.tap("Rematch").is_saved()
    network.drop_requests = False
    phone.shows_totals(100, 0)


def test_the_tally_needs_no_server(new_phone, network):
    phone = new_phone(network.port).start("kingdom-come").is_stored()
    network.drop_requests = True
    phone.tap(f"Points {WIN} Rematch {WIN} Rematch Farkle {WIN}").says("Tonight: Ann 2, Bo 1")
