import pytest

from scorekeeper.errors import Illegal
from scorekeeper.game.log import Rename, Undo
from scorekeeper.game.steps import Line, Total
from scorekeeper.words.sentences import explain
from tests.support.games import game, play, refusal, totals

THREE = "Ann, Bo, Cy"


def test_a_latecomer_takes_the_last_seat_and_who_is_next_does_not_change():
    assert play("", "Ann: 50", "Bo: 50", "Cy: joins").player.name == "Ann"
    assert play("", "Ann: 50", "Cy: joins", "Bo: 50").player.name == "Cy"


def test_nobody_joins_in_the_last_round():
    assert "last round" in refusal("", "Ann: 10000", "Cy: joins")


@pytest.mark.parametrize(("leaver", "up"), [("Ann", "Bo"), ("Bo", "Cy"), ("Cy", "Bo")])
def test_leaving_never_moves_the_turn_to_the_wrong_person(leaver, up):
    assert play("", "Ann: 50", f"{leaver}: leaves", players=THREE).player.name == up


def test_a_last_round_goes_on_without_its_leader():
    assert play("", "Ann: 10000", "Ann: leaves", "Bo: 50", "Cy: 100", players=THREE).winners == ("Cy",)


def test_the_last_round_ends_when_its_last_player_leaves():
    assert play("", "Ann: 10000", "Bo: leaves").winners == ("Ann",)


def test_with_nobody_left_there_is_no_winner():
    assert play("", "Ann: leaves", "Bo: leaves").winners == ()


def test_an_adjustment_is_no_turn_and_puts_nobody_on_the_board():
    table = play("boxed", 'Ann: adjust 600 "birthday"')
    assert (totals(table), table.player.name, table.player.on_board) == ([600, 0], "Ann", False)


@pytest.mark.parametrize(("points", "words"), [(10000, "Only a bank"), (10050, "Only a bank"), (25, "multiple of 50")])
def test_some_adjustments_are_refused(points, words):
    assert words in refusal("", f'Ann: adjust {points} "why not"')


def test_ending_early_goes_to_the_highest_total():
    assert play("", "Ann: 50", "Bo: 100", "End").winners == ("Bo",)


def test_a_rename_covers_earlier_turns_and_can_be_undone():
    before = game("", "Ann: 50", "Bo: keep 1")
    renamed = before.add(Rename("Bo", "Bob"))
    assert [played.line.player for played in renamed.played] == ["Ann", "Bob"]
    assert renamed.add(Undo()) == before


def test_a_rename_cannot_take_another_players_name():
    with pytest.raises(Illegal) as refused:
        game("").add(Rename("Bo", "ANN"))
    assert "already a player" in explain(refused.value)


def test_a_latecomer_can_sit_after_anyone_and_who_is_next_does_not_change():
    table = play("", "Ann: 50", "Di: joins after ann", players=THREE)
    assert ([player.name for player in table.players], table.player.name) == (["Ann", "Di", "Bo", "Cy"], "Bo")
    assert play("", "Ann: 50", "Di: joins after Bo", "Bo: 50", players=THREE).player.name == "Di"
    assert "Did you mean “Bo”" in refusal("", "Di: joins after Bob")


def test_a_rename_reaches_the_player_whom_a_latecomer_sat_after():
    renamed = game("", "Cy: joins after Ann").add(Rename("Ann", "Al")).add(Rename("Bo", "Ann"))
    assert [player.name for player in renamed.table.players] == ["Al", "Cy", "Ann"]


def test_one_who_left_comes_back_to_their_seat_total_and_place_on_the_board():
    table = play("boxed", "Ann: 500", "Ann: leaves", "Bo: 0", "Ann: joins", "Cy: 0", "Ann: 50", players=THREE)
    assert totals(table) == [550, 0, 0]


def test_a_total_typed_in_the_middle_of_a_turn_stands_in_place_of_its_dice():
    before = game("", "Ann: keep 115; keep 5")
    after = before.add(before.line_entry(Line("Ann", (Total(450),)), afresh=True))
    assert (totals(after.table), after.steps, after.add(Undo())) == ([450, 0], 1, before)
