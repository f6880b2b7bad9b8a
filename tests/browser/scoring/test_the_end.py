"""The table has the last word, and the end is worth showing round it."""

from playwright.sync_api import expect

TIE = "Rules: rounds=1\nPlayers: Ann, Bo, Cy\nAnn: 500\nBo: 100\nCy: 500"


def test_a_tie_is_played_off_again_and_again_and_that_is_undone(phone):
    page = phone.paste(TIE).says("Ann wins!").tap("Play_on").page
    assert [box.is_checked() for box in page.get_by_role("checkbox").all()] == [True, False, True]
    phone.tap("Play_one_more").says("Extra round").tap("1 Bank 1 Bank").says("Ann wins!")
    phone.tap("Play_on Play_one_more Farkle 5 Bank").says("Cy wins!").shows_totals(600, 100, 650)
    assert phone.is_saved().exported().count("Play on: Ann, Cy") == 2
    phone.tap("Undo Undo Undo Undo").says("Ann wins!").tap("Sheet").says("extra turn")


def test_with_no_tie_the_table_is_asked_who_plays_on(phone):
    phone.paste("Rules: kingdom-come\nPlayers: Ann, Bo\nAnn: 4000").tap("Play_on Play_one_more").says("Choose who")
    phone.page.get_by_role("checkbox", name="Bo").check()
    phone.tap("Play_one_more").shows_running("Bo", 0)


def test_end_now_in_the_middle_of_a_turn_counts_that_turn_for_nothing_and_is_undone(phone):
    phone.start().tap("1 Bank 1 1 1 Roll 5").at_the_table("End the game early", "End_now")
    phone.says("Ann wins!").shows_totals(100, 0).is_saved()
    phone.tap("Undo").shows_running("Bo", 1050)


def test_partners_roll_in_turn(phone):
    page = phone.go("/").says("Ann & Cy").page
    for seat, name in enumerate(("Ann & Cy", "Bo"), 1):
        page.get_by_label(f"Player {seat}").fill(name)
    phone.tap("Start_game").shows_running("Ann", 0)
    phone.tap("1 Bank Farkle").shows_running("Cy", 0)
    expect(page.locator("#said")).to_have_text("Bo farkles. Cy rolls for Ann & Cy.")


def test_playing_alone_ends_with_the_turns_and_the_best_under_those_rules(phone):
    phone.start("target=500", "Ann").tap("1 Bank 5 5 5 Bank").says("600 in 2 turns").says("The first such game")
    phone.tap("Rematch 5 5 5 Bank").says("500 in 1 turn").says("A new best for Ann")
    phone.tap("Rematch Farkle 5 5 5 Bank").says("Ann’s best under these rules: 500 in 1 turn.")
    expect(phone.page.locator("#end")).not_to_contain_text("wins")
    phone.start("target=100", "Ann").tap("Farkle 1 Bank").says("The first such game")


def test_the_result_has_its_race_and_best_turn_and_is_shared_or_else_copied(phone):
    page = phone.paste("Date: 2026-08-14\nRules: rounds=2\nPlayers: Ann, Bo\nAnn: 300\nBo: 0\nAnn: 50\nBo: 1500").page
    text = "Farkle, 14 Aug 2026\nBo wins!\n1. Bo 1,500\n2. Ann 350\nBest turn: Bo’s 1,500, in round 2."
    expect(page.get_by_role("img", name="The race").locator("text")).to_have_text(["Ann", "Bo"])
    phone.tap("Share_result Copy").says("Copied")
    expect(page.get_by_label("The result, as text")).to_have_value(text)
    page.evaluate("() => { navigator.share = async (shared) => { window.shared = shared; }; }")
    assert phone.tap("Close Share_result").page.evaluate("shared") == {"text": text}
    phone.tap("New_game").says("New game of Farkle")


def test_a_long_name_leaves_its_total_in_view_when_playing_on(phone):
    name = "W" * 30
    page = phone.paste(f"Rules: kingdom-come\nPlayers: {name}, Bo\n{name}: 4000").tap("Play_on").page
    total = page.locator("#panel").get_by_text("4,000").bounding_box()
    assert total["x"] + total["width"] <= page.viewport_size["width"]
