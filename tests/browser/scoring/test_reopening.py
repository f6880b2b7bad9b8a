"""A finished game is reopened only on purpose, and only by taking back what ended it."""

import pytest
from playwright.sync_api import expect

WIN = "4 00 0 Bank Count_it"


def corrected(phone, cell, keys):
    """And come back to the game later."""
    return phone.correct(cell, keys).is_saved().reopen()


def with_a_target_of_3000(phone):
    phone.tap("Rules").page.get_by_role("link", name="wrong rules").click()
    phone.page.get_by_role("textbox", name="Target").fill("3000")
    return phone.tap("See_what Save_the_new").shows_totals(3000, 0).is_saved().reopen()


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


@pytest.mark.parametrize("change", ["A turn is corrected", "The rules are"])
def test_reopen_reopens_a_game_that_a_later_change_ended_sooner(phone, change):
    phone.start("kingdom-come").tap("Points 3 00 0 Bank 1 00 Bank 1 00 0 Bank")
    corrected(phone, "Ann, round 1", "4 00 0") if "turn" in change else with_a_target_of_3000(phone)
    phone.tap("Reopen_this").says(f"Ann banks 1,000. {change}")
    phone.tap("Reopen_it").is_saved().shows_totals(3000, 100)
    phone.shows_running("Ann", 1000)


def test_undo_after_reopen_edits_the_turn_and_keeps_a_correction(phone):
    phone.start("kingdom-come").tap(f"Points 3 00 Bank {WIN}")
    corrected(phone, "Ann, round 1", "3 50").shows_totals(350, 4000)
    phone.tap("Reopen_this Reopen_it Undo").shows_running("Bo", 400)
    phone.tap("Bank").shows_totals(350, 400)


def test_reopen_gives_back_the_winning_turn_as_corrected(phone):
    phone.start("kingdom-come").tap(f"Points {WIN}")
    corrected(phone, "Ann, round 1", "4 5 00").shows_totals(4500, 0)
    phone.tap("Reopen_this").says("Ann banks 4,500.")
    phone.tap("Reopen_it").shows_running("Ann", 4500)


@pytest.mark.parametrize(
    ("turn", "dice", "points"),
    [
        ("1 1 1 Bank", "1 1 1 5", 1050),
        ("1 1 1 Roll 5 Bank", "1 1 1 1 Roll 1", 2100),
        ("1 Roll 1 1 1 Bank", "1 1 1 2 3 4 1 5 5", 1200),
    ],
)
def test_reopen_gives_back_a_winning_turn_that_was_corrected_by_its_dice(phone, turn, dice, points):
    phone.start("kingdom-come").tap(f"Points 3 00 0 Bank Farkle Dice {turn}")
    corrected(phone, "Ann, round 2", dice).shows_totals(3000 + points, 0)
    phone.tap("Reopen_this").says(f"Ann banks {points:,}.")
    phone.tap("Reopen_it").shows_running("Ann", points)
    assert "Ann wins" in phone.tap("Bank").is_saved().page.locator("#result").inner_text()
    phone.reopen().shows_totals(3000 + points, 0)


@pytest.mark.parametrize(
    ("correction", "points"),
    [("It_was_a_pass", 0), ("Farkle", 0), ("Take_over Farkle", 1000)],
)
def test_reopen_gives_back_a_last_turn_that_was_corrected_to_nothing(phone, correction, points):
    phone.start("traditional,target=1000,opening=0,piggyback=anyone").tap("1 1 1 Bank Points 3 00 Bank")
    corrected(phone, "Bo, round 1", correction).shows_totals(1000, 0)
    phone.tap("Reopen_this Reopen_it").shows_running("Bo", points)


def test_a_game_reopened_on_two_phones_records_its_correction_once(quick_pair, network):
    phone, other = quick_pair
    phone.tap(f"Points 3 00 Bank {WIN}")
    corrected(phone, "Ann, round 1", "3 50").shows_totals(350, 4000)
    other.shows_totals(350, 4000)
    other.is_saved().reopen().says("Reopen this game")
    network.drop_requests = True
    other.tap("Reopen_this Reopen_it")
    phone.tap("Reopen_this Reopen_it").is_saved()
    network.drop_requests = False
    other.is_saved()
    assert phone.exported().count("# Corrected") == 1
