"""Undo, refused keys, double taps and Back."""

import random
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from scorekeeper.importing.report import check
from scorekeeper.notation.game_file import read_file
from scorekeeper.notation.rulesets import write_rules
from tests.support.games import random_rules, totals


def picture(phone):
    """All that the scoring screen shows, but for whether it has been sent."""
    return phone.page.evaluate("""() => [document.getElementById("game").dataset.pad, ...["standings", "turn-area"].map(
        (id) => [...document.getElementById(id).querySelectorAll("*")].filter((each) => each.checkVisibility())
            .map((each) => [each.className, each.children.length ? "" : each.textContent]).join())]""")


@pytest.mark.parametrize(
    "action",
    [
        lambda phone: phone.at_the_table("End the game early", "End_now").says("Game over"),
        lambda phone: phone.at_the_table("Adjust a total", "Adjust", points="100", reason="luck"),
        lambda phone: phone.at_the_table("Rename a player", "Rename", name="Annie").shows_running("Annie", 250),
        lambda phone: phone.at_the_table("Someone leaves", "Leave", leaver="Ann").shows_running("Bo", 0),
        lambda phone: phone.at_the_table("Someone joins", "Join", newcomer="Cy").shows_running("Ann", 250),
        lambda phone: phone.tap("More Pass").shows_running("Bo", 0),
    ],
    ids=["end", "adjust", "rename", "leave", "join", "pass"],
)
def test_one_undo_takes_back_whatever_was_done_in_mid_roll_and_the_roll_is_still_there(phone, action):
    before = picture(phone.start().tap("1 1 5 2 3 4"))
    action(phone)
    assert picture(phone.tap("Undo")) == before


def test_undo_brings_back_a_total_lost_to_farkle_and_shows_what_it_takes_back(phone):
    phone.start().tap("Points 3 8 50 Farkle Undo").shows_running("Ann", 3850)
    phone.tap("Dice Undo").shows_running("Ann", 38)
    expect(phone.key("Points")).to_have_attribute("aria-pressed", "true")


def test_the_next_players_points_do_not_run_on_after_a_refused_bank(phone):
    phone.start("boxed").tap("Points 3 00 Bank 6 00 Bank Farkle").says("Not banked. 300 is too little")
    phone.shows_running("Ann", 300)
    phone.tap("OK Farkle 6 00 Bank").shows_totals(0, 600)


def test_the_next_players_dice_do_not_run_on_after_a_refused_farkle(phone):
    phone.start().tap("1 1 5 Roll 1 5 2 Farkle 5 Roll Bank").says("No farkle")
    phone.shows_totals(0, 0)
    phone.tap("Yes,_it_was 5 Bank").shows_totals(0, 50)


def test_a_farkle_after_keeping_every_die_is_one_tap(phone):
    phone.start().tap("1 1 5 Roll 1 5 5 Farkle 5 Bank").shows_totals(0, 50)


def test_a_typed_turn_that_reaches_the_whole_target_gets_a_second_look(phone):
    phone.start().tap("Points 9 9 50 Bank 1 00 00 Bank Bank").says("10,000 for Bo, in one turn?")
    phone.shows_totals(9950, 0)
    phone.tap("Count_it").shows_totals(9950, 10000)


def test_fifty_adds_to_a_figure_that_ends_in_two_noughts(phone):
    phone.start().tap("Points")
    for taps, points in [("1 00 50", 150), ("3 0 0 50", 350), ("1 0 50", 1050), ("1 00 0 50", 1050), ("2 50", 250)]:
        phone.tap(taps).shows_running("Ann", points)
        phone.tap("Undo " * len(taps.split()))


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        ("550", 550),
        ("750", 750),
        ("1,050", 1050),
        ("56<50", 550),
        ("300+50", 350),
        ("15+50", 200),
        ("1115 2300", 2300),
    ],
)
def test_figures_from_a_keyboard_that_cannot_be_dice_are_a_total(phone, typed, points):
    keyboard = phone.start().page.keyboard
    for key in typed + "\n115\n":
        keyboard.press({"<": "Backspace", "\n": "Enter"}.get(key, key))
    phone.shows_totals(points, 250)


