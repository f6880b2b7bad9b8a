import pytest
from playwright.sync_api import expect


def field(page, label):
    return page.get_by_role("textbox", name=label, exact=True)


def type_in(page, label, text):
    field(page, label).fill(text)
    page.keyboard.press("Enter")


def played_rules(phone):
    phone.tap("Play_with")
    return phone.page.get_by_label("Rules", exact=True).input_value()


def test_a_box_lid_goes_in_from_the_first_screen_with_the_main_button_always_in_reach(phone):
    page = phone.go("/rules").page
    expect(field(page, "Each 1")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollHeight / innerHeight") < 5
    type_in(page, "Three 1s", "300")
    page.get_by_role("group", name="get on the board").get_by_role("button", name="500").click()
    field(page, "Straight").fill("1,500")
    expect(phone.key("Play with")).to_be_in_viewport(ratio=1)
    assert played_rules(phone) == "traditional, three_ones=300, straight=1500, opening=500"


def test_every_tap_on_a_figure_selects_it(new_phone):
    phone = new_phone(has_touch=True)
    cell = field(phone.go("/rules?rules=3333=900").page, "Four 3s")
    for press in (cell.tap, cell.click):
        for figure in ("800", "700"):
            press()
            phone.page.wait_for_timeout(600)  # Or the two would be a double tap, which selects a word by itself.
            press()
            phone.page.keyboard.type(figure)
            expect(cell).to_have_value(figure)


def test_a_pattern_fills_its_row_as_soon_as_it_is_chosen(phone):
    page = phone.go("/rules").page
    row = page.get_by_role("group", name="Four alike")
    row.get_by_text("Fill the row").click()
    row.get_by_label("Pattern", exact=True).select_option("doubling")
    expect(field(page, "Four 4s")).to_have_value("800")
    row.get_by_label("Pattern", exact=True).select_option("face_times")
    row.get_by_label("Number for").press_sequentially("300")
    expect(field(page, "Four 4s")).to_have_value("1200")
    for _ in "300":
        page.keyboard.press("Backspace")
    assert played_rules(phone) == "traditional"


def test_looking_at_fewer_dice_or_other_rules_loses_no_figure(phone):
    page = phone.go("/rules?rules=boxed,666666=5000").page
    for dice in "56":
        page.get_by_role("radio", name=dice, exact=True).check()
    type_in(page, "Straight", "1200")
    page.get_by_label("Start from").select_option("zilch")
    page.get_by_label("Start from").select_option(index=0)
    assert played_rules(phone) == "boxed, straight=1200, 666666=5000"


def test_dice_of_ones_own_wait_until_they_are_added(phone):
    page = phone.go("/rules").page
    page.get_by_text("More combinations").click()
    field(phone.tap("Add_a_1 Add_a_3 Add_a_4").page, "are worth").fill("500")
    assert played_rules(phone.tap("Add_a_5 Add_a_6")) == "traditional, 13456=500"


def test_a_sixth_die_offers_its_combinations_and_assumes_none(phone):
    page = phone.go("/rules?rules=five-dice").page
    page.get_by_role("radio", name="6", exact=True).check()
    phone.tap("Add_straight")
    assert played_rules(phone) == "five-dice, dice=6, straight=2500"


def test_dice_of_ones_own_are_added_and_removed_and_never_dropped_half_typed(phone):
    page = phone.go("/rules?rules=13456=500").page
    phone.tap("Remove_1_3_4_5_6")
    page.get_by_text("More combinations").click()
    type_in(page, "Full house", "750")
    phone.tap("Add_a_2 Add_a_3 Play_with").says("Not playable yet.")
    type_in(page, "are worth", "50")
    phone.says("Now on the chart above. 2 3 together: 50.")
    assert played_rules(phone) == "traditional, full_house=750, 23=50"


def test_a_reload_and_back_keep_every_edit(phone):
    page = phone.go("/rules").page
    type_in(page, "Three pairs", "750")
    page.get_by_label("Name these rules").fill("Gran’s")
    page.reload()
    phone.tap("Learn_them").says("The usual questions")
    page.go_back()
    expect(field(page, "Three pairs")).to_have_value("750")
    phone.says("Saved as “Gran’s”")


def test_saved_rules_reach_the_computer_say_before_they_are_replaced_and_can_be_deleted(phone):
    page = phone.go("/rules?rules=zilch").is_in_reach().page
    phone.tap("Save").says("Type a name.")
    page.get_by_label("Name these rules").fill("Ours")
    with page.expect_response("**/api/rulesets"):
        phone.tap("Save").says("Saved as “Ours”")
    type_in(page, "Straight", "1000")
    phone.says("Save would replace your “Ours”")
    assert played_rules(phone) == "zilch, straight=1000"
    expect(phone.go("/night").page.get_by_label("Rules", exact=True)).to_contain_text("Ours")
    phone.go("/rules").page.get_by_label("Start from").select_option(label="Ours")
    expect(field(page, "Straight")).to_have_value("1500")
    phone.tap("Play_with").page.get_by_role("link", name="Change the rules").click()
    phone.tap("Delete").says("Deleted “Ours”")
    expect(phone.go("/").page.get_by_label("Rules", exact=True)).not_to_contain_text("Ours")


def test_a_link_carries_the_rules_and_their_name_to_another_phone(phone, new_phone):
    page = phone.go("/rules?rules=boxed,3333=900&name=Gran’s").page
    page.get_by_text("Send these rules").click()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    other = new_phone().go(page.get_by_label("The address").input_value())
    other.page.get_by_label("Player 1").fill("Cy")
    other.tap("Start_game 3 3 3 3 Bank").shows_totals(900)
    expect(other.go("/#?rules=zilch").page.get_by_label("Rules", exact=True)).to_contain_text("Gran’s")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_conflict_stops_play_and_leads_to_its_field_and_axe_finds_nothing(new_phone, scheme):
    phone = new_phone(color_scheme=scheme)
    page = phone.go("/rules?rules=knock_back=yes,111111=win,13456=500").page
    page.get_by_label("Finish", exact=True).select_option("exact_subtract")
    phone.tap("Play_with")
    expect(page.locator("#knock_back-note")).to_be_in_viewport()
    type_in(page, "Four 3s", "901")
    expect(page.locator("[id='3333-note']")).to_contain_text("901 is not a multiple of 5")
    page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true; })")
    assert phone.violations() == []


