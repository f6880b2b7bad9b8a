from playwright.sync_api import expect

BAND = "(card) => getComputedStyle(card).borderTopColor"
SELECTED = "(text) => text.value.slice(text.selectionStart, text.selectionEnd)"


def test_the_typed_game_survives_back_after_a_check_and_after_an_import(phone):
    game, page = "Players: Ann, Bo\nAnn: 500", phone.go("/import").page
    text = page.get_by_label("Paste or type")
    text.fill(game)
    phone.tap("Check_it").says("No problems")
    page.go_back()
    expect(page.get_by_text("No problems")).to_be_hidden()
    expect(text).to_have_value(game)
    phone.tap("Check_it Keep_it")
    expect(phone.standings).to_be_visible()
    page.go_back()
    expect(text).to_have_value(game)
    phone.go("/").go("/import")
    expect(text).to_have_value("")


def test_a_wrong_line_in_an_uploaded_file_is_one_tap_away(phone):
    game, page = "Players: Ann\n" + "Ann: 50\n" * 38 + "Ann: kep 1\n" + "Ann: 50\n" * 20, phone.go("/import").page
    page.get_by_label("choose a file").set_input_files(
        {"name": "a.txt", "mimeType": "text/plain", "buffer": game.encode()}
    )
    phone.tap("Check_it").page.get_by_role("link", name="Line 40").click()
    text = page.get_by_label("Paste or type")
    assert (text.evaluate(SELECTED), text.evaluate("(text) => text.scrollTop > 500")) == ("Ann: kep 1", True)


def test_a_paper_sheet_is_copied_in_checked_mended_and_kept(phone):
    page = phone.go("/import/grid?rules=traditional, target=1000").page
    page.get_by_text("Both").click()
    page.get_by_label("Player 1", exact=True).click()
    page.keyboard.type("Ann\nBo\n350\n350\n")
    phone.tap("Farkle Next").page.keyboard.type("700\n1150\n11")
    phone.tap("00").page.reload()
    phone.tap("Check_it").says("Bo wins with 1,100.")
    with_a_slip = page.locator(".verdict").evaluate(BAND)
    slip = page.get_by_label("Ann, round 2, total")
    expect(page.locator("[aria-invalid]")).to_have_value("1150")
    page.get_by_role("link", name="Round 2, Ann").click()
    expect(slip).to_be_focused()
    page.keyboard.type("1050")
    expect(phone.key("Keep_it")).to_be_disabled()
    phone.tap("Check_it").says("No problems")
    assert page.locator(".verdict").evaluate(BAND) != with_a_slip
    phone.tap("Keep_it")
    expect(phone.standings).to_contain_text("1,050")


def test_an_answer_is_about_one_file_only(phone):
    page = phone.go("/import").page
    text = page.get_by_label("Paste or type")
    text.fill("Ann,Bo\n500,300\n600,300\n900,800")
    phone.tap("Check_it").says("Points or totals?")
    phone.tap("Totals").says("No problems")
    text.fill("Ann,Bo\n100,300\n600,350\n900,800")
    phone.tap("Import").says("Points or totals?")
    phone.tap("Each_turn").says("No problems")
    phone.tap("Keep_it")
    expect(phone.standings).to_contain_text("1,600")


def test_a_double_tap_on_farkle_marks_one_box_and_next_never_runs_into_the_final_totals(phone):
    page = phone.go("/import/grid").page
    page.get_by_label("Player 1", exact=True).click()
    page.keyboard.type("Ann\nBo\n")
    phone.key("Farkle").evaluate("(key) => { key.click(); key.click(); }")
    expect(page.get_by_label("Ann, round 1")).to_have_value("F")
    expect(page.get_by_label("Bo, round 1")).to_have_value("")
    phone.key("Next").evaluate("(key) => { key.click(); key.click(); }")
    page.keyboard.type("\n" * 6)
    expect(page.get_by_label("Ann, round 5")).to_be_focused()


def test_who_started_and_the_final_totals_are_part_of_a_paper_sheet(phone):
    page = phone.go("/import/grid").page
    page.get_by_label("Player 1", exact=True).click()
    page.keyboard.type("Ann\nBo\n\n500")
    page.get_by_label("Started").select_option(label="Bo")
    page.get_by_label("Bo, final total").fill("550")
    page.reload()
    phone.tap("Check_it").says("It is Ann’s turn.")
    expect(page.get_by_label("Started")).to_have_value("2")
    expect(page.locator("[aria-invalid]")).to_have_value("550")