@pytest.mark.parametrize(
    ("rules", "first"),
    [("rounds=1", "5 Bank"), ("rounds=1,roll_after_triple=yes", "5 Bank"), ("target=500", "5 5 5 Bank")],
)
def test_a_keep_that_would_win_does_not_swallow_the_dice_that_follow(phone, rules, first):
    phone.start(rules).tap(f"{first} 1 1 1 2 3 4 5 5 5").shows_running("Bo", 1500)


@pytest.mark.parametrize("touch", [False, True])
def test_a_double_tap_never_falls_through_to_what_was_behind(new_phone, touch):
    phone = new_phone(has_touch=touch).start()

    def twice(name):
        phone.key(name).scroll_into_view_if_needed()
        box = phone.key(name).bounding_box()
        phone.hold_the_clock().later(1)
        for _ in range(2):
            (phone.page.touchscreen.tap if touch else phone.page.mouse.click)(box["x"] + 20, box["y"] + 20)
        expect(phone.page.locator("#panel")).to_be_hidden()
        phone.later(1)

    phone.tap("More").page.get_by_text("Adjust a total").click()
    phone.page.fill("#points", "100")
    phone.page.fill("#reason", "luck")
    twice("Adjust")
    phone.key("Sheet").click()
    twice("Close")
    phone.shows_running("Ann", 0)
    assert phone.is_saved().exported().endswith('Ann: adjust +100 "luck"\n')


def test_a_swipe_from_the_edge_enters_no_die(new_phone):
    phone = new_phone(has_touch=True).start()
    box, session = phone.key("1").bounding_box(), phone.page.context.new_cdp_session(phone.page)
    for kind, down in [("touchStart", [{"x": box["x"] + 2, "y": box["y"] + 20}]), ("touchCancel", [])]:
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": down})
    phone.key("5").tap()
    phone.shows_running("Ann", 50)


def test_back_then_rematch_is_the_same_game_with_the_same_pad_and_coach(phone):
    phone.start("kingdom-come").tap("More").page.get_by_role("switch", name="Coach").click()
    rematch = phone.tap("Points 4 00 0 Bank Count_it Rematch 50 Bank").page.url
    phone.page.go_back()
    phone.tap("Rematch").is_saved().shows_totals(50, 0)
    assert phone.page.url == rematch
    expect(phone.standings).to_contain_text("%")


def test_a_finished_game_opened_later_is_reopened_only_on_purpose(phone):
    phone.start("kingdom-come,piggyback=anyone").tap("1 1 1 1 1 Bank").is_saved().scorebook()
    phone.page.get_by_role("link", name="Ann won").click()
    phone.says("Ann wins!")
    phone.page.keyboard.press("Backspace")
    expect(phone.key("Undo").or_(phone.key("Take_over")).or_(phone.key("Bank"))).to_have_count(0)
    phone.tap("Reopen_this").says("Ann banks 4,000.")
    phone.tap("Reopen_it").shows_running("Ann", 4000)


def test_adjusting_away_a_mistyped_total_offers_the_correction(phone):
    phone.start().tap("Points 1 00 00 Bank Count_it")
    phone.at_the_table("Adjust a total", "Adjust", adjusted="Ann", sign="-", points="9,000", reason="slip")
    phone.tap("Change_that_bank_to_1,000 Farkle").shows_running("Ann", 0)
    assert "Ann: 1000\nBo: farkle\n" in phone.is_saved().exported()


def test_a_player_who_left_comes_back_to_their_total(phone):
    phone.start().tap("1 Bank").at_the_table("Someone leaves", "Leave", leaver="Ann")
    phone.at_the_table("Someone joins", "Ann_comes_back").tap("Farkle").shows_running("Ann", 0)
    phone.shows_totals(100, 0)


