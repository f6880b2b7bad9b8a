import re

import pytest
from playwright.sync_api import expect

WHOLE_ROLLS = "1 1 5 2 3 4 5 2 3 Bank"


@pytest.mark.parametrize(("first", "taps"), [("", WHOLE_ROLLS), ("", "1 1 5 Roll 5 Bank"), ("Points", "3 00 Bank")])
def test_the_reference_turn_and_a_farkle(phone, first, taps):
    phone.start().tap(first)
    for name in taps.split():
        phone.key(name).click()
    phone.shows_totals(300, 0).later(1).tap("Farkle").says("Bo farkles.")
    phone.page.reload()
    phone.tap(taps).shows_totals(600, 0)


def test_three_ones_tapped_one_at_a_time_are_a_thousand(phone):
    phone.start().tap("1 1 1").shows_running("Ann", 1000)
    phone.says("Three 1s, from one roll: 1,000.")


def test_a_die_that_does_not_score_stops_roll_and_bank_and_is_named(phone):
    phone.start().tap("1 2 Roll Bank").shows_running("Ann", 0)
    for key in ("Roll", "Bank"):
        expect(phone.key(key)).to_contain_text("The 2 does not score")
    phone.tap("OK Take_back_the_2 Bank").shows_totals(100, 0)


def test_a_roll_that_scores_nothing_waits_for_farkle(phone):
    phone.start().tap("2 2 3 4 6 6 1").says("Nothing scores")
    phone.shows_running("Ann", 0)
    phone.tap("Farkle").shows_running("Bo", 0)


def test_farkle_after_a_roll_that_scores_waits_for_roll(phone):
    phone.start().tap("1 2 3 4 4 6 Farkle").says("No farkle: that roll scores.")
    phone.tap("Roll Farkle").says("Ann farkles and loses 100.")


def test_a_bank_that_is_not_ready_says_why(phone):
    phone.start("boxed,roll_after_triple=yes").tap("1 1 5")
    expect(phone.key("Bank")).to_contain_text("250 more to open")
    phone.tap("Roll 6 6 6")
    expect(phone.key("Bank")).to_contain_text("You must roll after a triple")
    phone.tap("Roll Farkle Points 5 3 7")
    expect(phone.key("Bank")).to_contain_text("Not a multiple of 50")


def test_every_one_of_fifteen_keeps_can_be_chosen(phone):
    phone.start().tap("1 1 1 5 5 5")
    for ones in range(4):
        for fives in range(not ones, 4):
            phone.choose("1" * ones + "5" * fives)
            phone.shows_running("Ann", (0, 100, 200, 1000)[ones] + (0, 50, 100, 500)[fives])


def test_undo_takes_back_one_tap_at_a_time_across_rolls_turns_and_the_end(phone):
    phone.start("target=300,finish=at_once").tap("Points 50 Bank Dice")
    seen = []
    for tap in WHOLE_ROLLS.split():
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
    measure = """() => [...document.querySelectorAll(".faces button, .switch button, #farkle, #undo, #roll, #bank")]
        .map((key) => key.getBoundingClientRect().toJSON())"""
    boxes = phone.page.evaluate(measure)
    assert min(min(box["width"], box["height"]) for box in boxes) >= 48
    for tap in ["1", "1", "1", "5", "5", "5", "Roll", "Bank", "2", "Farkle", "Farkle", "Farkle", "Farkle"]:
        phone.tap(tap)
        assert phone.page.evaluate(measure) == boxes
        assert phone.page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [
            375,
            600,
        ]
    phone.tap("Farkle").says("Ann wins!")


def test_a_penalty_is_warned_of_and_then_announced(phone):
    phone.start("zilch", "Ann").tap("Farkle Farkle").says("A farkle now costs 500.")
    phone.tap("Farkle").says("The third farkle in a row costs Ann 500.")
    phone.shows_totals(-500)


def test_a_piggyback_is_one_tap_and_a_fresh_start_is_none(phone):
    phone.start("piggyback=anyone").tap("6 6 6 5 Bank Take_over_650_with_2_dice 1 Bank").shows_totals(650, 750)
    phone.tap("5 Bank").shows_totals(700, 750)


def test_points_carried_on_are_announced(phone):
    phone.start("carry_on_farkle=yes").tap("4 4 4 Farkle").says("Bo must carry on with 400 and 3 dice.")
    phone.shows_running("Bo", 400)


def test_an_exact_finish_shows_what_is_needed_and_warns_before_an_overshoot(phone):
    phone.start("finish=exact_give,target=1000").tap("6 6 6 5 Bank Farkle").says("Exactly 350 more wins.")
    phone.tap("4 4 4").says("Overshoots")
    phone.tap("Bank").says("gives 400 to Bo")


