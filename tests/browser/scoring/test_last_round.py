"""End with this round never takes it that a round has not begun."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def table(phone):
    """At the top of round 2."""
    return phone.start().tap("1 Bank 5 Bank")


def call_it(phone):
    return phone.at_the_table("End the game early", "End_with_this_round")


def test_with_nothing_typed_it_asks_and_no_ends_the_game(table):
    call_it(table).says("Has Ann begun round 2?").tap("No,_end_now").says("Ann wins!")
    table.tap("Undo_early_ending 1 Bank Farkle").shows_running("Ann", 0)


@pytest.mark.parametrize(("before", "after"), [("", "Yes 1 Bank"), ("", "1 Bank"), ("1", "Bank"), ("5 Roll", "5 Bank")])
def test_a_round_that_has_begun_is_played_out(table, before, after):
    call_it(table.tap(before)).says("Ending with this round").tap(after).says("Last round")
    table.tap("5 5 5 Bank").says("Bo wins!").shows_totals(200, 550)
    assert table.is_saved().exported().endswith("\nEnd of round\nBo: keep 555; bank 500\n")


def test_in_the_middle_of_the_last_players_turn_it_ends_with_that_turn(table):
    call_it(table.tap("Farkle 5 5 5 Roll")).tap("Bank").says("Bo wins!")


def test_undo_mends_the_first_turn_and_the_call_still_stands(table):
    call_it(table).tap("1 Bank Undo_bank").shows_running("Ann", 100)
    table.reopen().tap("Undo_the_1 5 Bank Farkle").says("Ann wins!").shows_totals(150, 50)


def test_undo_takes_back_a_call_that_is_waiting(table):
    call_it(table.tap("1")).tap("Undo_early_ending").shows_running("Ann", 100)
    table.tap("Bank Farkle")
    expect(table.page.locator("#round")).to_contain_text("Round 3")


def test_a_call_from_a_phone_whose_keys_are_off_waits_for_the_scorekeepers_turn(quick_pair):
    phone, other = quick_pair
    phone.tap("1 Bank 5 Bank")
    call_it(other.shows_totals(100, 50)).tap("Yes")
    phone.tap("1 Bank").says("Last round").tap("Farkle").says("Ann wins!")


def test_no_bank_lengthens_a_round_that_was_called_in_the_middle_of_that_turn(phone):
    call_it(phone.start("target=1000", "Ann Bo Cy").tap("1 Bank 1 1 1 1 1 Roll 5")).shows_running("Bo", 2050)
    phone.tap("Undo_the_5 Bank Farkle").says("Bo wins!").shows_totals(100, 2000, 0)


def test_a_call_that_another_phone_played_past_ends_nothing(quick_pair, network):
    phone, other = quick_pair
    phone.tap("1 Bank 5 Bank")
    other.shows_totals(100, 50)
    network.drop_requests = True
    call_it(other).tap("Yes")
    phone.tap("1 Bank 5 Bank 1 1").is_saved()
    network.drop_requests = False
    other.says("was to end with round 2").is_saved()
    phone.tap("Bank").shows_totals(400, 100).shows_running("Bo", 0)


def test_played_alone_it_ends_with_that_turn(phone):
    call_it(phone.start(players="Ann").tap("1 Bank 5")).tap("Bank").says("Game over").shows_totals(150)


def test_nor_does_one_in_its_first_turn_restart_it(phone):
    call_it(phone.start("target=1000,finish=beat_the_leader").tap("1 Bank 5 Bank 1 1 1"))
    phone.tap("Bank 1 1 1 1 1 Bank").says("Bo wins!").shows_totals(1100, 2050)
    phone.tap("Undo").shows_running("Bo", 2000)
