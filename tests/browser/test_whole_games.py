"""Seeded games, tapped in to the end. After every turn, the screen must agree with the engine."""

import random

import pytest
from playwright.sync_api import expect

from scorekeeper.notation.rulesets import read_rules
from scorekeeper.reports.working import throws
from tests.support.games import rolled_game, totals
from tests.support.pdfs import pages_of


def by_whole_rolls(phone, played):
    rolls = throws(played)
    for throw in rolls:
        if throw.taken_over:
            phone.tap("Take_over" * bool(played.before.piggyback))
            continue
        phone.tap(" ".join(map(str, throw.roll)))
        if throw.keep:
            phone.choose("".join(map(str, throw.keep.dice)))
            if throw is not rolls[-1] and "wins" in phone.key("Bank").inner_text():
                phone.tap("Roll")  # A die alone does not pass up a win.
    phone.tap("Farkle" if played.outcome.kind == "farkle" else "Bank")


def by_totals(phone, played):
    phone.tap(" ".join([*str(played.outcome.points), "Bank"]) if played.outcome.kind == "bank" else "Farkle")


@pytest.mark.parametrize(
    ("rules", "players", "enter", "seed"),
    [
        ("traditional", "Ann Bo", by_totals, 1),
        ("boxed,target=2000", "Ann Bo Cy Di Ed Flo", by_whole_rolls, 2),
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
    with phone.is_saved().page.expect_download() as download:
        phone.page.get_by_role("link", name="Print").click(modifiers=["Alt"])
    assert f"{game.table.winners[0]} wins with" in pages_of(download.value.path().read_bytes())[0]
    phone.tap("Rematch").shows_totals(*[0] * len(players.split()))
    expect(phone.key("Undo")).to_be_disabled()
