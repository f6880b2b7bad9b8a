import re

import pytest
from playwright.sync_api import expect

WHOLE_ROLLS = "1 1 5 2 3 4 5 2 3 Bank"


@pytest.mark.parametrize(
    ("first", "taps", "count"), [("", WHOLE_ROLLS, 10), ("", "1 1 5 Roll 5 Bank", 6), ("123", "3 00 Bank", 3)]
)
def test_the_reference_turn_and_a_farkle(phone, first, taps, count):
    phone.start().tap(first).taps = 0
    phone.tap(taps).shows_totals(300, 0)
    assert phone.taps == count
    phone.tap("Farkle").says("Bo farkles.")
    phone.page.reload()
    phone.tap(taps).shows_totals(600, 0)


def test_three_ones_tapped_one_at_a_time_are_a_thousand(phone):
    phone.start().tap("1 1 1").shows_running("Ann", 1000)
    phone.says("Three 1s, from one roll: 1,000.")


def test_a_dead_die_disables_roll_and_bank_and_is_named(phone):
    phone.start().tap("1 2")
    expect(phone.key("Roll")).to_be_disabled()
    expect(phone.key("Bank")).to_contain_text("The 2 does not score")
    phone.tap("Take_back_the_2 Bank").shows_totals(100, 0)


def test_a_roll_that_scores_nothing_waits_for_farkle(phone):
    phone.start().tap("2 2 3 4 6 6 1").says("Nothing scores")
    phone.shows_running("Ann", 0)
    phone.tap("Farkle").shows_running("Bo", 0)


def test_farkle_after_a_roll_that_scores_says_to_tap_roll_first(phone):
    phone.start().tap("1 2 3 4 4 6 Farkle").says("tap Roll first")
    phone.tap("Roll Farkle").says("Ann farkles and loses 100.")


def test_a_disabled_bank_says_why(phone):
    phone.start("boxed,roll_after_triple=yes").tap("1 1 5")
    expect(phone.key("Bank")).to_contain_text("250 more to get on the board")
    phone.tap("Roll 6 6 6")
    expect(phone.key("Bank")).to_contain_text("You must roll after a triple")
    phone.tap("Roll Farkle 123 5 3 7")
    expect(phone.key("Bank")).to_be_disabled()
    expect(phone.key("Bank")).to_contain_text("Not a multiple of 50")


def test_every_one_of_fifteen_keeps_can_be_chosen(phone):
    phone.start().tap("1 1 1 5 5 5")
    for ones in range(4):
        for fives in range(not ones, 4):
            phone.choose("1" * ones + "5" * fives)
            phone.shows_running("Ann", (0, 100, 200, 1000)[ones] + (0, 50, 100, 500)[fives])


def test_undo_takes_back_one_tap_at_a_time_across_rolls_turns_and_the_end(phone):
    phone.start("target=300,finish=at_once").tap("123 50 Bank 123")
    seen = []
    for tap in WHOLE_ROLLS.split():
        phone.page.wait_for_function("() => !document.querySelector('#story').textContent.includes('Saving')")
        seen.append((phone.this_turn.text_content(), phone.page.locator("#slots").inner_html()))
        phone.tap(tap)
    phone.says("Bo wins!")
    phone.page.reload()
    for turn, slots in reversed(seen):
        phone.tap("Undo")
        expect(phone.this_turn).to_have_text(turn)
        assert re.findall(r"die d\d", phone.page.locator("#slots").inner_html()) == re.findall(r"die d\d", slots)
    phone.tap("Undo").shows_totals(0, 0)
    phone.shows_running("Ann", 50)


def test_a_reload_or_a_look_at_the_sheet_leaves_the_roll_as_it_was(phone):
    phone.start().tap("1 1 5 2 3 4 5 2 Sheet").says("Score sheet")
    phone.tap("Close Rules").says("Three pairs")
    phone.page.reload()
    phone.tap("3 Bank").shows_totals(300, 0)


