from playwright.sync_api import expect


def test_a_turn_is_checked_on_the_same_keys(phone):
    page = phone.go("/").page
    page.get_by_role("link", name="Settle a dispute").click()
    phone.tap("1 1 5 2 3 4").page.get_by_role("button", name="Kept 5").click()
    phone.tap("Next_roll 5 5 6 Take_back")
    expect(page.get_by_label("Dice", exact=True)).to_have_value("115234 keep 5; 55")
    page.get_by_label("Score claimed").fill("500")
    phone.tap("Check").says("Not 500. Worth 150.")
    phone.says("adding dice from different rolls into three 5s")


def test_an_old_turn_is_corrected_from_the_sheet_and_the_correction_undone(phone):
    phone.paste("Players: Ann, Bo\nAnn: keep 111; bank\nBo: 300").tap("5 Sheet")
    phone.page.get_by_role("link", name="1,000").click()
    phone.page.get_by_text("By dice", exact=True).click()
    phone.tap("Clear 1 1 1 1 Preview_dice").says("1,000 becomes 1,100")
    phone.tap("Confirm").page.get_by_role("link", name="Back to the game").click()
    phone.shows_totals(1100, 300)
    phone.shows_running("Ann", 50)
    phone.tap("Undo Undo").shows_totals(1000, 300)


def test_the_keys_carry_on_from_typed_dice_and_leave_unreadable_ones_alone(phone):
    field = phone.go("/check").page.get_by_label("Dice", exact=True)
    field.fill("1 1 5 2 3 4 keep 115 /")
    phone.tap("5")
    expect(field).to_have_value("115234 keep 115; 5")
    field.fill("115 kee")
    phone.says("finish or clear what is typed")
    phone.tap("5")
    expect(field).to_have_value("115 kee")
    phone.tap("Clear 1")
    expect(field).to_have_value("1")


def imported(phone, text):
    return "/" + phone.paste(text).page.url.partition("#")[2]


def test_a_mistyped_total_is_corrected_without_scrolling_and_back_finds_what_was_typed(phone):
    game = imported(phone, "Players: Ann, Bo\nAnn: 5000\nBo: 300")
    page = phone.go(f"{game}/turn/1").page
    total = page.get_by_label("It should be")
    expect(phone.key("Preview_total")).to_be_in_viewport(ratio=1)
    total.fill("500")
    total.press("Enter")
    phone.says("5,000 becomes 500")
    page.go_back()
    expect(total).to_have_value("500")
    phone.tap("Preview_total Confirm").says("was 5,000")
    page.go_back()
    phone.says("The sheet already has this turn that way.")
    expect(total).to_have_value("500")


def test_back_after_a_change_of_rules_shows_the_rules_that_were_chosen(phone):
    game = imported(phone, "Players: Ann, Bo\nAnn: keep 111; bank")
    phone.go(f"{game}/rules/change?rules=traditional, three_ones=300")
    phone.tap("See_what_changes").says("1,000 becomes 300")
    phone.tap("Confirm").page.wait_for_url("**/sheet")
    phone.page.go_back()
    phone.says("These rules are already in force.")


def test_back_finds_a_correction_that_had_to_be_confirmed_twice(phone):
    game = imported(phone, "Players: Ann, Bo\nAnn: 5000\nBo: 300")
    page = phone.go(f"{game}/turn/1?by=dice&dice=444;555;1").page
    page.locator("[name=after]").evaluate("(field) => { field.value = 'start'; }")
    phone.tap("Confirm").says("Nothing was changed.")
    phone.tap("Confirm").says("was 5,000")
    page.go_back()
    expect(page.get_by_label("Dice", exact=True)).to_have_value("444;555;1")


def test_back_from_a_verdict_finds_the_dice_and_carries_on_from_them(phone):
    page = phone.go("/check").tap("1 1 5 Check").page
    phone.says("250")
    page.go_back()
    expect(page.get_by_role("button", name="Kept 5")).to_be_visible()
    phone.tap("5")
    expect(page.get_by_label("Dice", exact=True)).to_have_value("1155")
