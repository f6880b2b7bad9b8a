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
    expect(phone.standings.locator("[aria-current=true]")).to_be_in_viewport()


def test_regulars_are_one_tap_and_a_preset_brings_its_own_figures(phone):
    page = phone.start("boxed", "Ann Bo").go("/").page
    expect(page.get_by_label("Opening")).to_have_value("500")
    page.get_by_label("Rules", exact=True).select_option("kingdom-come")
    expect(page.get_by_label("Opening")).to_have_value("0")
    phone.tap("Bo Ann Start_game").shows_running("Bo", 0)


def fill(page, **fields):
    for label, text in fields.items():
        page.get_by_label(label.replace("_", " "), exact=True).fill(text)


def holds(page, **fields):
    for label, text in fields.items():
        expect(page.get_by_label(label.replace("_", " "), exact=True)).to_have_value(text)


def order_of_play(page):
    script = (
        page.locator("script[src$='home/form.js']").get_attribute("src").replace("pages/home/form.js", "new-game.js")
    )
    return page.evaluate("async (script) => (await import(script)).orderOfPlay()", script)


def test_a_button_adds_a_seat_and_arrows_reorder_them_with_the_starter(phone):
    page = phone.go("/").page
    phone.tap("Add_a_player")
    expect(page.locator("#players input")).to_have_count(4)
    fill(page, Player_1="Ann", Player_2="Bo", Player_4="Cy")
    page.get_by_label("Who starts").select_option(label="Cy")
    phone.tap("Move_seat_4_up Move_seat_3_up")
    holds(page, Player_1="Ann", Player_2="Cy", Player_3="Bo", Player_4="")
    assert order_of_play(page) == ["Cy", "Bo", "Ann"]


def test_every_past_player_is_offered_and_the_first_screen_is_still_names_and_start(phone):
    for table in "AB":
        phone.paste("Players: " + ", ".join(f"{table}{letter}" for letter in "abcdefghijkl"))
    page = phone.go("/").page
    expect(page.locator("#past-players .chips button")).to_have_count(24)
    for control in (page.get_by_label("Player 3"), phone.key("Add a player"), phone.key("Start game")):
        expect(control).to_be_in_viewport(ratio=1)
    phone.tap("Show_all Al")
    holds(page, Player_1="Al")


def test_typed_figures_outlast_a_change_of_rules_and_unused_ones_are_put_away(phone):
    page = phone.go("/").page
    fill(page, Target="5000", Opening="500")
    for rules in ("boxed", "ten-rounds"):
        page.get_by_label("Rules", exact=True).select_option(rules)
    expect(page.get_by_label("Target")).to_be_hidden()
    page.get_by_label("Rules", exact=True).select_option("zilch")
    holds(page, Target="5000", Opening="500", Farkle_penalty="500")


def test_what_was_typed_survives_the_editor_whichever_way_it_is_left(phone):
    page = phone.go("/").page
    typed = {"Player_1": "Ann", "Player_2": "Bo", "Target": "5000", "Opening": "350", "Farkle_penalty": "1000"}
    fill(page, **typed)
    page.get_by_label("Who starts").select_option(label="Bo")
    for leave in (page.go_back, page.get_by_role("link", name="Scorekeeper").click, phone.key("Play with").click):
        page.get_by_role("link", name="More rules").click()
        expect(phone.key("Play with")).to_be_visible()
        leave()
        holds(page, Who_starts="2", **typed)
    page.get_by_label("Rules", exact=True).select_option("boxed")
    holds(page, **typed)


def test_rules_that_come_in_a_link_have_the_last_word(phone):
    fill(phone.go("/").page, Player_1="Ann", Opening="350")
    holds(phone.go("/?rules=boxed").page, Player_1="Ann", Opening="500")


def test_the_form_is_kept_if_it_never_arrived_and_is_empty_once_it_is_a_game(phone):
    page = phone.go("/").page
    fill(page, Player_1="Ann")
    page.route("**/", lambda route: route.fulfill(status=502, body="No way through"), times=1)
    phone.tap("Start_game").says("No way through")
    holds(phone.go("/").page, Player_1="Ann")
    phone.tap("Start_game").shows_running("Ann", 0)
    expect(phone.go("/").key("Ann")).to_have_attribute("aria-pressed", "false")
