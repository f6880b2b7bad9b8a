"""A finished game is reopened only on purpose, and only by taking back what ended it."""

import pytest
from playwright.sync_api import expect

WIN = "4 00 0 Bank Count_it"


def change_on_the_computer(phone, path):
    """Confirm a correction or a change of rules, and come back to the game."""
    game = phone.is_saved().page.url.replace("/pocket#", "/")
    phone.go(game + path).tap("Confirm").page.wait_for_url("**/sheet")
    return phone.go(game)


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


@pytest.mark.parametrize(
    "change", ["/turn/1?total=4000&by=total", "/rules/change?rules=kingdom-come,target=3000&preview=yes"]
)
def test_reopen_reopens_a_game_that_a_later_change_ended_sooner(phone, change):
    phone.start("kingdom-come").tap("Points 3 00 0 Bank 1 00 Bank 1 00 0 Bank")
    change_on_the_computer(phone, change).shows_totals(4000 if "turn" in change else 3000, 0)
    phone.tap("Reopen_this").says(
        "Ann banks 1,000. " + ("A turn is corrected" if "turn" in change else "The rules are")
    )
    phone.tap("Reopen_it").is_saved().shows_totals(3000, 100)
    phone.shows_running("Ann", 1000)


def test_undo_after_reopen_edits_the_turn_and_keeps_a_correction(phone):
    phone.start("kingdom-come").tap(f"Points 3 00 Bank {WIN}")
    change_on_the_computer(phone, "/turn/1?total=350&by=total").shows_totals(350, 4000)
    phone.tap("Reopen_this Reopen_it Undo").shows_running("Bo", 400)
    phone.tap("Bank").shows_totals(350, 400)


def test_reopen_gives_back_the_winning_turn_as_corrected(phone):
    phone.start("kingdom-come").tap(f"Points {WIN}")
    change_on_the_computer(phone, "/turn/1?total=4500&by=total").shows_totals(4500, 0)
    phone.tap("Reopen_this").says("Ann banks 4,500.")
    phone.tap("Reopen_it").shows_running("Ann", 4500)


@pytest.mark.parametrize(
    ("turn", "dice", "points"),
    [
        ("1 1 1 Bank", "1115", 1050),
        ("1 1 1 Roll 5 Bank", "1111;1", 2100),
        ("1 Roll 1 1 1 Bank", "111234;155", 1200),
    ],
)
def test_reopen_gives_back_a_winning_turn_that_was_corrected_by_its_dice(phone, turn, dice, points):
    phone.start("kingdom-come").tap(f"Points 3 00 0 Bank Farkle Dice {turn}")
    change_on_the_computer(phone, f"/turn/3?by=dice&dice={dice}").shows_totals(3000 + points, 0)
    phone.tap("Reopen_this").says(f"Ann banks {points:,}.")
    phone.tap("Reopen_it").shows_running("Ann", points)
    assert "Ann wins" in phone.tap("Bank").is_saved().page.locator("#result").inner_text()
    phone.reopen().shows_totals(3000 + points, 0)


@pytest.mark.parametrize(
    ("correction", "points"),
    [("by=pass", 0), ("by=total&total=0", 0), ("by=farkle", 0), ("by=farkle&piggyback=y", 1000)],
)
def test_reopen_gives_back_a_last_turn_that_was_corrected_to_nothing(phone, correction, points):
    phone.start("traditional,target=1000,opening=0,piggyback=anyone").tap("1 1 1 Bank Points 3 00 Bank")
    change_on_the_computer(phone, f"/turn/2?{correction}").shows_totals(1000, 0)
    phone.tap("Reopen_this Reopen_it").shows_running("Bo", points)


def test_a_game_reopened_on_two_phones_records_its_correction_once(quick_pair, network):
    phone, other = quick_pair
    phone.tap(f"Points 3 00 Bank {WIN}")
    change_on_the_computer(phone, "/turn/1?total=350&by=total").shows_totals(350, 4000)
    other.shows_totals(350, 4000)
    other.is_saved().reopen().says("Reopen this game")
    network.drop_requests = True
    other.tap("Reopen_this Reopen_it")
    phone.tap("Reopen_this Reopen_it").is_saved()
    network.drop_requests = False
    other.is_saved()
    assert phone.exported().count("# Corrected") == 1
