from urllib.parse import parse_qs, urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect


def settled(page):
    expect(page.locator("#editor:not([aria-busy])")).to_be_attached()
    return page


def answer(page, question, words):
    page.get_by_role("group", name=question).get_by_role("button", name=words, exact=True).click()


def type_in(page, label, text):
    field = page.get_by_role("textbox", name=label, exact=True)
    field.fill(text)
    field.press("Enter")
    settled(page)


def played_rules(phone):
    phone.tap("Play_with").page.wait_for_url("**/?rules=*")
    return parse_qs(urlsplit(phone.page.url).query)["rules"][0]


def test_two_answers_change_two_values_and_the_names_survive_the_trip(phone):
    page = phone.go("/").page
    page.get_by_label("Player 1", exact=True).fill("Ann")
    page.locator("#more-rules").click()
    answer(page, "get on the board", "500")
    answer(page, "three 1s", "300")
    expect(page.get_by_label("Three 1s", exact=True)).to_have_value("300")
    assert played_rules(phone) == "traditional, three_ones=300, opening=500"
    expect(page.get_by_label("Player 1", exact=True)).to_have_value("Ann")


def test_it_is_under_five_phone_screens_with_the_main_button_always_in_reach(phone):
    page = phone.go("/rules").page
    assert page.evaluate("document.documentElement.scrollHeight / innerHeight") < 5
    for place in (page.get_by_text("How many dice?"), page.get_by_label("Six 6s"), page.get_by_label("Name these")):
        place.scroll_into_view_if_needed()
        expect(phone.key("Play with")).to_be_in_viewport(ratio=1)


def test_the_chart_takes_figures_patterns_and_dice_of_ones_own(phone):
    page = phone.go("/rules").page
    page.get_by_role("radio", name="Doubling").check()
    expect(page.get_by_label("Six 4s", exact=True)).to_have_value("3200")
    type_in(page, "Straight", "1502")
    expect(page.locator("#straight-note")).to_contain_text("not a multiple of 5")
    type_in(page, "Straight", "1,500")
    row = page.get_by_role("group", name="Six alike")
    row.get_by_text("Fill the row").click()
    row.get_by_label("Pattern", exact=True).select_option("same")
    row.get_by_label("Number for").fill("5000")
    row.get_by_role("button", name="Fill").click()
    expect(page.get_by_label("Six 4s", exact=True)).to_have_value("5000")
    page.get_by_text("More combinations").click()
    type_in(page, "Full house", "750")
    phone.tap("Add_a_2 Add_a_3")
    type_in(page, "are worth", "50")
    expect(page.get_by_label("These dice")).to_have_value("")
    expect(page.get_by_text("Now on the chart above. 2 3 together: 50.")).to_be_in_viewport()
    sixes = ", ".join(f"{face * 6}=5000" for face in "123456")
    assert played_rules(phone) == f"traditional, extra_dice=double, straight=1500, full_house=750, 23=50, {sixes}"


def test_a_late_answer_leaves_alone_the_field_that_is_being_typed_in(phone):
    page, held = phone.go("/rules").page, []
    page.route("**/rules?*", lambda route: held.append(route))
    with page.expect_request("**/rules?*"):
        page.get_by_role("radio", name="Doubling").check()
    page.get_by_label("Four 3s").click()
    page.keyboard.type("9")
    held[0].continue_()
    expect(page.get_by_label("Four 2s")).to_have_value("400")
    page.keyboard.type("00")
    assert played_rules(phone) == "traditional, extra_dice=double, 3333=900"


def test_back_brings_every_edit_back_even_one_that_was_never_drawn(phone):
    page = phone.go("/rules").page
    page.get_by_role("switch", name="Score in tens").check()
    expect(page.get_by_label("Each 5")).to_have_value("5")
    page.route(
        "**/rules?*", lambda route: route.abort() if route.request.resource_type == "fetch" else route.fallback()
    )
    page.get_by_label("Three pairs").fill("75")
    page.get_by_label("Name these rules").fill("Babcia’s")
    phone.says("No connection")
    phone.tap("How_to_play").says("The usual questions")
    page.go_back()
    expect(page.get_by_label("Three pairs")).to_have_value("75")
    expect(page.get_by_label("Name these rules")).to_have_value("Babcia’s")
    expect(page.get_by_label("The result")).to_contain_text("Traditional in tens, with 1 change")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_conflicts_lead_to_their_fields_and_axe_finds_nothing(new_phone, scheme):
    page = new_phone(color_scheme=scheme).go("/rules?rules=dix-mille,111111=win,13456=500").page
    page.get_by_label("And when someone gets there?").select_option("exact_subtract")
    type_in(page, "Four 3s", "901")
    page.get_by_role("link", name="3 things to put right").click()
    page.get_by_role("link", name="Knock-back").click()
    expect(page.get_by_role("switch", name="Knock-back")).to_be_focused()
    page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true; })")
    assert [(each["id"], each["nodes"][0]["html"]) for each in Axe().run(page).response["violations"]] == []


def test_back_from_the_preview_of_a_games_new_rules_keeps_the_edits(phone):
    phone.paste("Players: Ann, Bo\nAnn: keep 3333; bank")
    page = phone.go(f"{phone.go('/').page.locator('.resume a').get_attribute('href')}/rules/change").page
    page.get_by_label("Four 3s").fill("900")
    phone.tap("See_what").says("1,000 becomes 900")
    page.go_back()
    expect(page.get_by_label("Four 3s")).to_have_value("900")


def test_a_figure_that_a_split_beats_is_shown_as_it_scores_until_the_family_types_its_own(phone):
    page = phone.go("/rules").page
    expect(page.get_by_label("Four 1s")).to_have_value("1100")
    phone.says("1 1 1 1 scores more than 1,000 in parts")
    type_in(page, "Four 1s", "1000")
    phone.start(played_rules(phone)).tap("1 1 1 1 Bank").shows_totals(1000, 0)


def test_saved_rules_are_the_start_that_is_marked(phone):
    page = phone.go("/rules?rules=zilch").page
    page.get_by_label("Name these rules").fill("Ours")
    phone.tap("Save").says("Saved “Ours”")
    expect(page.locator("#starts [aria-current]")).to_have_text(["Ours"])


def test_what_is_wrong_with_a_figure_is_not_hidden_behind_the_bar(phone):
    page = phone.go("/rules").page
    page.get_by_label("Four 3s").evaluate("field => field.scrollIntoView({ block: 'end' })")
    type_in(page, "Four 3s", "lots")
    note, bar = page.locator("[id='3333-note']").bounding_box(), page.locator("#bar").bounding_box()
    assert note["y"] + note["height"] <= bar["y"]


def test_a_reload_keeps_the_field_that_was_being_typed_in(phone):
    page = phone.go("/rules").page
    page.get_by_label("Name these rules").press_sequentially("Gran")
    page.wait_for_url("**name=Gran*")
    page.reload()
    expect(page.get_by_label("Name these rules")).to_have_value("Gran")
