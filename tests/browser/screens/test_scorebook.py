import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

RELEASED = Path(__file__).with_name("scorebook-1.json")
WON = "Rules: boxed\nPlayers: Ann, Bo\nAnn: 500\nEnd"

# As another phone of the same scorebook would.
DELETE = """async () => {
    const { token } = await (await fetch("api/session")).json();
    const headers = { "X-CSRFToken": token, "Content-Type": "application/json" };
    await fetch(`${location.hash.slice(1)}/delete`, { method: "POST", headers, body: "{}" });
}"""


def games(phone):
    return expect(phone.page.locator("a.game"))


def wins(phone):
    return expect(phone.page.get_by_label("Wins").get_by_role("listitem"))


def save(phone):
    with phone.go("/#scorebook").is_in_reach().page.expect_download() as download:
        phone.tap("Save_all_games")
    return download.value.path().read_text("utf-8")


def save_our_rules(phone):
    """And wait until the phone knows that the computer has them."""
    page = phone.go("/#rules?rules=zilch&name=Ours").is_in_reach().page
    with page.expect_response("**/api/rulesets"):
        phone.tap("Save")
    page.wait_for_function("""() => Object.values(localStorage).some((text) => text.includes('"changes":[]')
        && text.includes("Ours"))""")
    return phone


def restore(phone, text):
    file = {"name": "scorebook.json", "mimeType": "application/json", "buffer": text.encode()}
    phone.page.get_by_label("Restore").set_input_files(file)
    return phone


def test_it_counts_wins_in_games_that_were_played_out_against_somebody(phone):
    for text in (WON, "Players: BO, ann\nBO: 50\nEnd", WON, "Players: Ann\nAnn: 50\nEnd", "Players: Ann, Bo\nEnd"):
        phone.paste(text)
    wins(phone.start().scorebook()).to_have_text(["Ann 2 of 3", "Bo 1 of 3"])
    games(phone).to_have_count(6)


def test_all_games_move_to_another_scorebook_whole_and_only_once(phone, new_phone):
    phone.paste(WON).go("/presets").page.evaluate("localStorage.clear()")  # So that only the computer has this one.
    phone.start('3333=900, name="Ours"', "Cy Di").tap("3 3 3 3 Bank 5 Bank").correct("Di, round 1", "1")
    exported, text = phone.is_saved().exported(), save(phone)
    other = restore(new_phone().scorebook(), text).says("Added 2 games.")
    expect(other.page.get_by_role("link", name="Only on this phone")).to_have_count(0)
    restore(other, text).says("Added 0 games.")
    games(other.reopen()).to_have_count(2)
    other.page.get_by_role("link", name="Cy 900").click()
    link = other.shows_totals(900, 100).link("Watch")
    assert other.page.evaluate("(link) => fetch(`${link}/game.txt`).then((answer) => answer.text())", link) == exported
    expect(other.go("/").page.get_by_label("Rules", exact=True)).to_contain_text("Ours")
    games(restore(phone, text).says("Added 0 games.")).to_have_count(2)


def test_the_released_file_opens_whole(phone):
    restore(phone.scorebook(), RELEASED.read_text("utf-8")).says("Added 2 games.")
    wins(phone).to_have_text(["Smith, Jr. 1 of 1", "Annie 0 of 1", "Di 0 of 1"])
    phone.page.get_by_role("link", name="Smith, Jr. won").click()
    phone.shows_totals(550, 1300, 0).tap("Sheet").says("was 50").says("the rules were changed")


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:-40], "damaged"),
        (lambda text: text.replace("keep 111", "keep 555"), "damaged"),
        (lambda text: text.replace('"version":1', '"version":2'), "a later Scorekeeper"),
        (lambda _: "Players: Ann", "not a saved scorebook"),
    ],
)
def test_a_damaged_file_changes_nothing(phone, damage, message):
    restore(phone.scorebook(), damage(RELEASED.read_text("utf-8"))).says(message)
    games(phone).to_have_count(0)
    expect(phone.go("/").page.get_by_label("Rules", exact=True)).not_to_contain_text("Gran")


def test_a_file_that_an_editor_has_laid_out_again_is_not_damaged(phone):
    text = json.dumps(json.loads(RELEASED.read_text("utf-8")), indent=2).replace("\n", "\r\n")
    restore(phone.scorebook(), f"\ufeff{text}").says("Added 2 games.")


def test_an_older_file_undoes_no_play_and_brings_back_a_deleted_game(phone):
    phone.paste(WON).start(players="Cy Di").tap("1 Bank").is_saved()
    text = save(phone)
    phone.page.get_by_role("link", name="Cy 100").click()
    phone.tap("5 Bank").is_saved().go("/#scorebook").tap("Delete_the_game_of_Ann").says("The game is deleted.")
    games(restore(phone, text).says("Added 1 game.")).to_have_count(2)
    expect(phone.page.get_by_role("link", name="Only on this phone")).to_have_count(0)
    games(phone.reopen().says("Cy 100 · Di 50").says("Ann won")).to_have_count(2)