def test_a_double_tap_never_ends_two_turns(phone):
    phone.start(players="Ann Bo Cy").key("Farkle").evaluate("key => { key.click(); key.click(); }")
    phone.says("second tap was ignored")
    phone.shows_running("Bo", 0)


def test_two_thumbs_that_overlap_enter_both_dice_once(new_phone):
    phone = new_phone(has_touch=True).start()
    boxes = [phone.key(face).bounding_box() for face in "15"]
    thumbs = [{"id": n, "x": box["x"] + 20, "y": box["y"] + 20} for n, box in enumerate(boxes)]
    session = phone.page.context.new_cdp_session(phone.page)
    for kind, down in [("touchStart", thumbs[:1]), ("touchStart", thumbs), ("touchEnd", [])]:
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": down})
    phone.key("1").tap()
    phone.key("Bank").tap()
    phone.shows_totals(250, 0)


def test_the_keyboard(phone):
    phone.start().tap("1").page.keyboard.type("15 53")
    phone.page.keyboard.press("Backspace")
    phone.page.keyboard.type("\n1f")
    phone.says("Bo farkles and loses 100.")
    phone.shows_totals(300, 0)


@pytest.mark.parametrize("rules", ["boxed", "boxed,dice=7"])
def test_with_six_players_it_fits_a_small_phone_and_no_key_ever_moves(phone, rules):
    phone.start(f"{rules},piggyback=anyone,farkle_penalty=500,target=2000", "Ann Bo Cy Di Ed Flo")
    measure = """() => [...document.querySelectorAll("#faces button, .actions button")]
        .map((key) => key.getBoundingClientRect().toJSON())"""
    boxes = phone.page.evaluate(measure)
    assert min(min(box["width"], box["height"]) for box in boxes) >= 48
    for tap in ["1", "1", "1", "5", "5", "5", "Roll", "Bank", "2", "Farkle", "Farkle", "Farkle", "Farkle", "Farkle"]:
        phone.tap(tap)
        assert phone.page.evaluate(measure) == boxes
        assert phone.page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [
            375,
            600,
        ]
    phone.says("Ann wins!")


def test_a_penalty_is_warned_of_and_then_announced(phone):
    phone.start("zilch", "Ann").tap("Farkle Farkle").says("A third farkle costs 500.")
    phone.tap("Farkle").says("Three farkles! −500")


def test_a_piggyback_is_one_tap_and_a_fresh_start_is_none(phone):
    phone.start("piggyback=anyone").tap("6 6 6 5 Bank Take_over_650_with_2_dice 1 Bank").shows_totals(650, 750)
    phone.tap("5 Bank").shows_totals(700, 750)


def test_points_carried_on_are_announced(phone):
    phone.start("carry_on_farkle=yes").tap("4 4 4 Farkle").says("Bo must carry on with 400 and 3 dice.")
    phone.shows_running("Bo", 400)


def test_an_exact_finish_shows_what_is_needed_and_warns_before_an_overshoot(phone):
    phone.start("finish=exact_give,target=1000").tap("6 6 6 5 Bank Farkle").says("Exactly 350 wins.")
    phone.tap("4 4 4").says("Overshoots")
    phone.tap("Bank").says("gives 400 to Bo")


def test_the_coach_marks_the_best_keep_and_moves_no_key(phone):
    before = phone.start().key("Bank").bounding_box()
    phone.tap("Table").page.get_by_role("switch", name="Coach").click()
    phone.page.wait_for_selector("body.coached")
    phone.tap("1 1 5 2 3 4").says("Coach: Roll. 27.8% to farkle")
    expect(phone.key("Keep 1 100")).to_have_accessible_name(re.compile("the coach’s choice"))
    assert phone.key("Bank").bounding_box() == before


def test_life_at_the_table(phone):
    phone.start().tap("Table").page.get_by_text("Someone joins").click()
    phone.page.get_by_label("Their name").fill("Cy")
    phone.tap("Join").shows_totals(0, 0, 0)
    phone.tap("Table Pass").shows_running("Bo", 0)
    phone.tap("Undo Undo").shows_totals(0, 0)
