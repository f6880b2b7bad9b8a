"""Games tapped in to the end. The screens, the engine and the PDF must agree."""

import random

import pytest
from playwright.sync_api import expect

from scorekeeper.game.steps import PIGGYBACK, Kept, Rolled
from scorekeeper.notation.rulesets import read_rules
from tests.support.games import rolled_game, totals
from tests.support.pdfs import pages_of


def by_whole_rolls(phone, played):
    for step in played.line.steps:
        if step is PIGGYBACK:
            phone.tap("Take_over")
        elif isinstance(step, Rolled):
            phone.tap(" ".join(map(str, step.dice)))
        elif isinstance(step, Kept):
            phone.choose("".join(map(str, sorted(step.dice))))
    phone.tap("Farkle" if played.outcome.kind == "farkle" else "Bank")


def by_totals(phone, played):
    phone.tap(" ".join([*str(played.outcome.points), "Bank"]) if played.outcome.kind == "bank" else "Farkle")


def printed_sheet(phone):
    phone.is_saved().tap("Sheet").page.get_by_text("PDF and spreadsheet").click()
    with phone.page.expect_download() as download:
        phone.page.get_by_role("link", name="Get the PDF").click(modifiers=["Alt"])
    phone.tap("Close")
    return pages_of(download.value.path().read_bytes())[0]


@pytest.mark.parametrize(
    ("rules", "players", "enter", "seed"),
    [
        ("traditional", "Ann Bo", by_totals, 1),
        ("boxed,target=1000", "Ann Bo Cy Di Ed Flo", by_whole_rolls, 2),
        ("piggyback=anyone,carry_on_farkle=yes,finish=exact_give,target=1500", "Ann Bo Cy Di", by_whole_rolls, 3),
    ],
)
def test_a_game_to_its_winner_its_sheet_and_a_rematch(phone, rules, players, enter, seed):
    game = rolled_game(random.Random(seed), read_rules(rules), players.split(), turns=100)
    phone.start(rules, players).tap("Points" * (enter is by_totals))
    for played in game.played:
        enter(phone, played)
        phone.shows_totals(*totals(played.after))
        if not played.after.over:
            phone.shows_running(played.after.player.name, played.after.turn.running)
    phone.says(f"{game.table.winners[0]} wins!")
    assert f"{game.table.winners[0]} wins with" in printed_sheet(phone)
    phone.tap("Rematch").shows_totals(*[0] * len(players.split()))
    expect(phone.key("Undo")).to_be_disabled()


def test_a_careless_game_on_two_phones_under_edited_rules(phone, new_phone, network):
    page = phone.go("/rules").page
    for label, value in {"Three 1s": "300", "Six 6s": "900", "Straight": "1500"}.items():
        page.get_by_role("textbox", name=label, exact=True).fill(value)
        page.keyboard.press("Enter")
    phone.tap("Play_with")
    for seat, name in enumerate(("Ann", "Bo"), 1):
        page.get_by_label(f"Player {seat}", exact=True).fill(name)
    other = new_phone(network.port).go(phone.tap("Start_game").link("Keep score")).is_stored()

    phone.tap("6 6 6 6 6 6").choose("666666")
    phone.tap("Bank")
    other.shows_totals(900, 0).page.keyboard.type("666666\n")
    page.keyboard.type("550\n")
    other.shows_totals(900, 550).tap("Keep_score_here Points 1 00 50 Bank Dice 2 3 4 5 6 6 Bank")
    phone.shows_totals(1050, 600)

    network.drop_requests = True
    phone.tap("Keep_score_here 1 1 1 Bank").is_saved()
    other.tap("1 1 1 Bank 5 Bank Undo Undo Farkle")
    network.drop_requests = False

    phone.shows_running("Ann", 0)
    phone.tap("Keep_score_here").at_the_table("End the game early", "End_with_this_round").tap("Yes 5 Bank")
    phone.tap("1 1 1 2 3 4 6 6 6 Bank")
    for each in (phone, other):
        each.says("Bo wins!").shows_totals(1400, 1500)
        sheet = printed_sheet(each)
        assert "Bo wins with 1,500" in sheet
        assert "1,400" in sheet