def test_the_coach_marks_the_best_keep_and_moves_no_key(phone):
    before = phone.start().key("Bank").bounding_box()
    phone.tap("More").page.get_by_role("switch", name="Coach").click()
    phone.page.wait_for_selector("[data-coach=true]")
    phone.tap("1 1 5 2 3 4")
    expect(phone.page.locator("#coach")).to_contain_text(re.compile("Keep 1.* roll", re.IGNORECASE))
    expect(phone.standings).to_contain_text(re.compile(r"Ann\s+\d+%"))
    expect(phone.key("Keep 1 for 100")).to_have_accessible_name(re.compile("the coach’s choice"))
    assert phone.key("Bank").bounding_box() == before
    phone.tap("More").says("if everyone plays as the coach does")
    phone.tap("Close").go(phone.link("Watch")).says("if everyone plays as the coach does")


def test_advice_goes_when_a_total_is_typed_and_comes_after_a_lost_request(phone):
    phone.start().tap("More").page.get_by_role("switch", name="Coach").click()
    phone.page.route("**/coach?*", lambda route: route.abort(), times=1)
    phone.page.wait_for_selector("[data-coach=true]")
    phone.tap("5 5 5")
    expect(phone.page.locator("#coach")).to_contain_text(re.compile("bank", re.IGNORECASE))
    phone.tap("Points 50")
    expect(phone.page.locator("#coach")).to_be_empty()


def test_no_chance_of_winning_is_shown_with_the_coach_off(phone):
    phone.start().tap("1 Bank").is_saved()
    assert "%" not in phone.standings.inner_text()


def test_the_points_pad_adds_and_shows_its_sum(phone):
    phone.start().tap("Points 3 00 Plus 1 00 +50").says("300 + 100 + 50")
    phone.tap("Bank 2 50 +50 Bank").shows_totals(450, 300)
    phone.page.keyboard.type("200+50\n")
    phone.shows_totals(700, 300)


def test_the_points_pad_follows_the_unit(phone):
    phone.start("1=10,5=5").tap("Points +10 +5 Bank").shows_totals(15, 0)


def test_switching_pads_loses_nothing(phone):
    phone.start().tap("1 1 5 Points Dice Bank Points 3 50 Dice Points Bank").shows_totals(250, 350)


@pytest.mark.parametrize(("taps", "total"), [("+50", 300), ("4 00", 400)])
def test_points_typed_in_the_middle_of_a_turn_add_to_its_dice_or_stand_in_their_place(phone, taps, total):
    phone.start().tap(f"1 1 5 Roll Points {taps} Bank").shows_totals(total, 0)
    assert phone.is_saved().exported().endswith(f"Ann: {total}\n")
    phone.tap("Undo " * (len(taps.split()) + 1)).shows_running("Ann", 250)


def test_after_a_take_over_the_pad_shows_that_those_points_are_part_of_the_total(phone):
    phone.start("piggyback=anyone").tap("6 6 6 5 Bank Points Take_over").says("includes the 650 taken over")
    phone.tap("+100").says("650 + 100")
    phone.tap("Bank").shows_totals(650, 750)


def test_an_exact_finish_selects_the_keep_that_wins_and_bank_says_so(phone):
    phone.paste("Rules: finish=exact_lose, target=1000\nPlayers: Ann\nAnn: 850").tap("1 1 1 5 5 6")
    expect(phone.key("Keep 1 5 for")).to_have_attribute("aria-pressed", "true")
    expect(phone.key("Bank")).to_have_accessible_name("Bank 150 wins")
    phone.tap("Bank").says("1,000 in 2 turns")


def test_what_is_needed_counts_down_and_a_take_over_that_must_overshoot_warns(phone):
    phone.paste(
        "Rules: finish=exact_lose, target=1000, piggyback=anyone\nPlayers: Ann, Bo\nAnn: 700\nBo: keep 444; bank"
    )
    phone.says("Take over 400, which must overshoot")
    phone.tap("1").says("Exactly 200 more wins.")


def test_a_roll_that_wins_at_once_waits_for_bank(phone):
    phone.start("222222=win").tap("2 2 2 2 2 2 1 Roll").shows_totals(0, 0)
    phone.tap("Bank").says("A roll that wins at once")


def test_a_knock_back_says_who_lost_what(phone):
    phone.start("knock_back=yes").tap("1 Bank 1 Bank").says("Ann is knocked back and loses their last bank, 100.")
    phone.shows_totals(0, 100)


def test_the_turns_earlier_keeps_stay_in_view(phone):
    phone.start().tap("1 1 5 2 3 4 5 2 3 4")
    expect(phone.page.get_by_role("img", name="Kept so far: 1 1 5 5")).to_be_visible()
