"""A night at one table."""

import pytest
from playwright.sync_api import expect

WIN = "4 00 0 Bank Count_it"
HAS_HEARD_OF_A_REMATCH = '() => Object.values(localStorage).some((each) => /"next":"/.test(each))'


@pytest.fixture
def alone(new_phone, network):
    """One phone in a game to 4,000, with the computer out of reach."""
    phone = new_phone(network.port).start("kingdom-come").is_stored()
    network.drop_requests = True
    return phone


@pytest.fixture
def parted(quick_pair, network):
    """Two phones that have both seen Ann win. The second has since lost the network."""
    phone, other = quick_pair
    phone.tap(f"Points {WIN}")
    other.says("Ann wins!")
    network.drop_requests = True
    return phone, other


def two_exchanges(phone):
    """By the second, the phone has acted on the first."""
    for _ in range(2):
        phone.page.wait_for_event("response", lambda response: response.url.endswith("/log"))


def test_every_screen_follows_a_guests_rematch_which_is_in_the_owners_scorebook(phone, new_phone):
    first = phone.start("kingdom-come").link("Watch")
    watcher, guest = new_phone().go(first), new_phone().join(phone)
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
    expect(phone.scorebook().page.locator("a[href^='/game/']")).to_have_count(2)
    watcher.go(first).shows_totals(4000, 0)
    watcher.page.get_by_role("link", name="Go to the latest game").click()
    watcher.shows_totals(50, 4000)


def test_two_phones_rematches_are_one_game_even_with_no_network(phone, new_phone, network):
    guest = new_phone(network.port).join(phone.start("kingdom-come")).is_stored()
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


def test_a_late_rematchs_turns_do_not_fall_into_a_later_game(parted, network):
    phone, other = parted
    other.tap("Rematch 1 Bank")
    phone.tap(f"Rematch 1 00 Bank {WIN} Rematch").is_saved()
    network.drop_requests = False
    other.is_settled()
    assert "Ann:" not in phone.exported()
    other.says("Here: Ann banks 100. Dice: 1. There: Ann banks 100. No dice.")


def test_one_rematch_played_out_on_two_phones_is_one_game(parted, network):
    phone, other = parted
    other.tap(f"Rematch Points {WIN}")
    phone.tap(f"Rematch {WIN}").is_saved()
    network.drop_requests = False
    other.is_saved()
    expect(phone.scorebook().page.locator("a[href^='/game/']")).to_have_count(2)


def test_a_choice_about_the_last_game_is_shown_during_its_rematch(quick_pair, network):
    phone, other = quick_pair
    network.drop_requests = True
    other.tap(f"Points {WIN} Rematch 50 Bank")
    phone.tap("1 Bank").is_saved()
    network.drop_requests = False
    other.click(other.page.get_by_role("link", name="Choose what counts"))
    other.says("Here: Ann banks 4,000. There: Ann banks 100.")
    other.tap("Choose Use_this").is_saved()
    phone.shows_totals(50, 0)
    other.shows_totals(50, 0)
    expect(other.page.get_by_role("link", name="Choose what counts")).to_have_count(0)


def test_a_second_rematch_has_todays_names(phone):
    phone.start("kingdom-come").tap(f"Points {WIN} Rematch").is_saved().page.go_back()
    phone.at_the_table("Rename a player", "Rename", renamed="Ann", name="Annie").is_saved()
    phone.tap("Rematch").shows_running("Annie", 0)


def test_rematch_does_not_lead_to_a_deleted_game(phone):
    address = phone.start("kingdom-come").tap(f"Points {WIN}").page.url
    phone.tap("Rematch").is_saved().scorebook().key("Delete").first.click()
    phone.says("The game is deleted")
    phone.go(address).says("Ann wins!")
    phone.page.wait_for_function('() => !Object.values(localStorage).some((each) => /"next":"/.test(each))')
    assert "Ann: 50" in phone.tap("Rematch 50 Bank").is_saved().exported()


@pytest.mark.parametrize("third_game", ["50 Bank", WIN])
def test_rematch_of_the_first_game_passes_over_a_deleted_third(phone, third_game):
    first = phone.start("kingdom-come").tap(f"Points {WIN}").is_saved().page.url
    second = phone.tap(f"Rematch Farkle {WIN}").is_saved().page.url
    phone.tap(f"Rematch {third_game}").is_saved().scorebook().key("Delete").first.click()
    phone.says("The game is deleted")
    expect(phone.go(first).page.locator("#latest")).to_have_attribute("href", second)
    phone.tap("Rematch").shows_totals(0, 0)
    phone.is_saved().tap(f"Farkle {WIN}").is_saved().says("Tonight: Bo 2, Ann 1")


def test_back_then_rematch_on_the_phone_that_followed_is_the_same_game(quick_pair, network):
    phone, other = quick_pair
    phone.tap(f"Points {WIN}")
    other.says("Ann wins!")
    phone.tap("Rematch 50 Bank")
    other.shows_totals(50, 0)
    other.page.go_back()
    other.says("Go to the latest game")
    network.drop_requests = True
    other.tap("Rematch").shows_totals(50, 0)
    assert other.page.evaluate("Object.keys(localStorage).filter((key) => key.endsWith('/setup')).length") == 2