def test_a_double_tap_deletes_one_game(phone):
    for _ in range(3):
        phone.paste(WON)
    games(phone.scorebook()).to_have_count(3)
    phone.key("Delete").first.dblclick()
    phone.says("The game is deleted.")
    games(phone.reopen()).to_have_count(2)


def test_a_scorebook_that_goes_there_and_back_doubles_nothing(phone, new_phone):
    text = save(phone.paste(WON).paste(WON.replace("500", "600")).start().tap("1 Bank").is_saved())
    other = restore(new_phone().scorebook(), text).says("Added 3 games.")
    expect(other.page.get_by_role("link", name="Only on this phone")).to_have_count(0)
    games(restore(phone, save(other)).says("Added 0 games.")).to_have_count(3)


def test_a_game_that_went_two_ways_is_kept_both_ways_though_only_the_computer_has_the_other(phone, new_phone):
    other = restore(new_phone().scorebook(), save(phone.start().tap("1 Bank").is_saved())).says("Added 1")
    other.page.get_by_role("link", name="Ann 100").click()
    phone.page.get_by_role("link", name="Ann 100").click()
    text = save(other.tap("5 Bank").is_saved())
    phone.tap("1 Bank 1 Bank").is_saved().go("/presets").page.evaluate("localStorage.clear()")
    games(restore(phone.scorebook(), text).says("Added 1 game.")).to_have_count(2)
    games(restore(phone, text).says("Added 0 games.").says("Ann 200 · Bo 100").says("Ann 100 · Bo 50")).to_have_count(2)


def test_bringing_back_a_deleted_game_keeps_the_turns_that_were_never_sent(new_phone, network):
    phone = new_phone(network.port).start().tap("1 Bank").is_saved().is_stored()
    text = save(phone)
    phone.page.get_by_role("link", name="Ann 100").click()
    phone.shows_totals(100, 0).page.evaluate(DELETE)
    network.drop_requests = True
    phone.tap("5 Bank").shows_totals(100, 50).go("/#scorebook")
    network.drop_requests = False
    restore(phone.is_in_reach(), text).says("Added 1 game.")
    expect(phone.page.get_by_role("link", name="Only on this phone")).to_have_count(0)
    games(phone.reopen().says("Ann 100 · Bo 50")).to_have_count(1)


def test_it_says_when_the_older_games_cannot_be_read(phone):
    restore(phone.scorebook(), RELEASED.read_text("utf-8")).says("Added 2 games.")
    phone.page.add_init_script("indexedDB.open = () => { throw new Error('denied'); }")
    phone.reopen().says("older games could not be read")


def test_saved_rules_outlast_the_loss_of_the_scorebook_that_held_them(phone):
    save_our_rules(phone).page.context.clear_cookies()
    phone.go("about:blank").scorebook()
    expect(phone.go("/#?rules=boxed").page.get_by_label("Rules", exact=True)).to_contain_text("Ours")


def test_a_game_that_the_computer_once_refused_is_offered_again(phone):
    phone.page.route("**/api/games", lambda route: route.fulfill(status=404, json={"message": "Nothing here."}))
    phone.start(saved=False).says("Nothing here.").page.unroute("**/api/games")
    expect(phone.reopen().shows_totals(0, 0).page.locator("#hold")).to_be_hidden()
    phone.tap("1 Bank").is_saved().shows_totals(100, 0)


def test_a_name_put_right_during_a_night_has_one_record(phone):
    phone.paste(WON).tap("Rematch").at_the_table("Rename a player", "Rename", renamed="Ann", name="Annie")
    phone.tap("5 5 5 Bank").at_the_table("End the game early", "End_now").says("Annie wins!").is_saved()
    wins(phone.go("/#scorebook")).to_have_text(["Annie 2 of 2", "Bo 0 of 2"])


def test_a_file_that_holds_a_game_two_ways_brings_both_to_a_phone_with_its_beginning(phone, new_phone):
    begun = save(phone.start().tap("1 Bank").is_saved())
    other, third = (restore(new_phone().scorebook(), begun).says("Added 1") for _ in range(2))
    for each, keys in ((phone, "1 Bank"), (other, "5 Bank")):
        each.page.get_by_role("link", name="Ann 100").click()
        each.tap(keys).is_saved()
    both = save(restore(phone.go("/#scorebook"), save(other)).says("Added 1"))
    games(restore(third, both).says("Ann 100 · Bo 100").says("Ann 100 · Bo 50")).to_have_count(2)


def test_the_computers_games_are_listed_after_a_lost_request(phone):
    phone.paste(WON).go("/presets").page.evaluate("localStorage.clear()")
    phone.go("/#check").is_in_reach().page.route("**/api/scorebook/all", lambda route: route.abort(), times=1)
    games(phone.go("/#scorebook")).to_have_count(1)
