"""A finished game is reopened only on purpose, and only by taking back what ended it."""

from playwright.sync_api import expect

WIN = "4 00 0 Bank"


def test_reopen_takes_back_only_what_it_named(quick_pair):
    phone, other = quick_pair
    phone.tap(f"Points 3 00 Bank {WIN}").is_saved()
    other.says("Bo wins!")
    other.reopen().tap("Reopen_this").says("Bo banks 4,000.")
    phone.tap("Undo Undo Bank").is_saved()
    other.shows_totals(300, 400)
    other.tap("Reopen_it").is_saved().shows_totals(300, 400)


def test_reopen_reopens_a_game_that_was_changed_after_it_ended(phone):
    phone.start("kingdom-come").tap(f"Points {WIN}")
    phone.at_the_table("Rename a player", "Rename", renamed="Ann", name="Annie").is_saved()
    phone.reopen().tap("Reopen_this Reopen_it").shows_running("Annie", 4000)


def test_a_game_finished_on_another_phone_and_opened_later_is_reopened_only_on_purpose(quick_pair):
    phone, other = quick_pair
    address = phone.page.url
    phone.go("/")
    other.tap(f"Points {WIN}").is_saved()
    phone.go(address).says("Ann wins!")
    expect(phone.key("Undo")).to_have_count(0)
