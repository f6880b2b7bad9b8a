from playwright.sync_api import expect


def test_four_taps_from_opening_the_page_to_the_first_roll(phone):
    page = phone.go("/").page
    assert not page.evaluate("isSecureContext")
    page.get_by_label("Player 1").click()
    page.keyboard.type("Ann\nBo\nCy")
    phone.tap("Start_game").shows_running("Ann", 0)
    phone.shows_totals(0, 0, 0)


def test_a_field_appears_whenever_the_last_is_filled_up_to_twelve(phone):
    page = phone.go("/").page
    expect(page.locator("#players input")).to_have_count(3)
    page.get_by_label("Player 1").click()
    page.keyboard.type("\n".join(f"P{letter}" for letter in "abcdefghijkl"))
    expect(page.locator("#players input")).to_have_count(12)
    page.get_by_label("Who starts").select_option(label="Pk")
    phone.tap("Start_game").shows_running("Pk", 0)
    expect(phone.standings.locator("[aria-current]")).to_be_in_viewport()


def test_regulars_are_one_tap_and_a_preset_brings_its_own_figures(phone):
    page = phone.start("boxed", "Ann Bo").go("/").page
    expect(page.get_by_label("Opening")).to_have_value("500")
    page.get_by_label("Rules", exact=True).select_option("kingdom-come")
    expect(page.get_by_label("Opening")).to_have_value("0")
    phone.tap("Bo Ann Start_game").shows_running("Bo", 0)


def test_the_editor_draws_its_chart_live_and_the_names_survive_the_trip(phone):
    page = phone.go("/").page
    page.get_by_label("Player 1").fill("Ann")
    page.get_by_role("link", name="More rules").click()
    page.get_by_role("switch", name="Doubling").check()
    expect(page.get_by_label("The result")).to_contain_text("8× triple")
    page.get_by_label("Straight", exact=True).fill("1525")
    expect(page.locator("#straight-note")).to_contain_text("not a multiple of 50")
    page.get_by_label("Straight", exact=True).fill("1500")
    phone.tap("Play_with Start_game 2 2 2 2").shows_running("Ann", 400)
