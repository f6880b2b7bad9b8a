"""Nothing that is entered is dropped, doubled or given to the wrong player without the scorekeeper choosing so."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser.sync.test_shut_out import revoke_with_a_turn_unsent
from tests.support.proxy import Proxy

THREE = "Ann Bo Cy"


@pytest.fixture
def pair(phone, new_phone, network):
    """The second reaches the server through a network that the test controls."""
    other = new_phone(network.port).join(phone.start(players=THREE))
    other.is_stored().shows_running("Ann", 0)
    return phone, other


def has_no_keys(phone):
    expect(phone.key("Keep score here")).to_be_visible()
    expect(phone.key("Bank")).to_be_disabled()
    return phone


def test_dice_half_entered_on_one_phone_are_not_given_to_the_next_player(pair):
    phone, other = pair
    other.tap("1 1")
    phone.tap("1 1 5 Bank")
    other.says("Another phone is keeping score. Not counted: 1 1.")
    other.page.keyboard.type("5\n")
    other.tap("Keep_score_here 5 5 5 Bank")
    has_no_keys(phone).shows_totals(250, 500, 0)


@pytest.mark.parametrize(("typed", "name", "running"), [("115\n", "Bo", 0), ("115 ", "Ann", 250), ("f", "Bo", 0)])
def test_a_turn_entered_on_both_counts_once_however_late_the_second(pair, typed, name, running):
    phone, other = pair
    phone.page.keyboard.type(typed)
    has_no_keys(other).later(60).page.keyboard.type(typed)
    other.says("These keys are off.").shows_running(name, running)
    assert other.is_saved().exported() == phone.is_saved().exported()
    phone.shows_running(name, running)


def test_the_keys_are_off_after_a_reload_and_on_a_phone_that_comes_late_until_one_tap(pair, new_phone):
    phone, other = pair
    phone.tap("1 Bank").is_saved()
    has_no_keys(has_no_keys(other).reopen()).tap("More Pass").says("These keys are off.")
    late = has_no_keys(new_phone().go(phone.link("Keep score")))
    late.tap("Keep_score_here Farkle").shows_running("Cy", 0)


def test_the_keys_are_handed_over_with_no_network(pair, network):
    phone, other = pair
    phone.tap("1 Bank")
    has_no_keys(other)
    network.drop_requests = True
    other.tap("Keep_score_here 5 Bank")
    network.drop_requests = False
    has_no_keys(phone).shows_totals(100, 50, 0)


def test_a_rename_or_an_adjustment_moves_no_keys(pair):
    phone, other = pair
    phone.tap("1 Bank 5")
    has_no_keys(other).at_the_table("Rename a player", "Rename", renamed="Bo", name="Bob")
    other.at_the_table("Adjust a total", "Adjust", adjusted="Cy", points="100", reason="luck")
    phone.shows_totals(100, 0, 100).tap("Bank")
    has_no_keys(other).shows_totals(100, 50, 100)


def test_dice_are_not_given_to_the_next_player_when_another_phone_says_that_theirs_has_left(pair):
    phone, other = pair
    phone.tap("1 1")
    other.at_the_table("Someone leaves", "Leave", leaver="Ann")
    phone.says("Not counted: 1 1.").tap("OK").shows_running("Bo", 0)


@pytest.mark.parametrize("pad", ["Dice", "Points"])
def test_keep_score_here_lies_where_no_key_does(pair, pad):
    phone, other = pair
    keys = other.tap(pad).page.locator("#turn-area").bounding_box()
    phone.tap("Farkle")
    button = has_no_keys(other).key("Keep score here").bounding_box()
    assert button["y"] + button["height"] < keys["y"]
    assert other.page.locator("#turn-area").bounding_box() == keys


def test_the_same_steps_count_once_and_the_rest_go_on_top(pair, network):
    phone, other = pair
    network.drop_requests = True
    other.tap("5 1 Roll 1 Bank 5 Bank")
    phone.tap("1 5 Roll 1 Bank").is_saved()
    network.drop_requests = False
    phone.shows_totals(250, 50, 0)


def test_a_bank_with_no_network_goes_on_top_of_a_rename_and_an_adjustment(pair, network):
    phone, other = pair
    network.drop_requests = True
    other.tap("1 1 1 5 Bank 5")
    phone.at_the_table("Rename a player", "Rename", renamed="Ann", name="Annie")
    phone.at_the_table("Adjust a total", "Adjust", adjusted="Cy", points="100", reason="luck").is_saved()
    network.drop_requests = False
    phone.shows_totals(1050, 0, 100)
    other.says("Annie")
    other.shows_running("Bo", 50)


@pytest.mark.parametrize(("choice", "chosen", "kept"), [("Use_this", 50, 100), ("Use_the_other", 100, 50)])
def test_different_turns_stop_the_keys_until_one_is_chosen_and_the_other_can_be_kept(
    pair, network, choice, chosen, kept
):
    phone, other = pair
    network.drop_requests = True
    other.tap("5 Bank")
    phone.tap("1 Bank").is_saved()
    network.drop_requests = False
    other.says("Here: Ann banks 50. There: Ann banks 100.")
    other.tap("1 Bank").shows_totals(50, 0, 0)
    other.tap(f"Choose {choice}").is_saved()
    has_no_keys(phone if choice == "Use_this" else other)
    for each in pair:
        each.shows_totals(chosen, 0, 0)
    other.go("/").page.get_by_role("link", name=f"Ann {kept} ").click()
    other.shows_totals(kept, 0, 0)


def test_turns_made_after_another_phone_ended_the_game_are_kept_and_asked_about(pair, network):
    phone, other = pair
    network.drop_requests = True
    other.tap("5 Bank")
    phone.at_the_table("End the game early", "End_now").is_saved()
    network.drop_requests = False
    other.says("Here: Ann banks 50. There: The game ends here.")
    other.tap("Choose Use_this")
    phone.shows_running("Bo", 0)


def test_a_revoked_link_stops_the_keys_and_a_new_one_asks_before_sending(pair, network):
    phone, other = pair
    link = revoke_with_a_turn_unsent(phone, other, network)
    other.tap("1 Bank").shows_totals(50, 0, 0)
    other.go(link).says("has entries that never arrived")
    assert "Ann:" not in other.exported()
    other.tap("Choose Add_them").is_saved()
    assert other.exported().endswith("Ann: keep 5; bank 50\n")


def test_a_deleted_game_can_be_kept_as_one_of_the_phones_own(pair):
    phone, other = pair
    other.tap("5 Bank").is_saved()
    phone.scorebook().tap("Delete")
    other.says("This link does not work.")
    other.tap("Choose Keep_as 1 Bank").is_saved().shows_totals(50, 100, 0)
    other.go("/").says("Ann 50 · Bo 100 · Cy 0")


# Done in the page, in one go, since an answer from the server could otherwise change the screen between two clicks.
ANSWER = """async (side) => {
    const until = async (found) => { while (!found()) await new Promise((done) => setTimeout(done, 20)); };
    const shown = (selector) => [...document.querySelectorAll(selector)].find((each) => each.checkVisibility());
    if (shown("#hold-choose")) {
        shown("#hold-choose").click();
        await until(() => shown("[name=keep]") || !shown("#hold-choose"));
        shown(`#panel button[value=${side}]`)?.click();
    } else shown("#hold-ok")?.click();
}"""
BANK = """(points) => {
    if (document.getElementById("hold").checkVisibility()) return "held";
    document.querySelector("[data-key=take]").click();
    for (const key of [...`${points}`].map((digit) => `digit ${digit}`).concat("bank")) {
        document.querySelector(`[data-key="${key}"]`).click();
    }
    return document.getElementById("hold-text").textContent;
}"""


@pytest.mark.parametrize("seed", range(2))
def test_through_any_faults_each_entry_is_on_the_server_once_or_was_put_to_the_scorekeeper(new_phone, own_server, seed):
    rng, entered = random.Random(seed), []
    with Proxy(own_server.port) as first, Proxy(own_server.port) as second:
        owner = new_phone(first.port).start("target=9999950", THREE)
        phones = {first: owner, second: new_phone(second.port).join(owner)}
        for phone in phones.values():
            phone.is_stored().tap("Points")
        for step in range(70):
            network, phone = rng.choice(list(phones.items()))
            action = rng.choices(["bank", "fault", "mend", "reopen", "wait", "restart"], [14, 4, 5, 2, 5, 0.5])[0]
            phone.page.evaluate(ANSWER, rng.choice(["phone", "server"]))
            if action == "bank":
                points = 1000 + 50 * step
                said = phone.page.evaluate(BANK, points)
                assert said in ("", "held")
                entered += [points] * (not said)
            elif action in ("fault", "mend"):
                fault = rng.choice(["drop", "lose", "hang"]) if action == "fault" else ""
                network.drop_requests, network.drop_replies = fault == "drop", fault == "lose"
                network.working.clear() if fault == "hang" else network.working.set()
            elif action == "reopen":
                expect(phone.reopen().standings).to_be_visible()
            elif action == "wait":
                phone.page.wait_for_timeout(220)
            else:
                own_server.kill()
                own_server.start()

        for network in phones:
            network.drop_requests = network.drop_replies = False
            network.working.set()
        for _ in range(200):
            for phone in phones.values():
                phone.page.evaluate(ANSWER, "server")
            if all(phone.all_sent for phone in phones.values()):
                break
            owner.page.wait_for_timeout(200)
        shared = banks_in(owner.is_saved().exported())
        for phone in phones.values():
            phone.shows_totals(*(sum(shared[seat::3]) for seat in range(3)))
        games = [banks_in(text) for phone in phones.values() for text in every_game_file(phone.is_saved())]
    assert len(entered) > 15
    assert all(len(set(banks)) == len(banks) for banks in games)
    assert {points for banks in games for points in banks} == set(entered)


def banks_in(text):
    return [int(points) for points in re.findall(r"(?m)^\w+: (\d+)$", text)]


def every_game_file(phone):
    links = phone.scorebook().page.locator("a[href^='/game/']")
    expect(links.first).to_be_visible()
    return links.evaluate_all(
        "(links) => Promise.all(links.map(async ({ href }) => (await fetch(`${href}/game.txt`)).text()))"
    )


def test_an_overruled_phone_loses_the_keys(pair, network):
    phone, other = pair
    network.drop_requests = True
    other.tap("Points 3 00 Bank")
    phone.tap("Points 4 00 Bank 5 00 Bank").is_saved()
    network.drop_requests = False
    other.says("Two phones disagree")
    other.tap("Choose Use_this")
    has_no_keys(phone).shows_totals(300, 0, 0)


def test_a_choice_that_the_other_phone_has_overtaken_is_asked_again(pair, network):
    phone, other = pair
    network.drop_requests = True
    other.tap("5 Bank")
    phone.tap("1 Bank").is_saved()
    network.drop_requests = False
    other.says("Two phones disagree")
    other.tap("Choose").says("Use this")
    phone.tap("1 1 Bank").is_saved()
    other.page.wait_for_function("() => Object.values(localStorage).some((each) => each.includes('keep 11'))")
    other.tap("Use_this").says("Choose again")
    other.says("Bo banks 200.")


def test_more_keeps_what_was_typed_when_a_choice_arrives_behind_it(quick_pair, network):
    phone, other = quick_pair
    network.drop_requests = True
    other.tap("5 Bank More").click(other.page.get_by_text("Adjust a total", exact=True))
    other.page.fill("#points", "500")
    other.page.fill("#reason", "luck")
    phone.tap("1 Bank").is_saved()
    network.drop_requests = False
    other.says("Two phones disagree")
    expect(other.tap("Adjust").page.locator("#panel").get_by_role("alert")).to_contain_text("agree on the game")
    expect(other.page.locator("#reason")).to_have_value("luck")


def test_a_clash_names_the_turn_that_differs(quick_pair, network):
    phone, other = quick_pair
    network.drop_requests = True
    other.tap("Points 3 00 Bank 5 00 Bank")
    phone.tap("1 1 5 Roll 5 Bank").is_saved()
    network.drop_requests = False
    other.says("Here: Ann banks 300. No dice. There: Ann banks 300. Dice: 1 1 5 and 5.")


def test_undo_takes_back_what_it_names_after_another_phone_undid_a_rename(quick_pair):
    phone, other = quick_pair
    phone.tap("1 Bank 5 5").at_the_table("Rename a player", "Rename", renamed="Ann", name="Annie").is_saved()
    other.says("Annie")
    other.tap("Keep_score_here Undo").is_saved()
    expect(phone.standings).not_to_contain_text("Annie")
    phone.tap("Undo_the_5").shows_totals(100, 0)
    phone.shows_running("Bo", 50)


def test_an_undo_moves_the_keys_and_leaves_the_other_phones_rename_standing(quick_pair, network):
    phone, other = quick_pair
    phone.tap("1 Bank").is_saved()
    other.shows_totals(100, 0)
    network.drop_requests = True
    other.tap("Keep_score_here Undo")
    phone.at_the_table("Rename a player", "Rename", renamed="Bo", name="Bob").is_saved()
    network.drop_requests = False
    has_no_keys(phone).shows_totals(0, 0)
    other.says("Bob")


def test_another_tabs_save_does_not_replace_a_tap_that_is_not_yet_saved(phone):
    phone.start().is_stored().page.evaluate("""() => {
        const key = `pocket:${location.hash.split("/")[1]}`;
        document.querySelector('[data-key="face 1"]').click();
        localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), savedAt: 0 }));
        dispatchEvent(new Event("storage"));
    }""")
    phone.tap("Bank").shows_totals(100, 0)


def test_a_choice_is_not_asked_again_just_because_the_game_has_a_new_receipt(new_phone, network, mortal_server):
    phone = new_phone(network.port).start()
    other = new_phone(network.port).join(phone)
    other.page.context.set_offline(True)
    other.tap("5 Bank")
    phone.tap("1 Bank").is_saved()
    other.page.context.set_offline(False)
    other.says("Two phones disagree").tap("Choose").says("Use this")
    receipt = """() => Object.values(localStorage).join().match(/"receipt":"[^"]+/)[0]"""
    before = other.page.evaluate(receipt)
    mortal_server.kill()
    mortal_server.start()
    other.page.wait_for_function(f"(before) => ({receipt})() !== before", arg=before)
    expect(other.tap("Use_this").page.locator("#panel")).to_be_hidden()
    phone.shows_totals(50, 0)