def test_rematch_passes_over_a_deleted_game_for_the_one_that_replaced_it(quick_pair):
    phone, other = quick_pair
    address = phone.tap(f"Points {WIN}").page.url
    other.says("Ann wins!")
    deleted = phone.tap("Rematch 50 Bank").page.url
    other.shows_totals(50, 0)
    phone.scorebook().key("Delete").first.click()
    other.says("This link does not work")
    other.page.go_back()
    other.tap("Rematch 1 Bank").is_saved()
    phone.go(address).says("Go to the latest game")
    expect(phone.page.locator("#latest")).not_to_have_attribute("href", deleted)
    phone.tap("Rematch").shows_totals(100, 0)


@pytest.mark.parametrize("third_game", ["", "3 00 Bank"])
def test_one_phones_two_rematches_of_a_game_stay_two_games(alone, network, third_game):
    alone.tap(f"Points {WIN} Rematch Farkle {WIN}").says("Bo wins!")
    alone.page.go_back()
    alone.says("Ann wins!")
    alone.tap(f"Rematch {third_game}")
    network.drop_requests = False
    alone.is_settled().scorebook().says("Ann won with 4,000")
    assert alone.page.locator("a[href^='/game/']").count() == 3
    alone.says("Bo won with 4,000")


def test_taps_that_did_not_count_are_told_before_following_to_a_rematch(quick_pair, network):
    phone, other = quick_pair
    network.drop_requests = True
    other.tap("1 1")
    phone.tap(f"Points {WIN} Rematch").is_saved()
    network.drop_requests = False
    other.page.wait_for_function(HAS_HEARD_OF_A_REMATCH)
    two_exchanges(other)
    other.says("Not counted: 1 1.")
    other.tap("OK").shows_totals(0, 0)


def test_a_game_that_ends_here_shows_its_winner_though_a_rematch_was_started_too_soon(parted, network):
    phone, other = parted
    other.tap("Rematch 1 Bank")
    phone.tap("Undo Undo Bank").is_saved()
    network.drop_requests = False
    phone.page.wait_for_function(HAS_HEARD_OF_A_REMATCH)
    phone.tap(WIN).is_saved()
    two_exchanges(phone)
    phone.says("Bo wins!")


def test_a_thumb_on_rematch_as_the_screen_follows_enters_no_die(phone, new_phone):
    other = new_phone(has_touch=True).join(phone.start("kingdom-come"))
    phone.tap(f"Points {WIN}")
    other.says("Ann wins!")
    button = other.key("Rematch").bounding_box()
    other.hold_the_clock()
    phone.tap("Rematch")
    other.shows_running("Ann", 0)
    middle = button["x"] + button["width"] / 2, button["y"] + button["height"] / 2
    other.page.touchscreen.tap(*middle)
    assert other.key("Take_back").count() == 0
    other.later(1).page.touchscreen.tap(*middle)
    expect(other.key("Take_back")).to_have_count(1)


def test_the_tally_with_no_server_follows_a_reopened_game_to_its_new_winner(alone):
    alone.tap(f"Points {WIN} Rematch").shows_totals(0, 0)
    alone.page.go_back()
    alone.tap(f"Reopen_this Reopen_it Undo Bank {WIN}").says("Bo wins!")
    alone.tap(f"Rematch Farkle {WIN}").says("Tonight: Bo 2")


def test_the_tally_with_no_server_follows_a_rename(alone):
    alone.tap(f"Points {WIN} Rematch").at_the_table("Rename a player", "Rename", renamed="Ann", name="Annie")
    alone.tap(WIN).says("Tonight: Annie 2")


@pytest.mark.parametrize(("hours", "tally"), [(11, "Tonight: Ann 1, Bo 1"), (13, "")])
def test_the_tally_with_no_server_lasts_one_night(alone, hours, tally):
    alone.tap(f"Points {WIN}").says("Ann wins!")
    alone.page.wait_for_function("() => Object.values(localStorage).some((each) => /closedAt/.test(each))")
    alone.later(hours * 60 * 60).tap(f"Rematch Farkle {WIN}").says("Bo wins!")
    expect(alone.page.locator("#tally")).to_have_text(tally)


def test_the_tally_with_no_server_names_only_this_games_players(alone):
    alone.tap(f"Points {WIN} Rematch Farkle {WIN} Rematch 50 Bank").page.go_back()
    alone.says("Bo wins!").at_the_table("Rename a player", "Rename", renamed="Ann", name="Annie")
    alone.page.go_forward()
    alone.tap(f"Farkle {WIN}").says("Ann wins!")
    expect(alone.page.locator("#tally")).to_have_text("Tonight: Bo 1, Ann 1")


def test_back_twice_then_rematch_with_no_server_is_the_game_in_play(alone):
    alone.tap(f"Points {WIN} Rematch Farkle {WIN} Rematch 3 00 Bank").page.go_back()
    alone.says("Bo wins!")
    alone.page.go_back()
    alone.says("Ann wins!")
    alone.tap("Rematch").shows_totals(300, 0)


def test_an_empty_rematch_made_with_no_network_starts_no_extra_game(parted, network):
    phone, other = parted
    other.tap("Rematch")
    phone.tap(f"Rematch Farkle {WIN}").is_saved()
    network.drop_requests = False
    other.is_saved()
    phone.scorebook().says("Bo won with 4,000")
    assert phone.page.locator("a[href^='/game/']").count() == 2


def test_a_phone_that_follows_to_a_rematch_keeps_its_pad(quick_pair):
    phone, other = quick_pair
    phone.tap(f"Points {WIN}")
    other.says("Ann wins!")
    other.tap("Rematch")
    phone.shows_running("Ann", 0)
    assert phone.key("Points").get_attribute("aria-pressed") == "true"