def test_an_awkward_ruleset_is_warned_about_here_and_on_home(phone):
    phone.go("/rules?rules=zilch,carry_on_farkle=yes").says("penalty will strike often")
    phone.tap("Play_with").says("New game").says("penalty will strike often")


def test_the_wrong_rules_are_put_right_after_a_preview_and_that_is_undone(phone):
    page = phone.paste("Players: Ann, Bo\nAnn: keep 3333; bank").tap("Rules").page
    page.get_by_role("link", name="We had the wrong rules on").click()
    phone.tap("See_what").says("already in force")
    field(page, "Four 3s").fill("900")
    phone.tap("See_what").says("Ann, round 1: 1,000 becomes 900.")
    phone.tap("Save_the_new").shows_totals(900, 0).is_saved()
    assert "Rules: traditional, 3333=900" in phone.exported()
    phone.tap("Undo").shows_totals(1000, 0)
    expect(phone.go("/").page.get_by_label("Rules", exact=True)).to_have_value("traditional, 3333=900")


def test_the_preview_of_new_rules_counts_what_another_phone_has_entered_meanwhile(quick_pair):
    phone, other = quick_pair
    other.tap("Rules").page.get_by_role("link", name="We had the wrong rules on").click()
    field(other.page, "Three 5s").fill("600")
    phone.tap("5 5 5 Bank").is_saved()
    other.tap("See_what").says("500 becomes 600.")


def test_how_to_play_teaches_the_chosen_rules(phone):
    page = phone.go('/how-to-play?rules=five-dice, other_rule="<b>No cups</b>"').page
    phone.says("all 5 are in hand again").says("<b>No cups</b>")
    page.get_by_label("Rules", exact=True).select_option("boxed")
    phone.says("Your first bank must be 500")
