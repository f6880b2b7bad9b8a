import pytest
from playwright.sync_api import expect


def fill(page, **fields):
    for label, text in fields.items():
        page.get_by_label(label.replace("_", " "), exact=True).fill(text)


def holds(page, **fields):
    for label, text in fields.items():
        expect(page.get_by_label(label.replace("_", " "), exact=True)).to_have_value(text)


def test_two_names_and_start_game_are_all_that_it_takes(phone):
    page = phone.go("/").page
    assert not page.evaluate("isSecureContext")
    page.get_by_label("Player 1").click()
    page.keyboard.type("Ann\nBo\n\n")
    phone.shows_totals(0, 0).shows_running("Ann", 0)


def test_a_field_appears_whenever_the_last_is_filled_up_to_twelve(phone):
    page = phone.go("/").page
    page.get_by_label("Player 1").click()
    page.keyboard.type("\n".join(f"P{letter}" for letter in "abcdefghijkl"))
    expect(page.locator("#players input")).to_have_count(12)
    page.get_by_label("Who starts").select_option(label="Pk")
    phone.tap("Start_game").shows_running("Pk", 0)
    expect(phone.standings.locator("[aria-current=true]")).to_be_in_viewport()


def test_it_remembers_the_players_the_rules_and_the_pad_and_offers_the_unfinished_game(phone):
    game = phone.start("boxed,target=2000").tap("Points 5 00 Bank").is_saved().page.url.partition("#")[2]
    page = phone.go("/").page
    expect(page.get_by_role("link", name="Ann 500 · Bo 0")).to_have_attribute("href", f"/{game}")
    holds(page, Rules="boxed, target=2000", Player_1="")
    phone.tap("Same_2 Move_seat_2_up Start_game").shows_running("Bo", 0)
    expect(phone.key("Points")).to_have_attribute("aria-pressed", "true")


def test_the_computers_games_and_players_are_offered_on_a_phone_that_has_never_seen_them(phone):
    page = phone.paste("Rules: zilch\nPlayers: Ann, Bo\nAnn: 500").page
    phone.go("/presets").page.evaluate("localStorage.clear()")
    phone.go("/").tap("Bo")
    holds(page, Player_1="Bo")
    page.get_by_role("link", name="Ann 500").click()
    phone.shows_totals(500, 0)


def test_empty_seats_are_passed_over_and_the_starter_moves_with_their_seat(phone):
    page = phone.go("/").page
    fill(page, Player_1=" Ann ", Player_2="Gone", Player_3="Bo", Player_4="Cy")
    fill(page, Player_2="")
    page.get_by_label("Who starts").select_option(label="Cy")
    phone.tap("Move_seat_4_up Start_game")
    expect(phone.standings.locator("bdi")).to_have_text(["Cy", "Bo", "Ann"])


def test_anyone_may_start_at_random(phone):
    page = phone.go("/").page
    fill(page, Player_1="Ann", Player_2="Bo")
    page.get_by_label("Who starts").select_option("random")
    page.evaluate("Math.random = () => 0.9")
    phone.tap("Start_game").shows_running("Bo", 0)


def test_what_was_typed_survives_the_editor_whichever_way_it_is_left(phone):
    page = phone.go("/").page
    fill(page, Player_1="Ann", Player_2="Bo")
    page.get_by_label("Who starts").select_option(label="Bo")
    for leave in (page.go_back, page.get_by_role("link", name="Play", exact=True).click, phone.key("Play with").click):
        phone.click(page.get_by_role("link", name="Change the rules"))
        expect(phone.key("Play with")).to_be_visible()
        leave()
        holds(page, Who_starts="2", Player_1="Ann", Player_2="Bo")


@pytest.mark.parametrize(
    ("names", "message"),
    [({}, "Type at least one"), ({"Player_1": "Ann", "Player_2": " ANN"}, "already a player")],
)
def test_what_cannot_be_played_is_named_beside_its_field(phone, names, message):
    page = phone.go("/").page
    fill(page, **names)
    phone.tap("Start_game")
    expect(page.locator("[aria-invalid]")).to_be_focused()
    expect(page.locator(".field:has([aria-invalid])")).to_contain_text(message)


def test_rules_in_a_link_that_cannot_be_played_are_refused_with_the_cause(phone):
    phone.go("/?rules=boxed,dice=5").says("The rules in this link cannot be used. Straight needs six dice.")
    holds(phone.page, Rules="traditional")


def test_what_needs_the_computer_is_offered_only_while_it_is_in_reach(new_phone, network):
    phone = new_phone(network.port).go("/").is_stored()
    night = phone.page.get_by_role("link", name="Game night")
    expect(night).to_be_visible()
    network.drop_requests = True
    expect(night).to_be_hidden()
    network.drop_requests = False
    night.click()
    phone.says("Many tables").page.get_by_role("link", name="Check", exact=True).click()
    expect(phone.page.get_by_label("Verdict", exact=True)).to_be_visible()


def test_names_stay_text_on_every_screen(phone):
    name = "<img src=x>{a}$&"
    page = phone.go("/").page
    fill(page, Player_1=name, Player_2="Bo")
    phone.tap("Start_game 1 Bank").at_the_table("End the game early", "End_now").says(f"{name} wins!")
    for opened in ("Share_result", "Close Sheet"):
        phone.tap(opened)
    for path in ("/#scorebook", "/#"):
        phone.go(path).says(name)
        expect(page.locator("img[src=x]")).to_have_count(0)
