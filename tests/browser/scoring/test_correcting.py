"""An old turn is told again on the keys that played it."""

from playwright.sync_api import expect


def test_it_is_previewed_saved_offline_synced_and_undone_with_the_turn_in_play_untouched(new_phone, network):
    phone = new_phone(network.port).paste("Players: Ann, Bo\nAnn: keep 111; bank\nBo: 300").tap("5").is_stored()
    network.drop_requests = True
    phone.open_turn("Ann, round 1").says("Three 1s = 1,000.")
    phone.tap("Correct 1 1 1 Roll 5")
    expect(phone.page.locator("#correction")).to_contain_text("Ann 1,000 → 1,050", use_inner_text=True)
    phone.tap("Save").shows_totals(1050, 300).shows_running("Ann", 50)
    network.drop_requests = False
    assert "Ann: keep 111; keep 5; bank 1050" in phone.is_saved().exported()
    phone.tap("Undo").shows_totals(1000, 300).shows_running("Ann", 50)


def test_cancel_changes_nothing_and_what_the_rules_refuse_is_not_saved(phone):
    phone.paste("Rules: boxed\nPlayers: Ann, Bo\nAnn: 500").open_turn("Ann, round 1")
    phone.tap("Correct 1 Save").says("needs 500 to get on the board")
    phone.tap("Cancel").shows_totals(500, 0).shows_running("Bo", 0)
    assert "Corrected" not in phone.is_saved().exported()


def test_a_new_winner_is_announced_first_and_the_old_turn_can_be_put_back(phone):
    phone.paste("Rules: target=1000\nPlayers: Ann, Bo\nAnn: 1000\nBo: 950").open_turn("Bo, round 1")
    phone.tap("Correct Points 1 0 50").says("Bo wins with 1,050. Before: Ann wins with 1,000.")
    phone.tap("Save").says("Bo wins!")
    expect(phone.key("Undo correction")).to_be_visible()
    phone.reopen().open_turn("Bo, round 1").says("It was 950")
    phone.tap("Put_it_back Save").says("Ann wins!")


def test_a_farkle_waits_for_save_and_says_which_turns_it_voids(phone):
    phone.paste("Rules: boxed\nPlayers: Ann, Bo\nAnn: 500\nBo: 500\nAnn: 100").open_turn("Ann, round 1")
    phone.tap("Correct Farkle").says("Ann, round 2 (100) stops counting.")
    phone.tap("Save").shows_totals(0, 500).tap("Sheet").says("was 500")


def test_a_double_tap_on_save_does_not_bank_the_turn_in_play(phone):
    phone.paste("Players: Ann, Bo\nAnn: 500").tap("5").open_turn("Ann, round 1").tap("Correct 1")
    phone.page.locator("#bank").dblclick()
    phone.shows_totals(100, 0).shows_running("Bo", 50)


def test_a_turn_that_another_phone_has_undone_meanwhile_is_not_corrected(quick_pair):
    phone, other = quick_pair
    phone.tap("1 Bank")
    other.shows_totals(100, 0).open_turn("Ann, round 1").tap("Correct 5")
    phone.tap("Undo 1 Bank").is_saved()
    other.page.wait_for_function("() => Object.values(localStorage).some((text) => text.includes('keep 11'))")
    other.tap("Save").says("Another phone has changed that turn").shows_totals(200, 0)


def test_a_watcher_sees_the_working_and_no_way_to_change_it(phone, new_phone):
    phone.paste("Rules: knock_back=yes\nPlayers: Ann, Bo\nAnn: 500\nBo: roll 555234; keep 555; bank")
    watcher = new_phone().go(phone.link("Watch") + "/turn/2")
    watcher.says("Entered roll by roll").says("Ann 500 → 0")
    expect(watcher.key("Correct")).to_have_count(0)


def test_a_farkle_stands_until_it_is_saved_or_undone(phone):
    phone.paste("Players: Ann, Bo\nAnn: 500").open_turn("Ann, round 1").tap("Correct 1 5 Farkle 1 1")
    expect(phone.page.locator("#headline")).to_have_text("Farkle.")
    expect(phone.key("Undo farkle")).to_be_visible()
    phone.tap("Save").shows_totals(0, 0).says("The correction is saved.")