TAP_AT_RANDOM = """(choices) => {
    const shown = (each) => each.checkVisibility();
    const parts = "#standings data, #who, #running, #slots i";
    const state = () => [...document.querySelectorAll(parts)].map((each) => each.className + each.textContent).join();
    const weight = (key) => (/^face [15]|bank|roll|ok/.test(key.dataset.key) ? 5 : 1);
    const faults = [];
    for (const choice of choices) {
        const keys = [...document.querySelectorAll("[data-key]:enabled")].filter(shown);
        const weighted = keys.flatMap((key) => Array(weight(key)).fill(key));
        const key = weighted[Math.floor(choice * weighted.length)];
        const before = state();
        key.click();
        if (state() === before || key.dataset.key === "undo" || choice * 1000 % 1 > 0.3) continue;
        [...document.querySelectorAll("[data-key=undo]")].find(shown).click();
        if (state() !== before) faults.push(`Undo after ${key.dataset.key}: ${before} became ${state()}`);
    }
    return faults;
}"""


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_tapped_undo_takes_it_back_and_the_server_agrees(phone, seed):
    rng = random.Random(seed)
    phone.start(quote(write_rules(random_rules(rng))))
    assert phone.page.evaluate(TAP_AT_RANDOM, [rng.random() for _ in range(600)]) == []
    report = check(read_file(phone.is_saved().exported()))
    assert len(report.played) > 1
    phone.shows_totals(*totals(report.table))


@pytest.mark.parametrize(
    ("rules", "taps", "said"),
    [
        ("boxed", "Points 3 00 Bank +100 +100 +100 Bank", "Not banked"),
        ("traditional", "1 1 5 Roll 1 5 2 Farkle Points +100 Bank", "No farkle"),
        ("traditional", "1 1 5 Roll 2 3 4 Points 5 00 Bank", "Not banked"),
    ],
)
def test_the_next_players_points_never_run_into_a_turn_that_did_not_end(phone, rules, taps, said):
    phone.start(rules).tap(taps).says(said)
    phone.shows_totals(0, 0)


def test_a_die_does_not_wipe_out_typed_points(phone):
    phone.start().tap("1 1 5 Points +50 Dice 1").says("300 is typed")
    phone.tap("Bank").shows_totals(300, 0)


@pytest.mark.parametrize(
    ("rules", "taps", "name", "said"),
    [
        ("traditional", "", "ann", "already a player"),
        ("traditional", "", "", "Type a name"),
        ("traditional", "1 Roll", "Cy", "turn is not finished"),
        ("rounds=1", "", "Cy", "Nobody can join in the last round"),
    ],
)
def test_a_refused_join_says_why(phone, rules, taps, name, said):
    phone.start(rules).tap(taps).at_the_table("Someone joins", "Join", newcomer=name).says(said)


@pytest.mark.parametrize("taps", ["1 2 3 4 6 6 5 Bank", "2 2 3 4 6 6 1 Roll Farkle"], ids=["overshoot", "nothing"])
def test_the_next_players_dice_are_not_swallowed_by_a_turn_that_is_lost(phone, taps):
    phone.paste("Rules: finish=exact_lose\nPlayers: Ann, Bo\nAnn: 9950\nBo: 100").tap(taps)
    expect(phone.page.locator("#hold")).to_be_visible()


def test_a_slot_of_a_stored_roll_takes_back_that_die_and_nothing_else(phone):
    phone.paste("Players: Ann, Bo\nAnn: 100\nBo: roll 115234")
    phone.at_the_table("Rename a player", "Rename", renamed="Ann", name="Annie").tap("Take_back_the_4")
    expect(phone.standings).to_contain_text("Annie")
    expect(phone.key("Take back")).to_have_count(5)


def test_a_double_tap_on_a_slot_takes_back_one_die(new_phone):
    phone = new_phone(has_touch=True).start().tap("1 1 5 2 3 4")
    box = phone.key("Take back the 5").bounding_box()
    phone.hold_the_clock().later(1)
    for _ in range(2):
        phone.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(phone.key("Take back")).to_have_count(5)


def test_the_card_does_not_invite_a_die_that_is_then_refused(phone):
    phone.start().tap("Points 3 00 Dice").says("300 is typed as points. Bank it, or Undo it.")


def test_the_offered_correction_is_the_one_that_is_made(phone):
    phone.start().tap("Points 1 00 00 Bank Count_it")
    phone.at_the_table("Adjust a total", "Adjust", adjusted="Ann", sign="-", points="9,000", reason="slip")
    expect(phone.key("Change that bank to 1,000")).to_be_visible()
    phone.page.fill("#points", "9,900")
    expect(phone.key("Change that bank")).to_have_count(0)
    phone.tap("Adjust Change_that_bank_to_100").shows_totals(100, 0)
    expect(phone.page.locator("#round")).to_contain_text("Round 1")
