from playwright.sync_api import expect


def verdict(phone):
    return expect(phone.page.get_by_label("Verdict", exact=True))


def test_the_verdict_follows_each_tap_and_its_link_opens_it_anywhere(phone, new_phone):
    page = phone.go("/").page
    page.get_by_role("link", name="Check", exact=True).click()
    verdict(phone.tap("1 1 1 Next_roll 5 2")).to_contain_text("Worth 1,050.")
    page.get_by_label("Claimed").fill("1,050")
    verdict(phone).to_contain_text("Right.")
    page.get_by_label("Rules", exact=True).select_option("boxed")
    verdict(phone).to_contain_text("Not 1,050. Worth 350.")
    page.get_by_text("Share this verdict").click()
    verdict(new_phone().go(page.get_by_label("The address").input_value())).to_contain_text("Not 1,050. Worth 350.")


def test_a_die_is_marked_as_kept_and_undo_takes_back_anything(phone):
    page = phone.go("/check").tap("1 1 5 2 3 4").page
    phone.click(page.get_by_label("Roll 1, die 3: 5")).tap("Next_roll 5 5")
    page.get_by_label("Claimed").fill("500")
    verdict(phone).to_contain_text("Not 500. Worth 150.")
    verdict(phone.tap("Clear")).to_contain_text("Tap in a roll")
    verdict(phone.tap("Undo Undo Undo Undo Undo")).to_contain_text("Not 500. Worth 250.")


def test_it_shows_every_keep_and_the_same_dice_under_other_rules(phone):
    page = phone.go("/check?dice=111523&claim=350").page
    for fold in ("Every legal keep", "The same dice under other rules"):
        page.get_by_text(fold).click()
    phone.says("Two 1s (200) + a 5 (50) = 250")
    expect(page.get_by_role("row", name="Boxed")).to_contain_text("350, as claimed")


def test_what_cannot_be_read_is_named(phone):
    verdict(phone.go("/check?dice=117")).to_contain_text("figures from 1 to 6")
    phone.tap("1").page.get_by_label("Claimed").fill("lots")
    verdict(phone).to_contain_text("Type a whole number")


def test_only_next_roll_begins_a_roll(phone):
    verdict(phone.go("/check").tap("1 1 1 2 3 4 5")).to_contain_text("Tap Next roll first.")
    verdict(phone.tap("Next_roll 5 2 3 Next_roll 1 5")).to_contain_text("Worth 1,200.")


def test_a_link_keeps_its_rules_past_a_full_stop_and_gives_no_verdict_under_others(phone):
    verdict(phone.go("/#check?dice=111&claim=300&rules=boxed.")).to_contain_text("Right.")
    verdict(phone.go("/#check?dice=111&claim=300&rules=boxd")).to_have_text("Choose the rules first.")
    phone.page.get_by_label("Rules", exact=True).select_option("traditional")
    verdict(phone).to_contain_text("Not 300.")


def test_changing_the_rules_comes_back_to_the_same_dice(phone):
    page = phone.go("/check?claim=300").tap("1 1 1").page
    page.get_by_role("link", name="Change the rules").click()
    page.get_by_role("textbox", name="Three 1s").fill("300")
    verdict(phone.tap("Use_these_rules")).to_contain_text("Right.")
