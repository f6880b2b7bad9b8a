import pytest

from scorekeeper.errors import Unreadable
from scorekeeper.game.game import Game
from scorekeeper.game.log import Correct, Rename, Undo
from scorekeeper.game.steps import END, Line, Total
from scorekeeper.importing.reading import check_text
from scorekeeper.notation.export import export
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.reports.sheet import lay_out, sheet_notes
from scorekeeper.words.sentences import say
from tests.support.games import game, play, refusal, totals

THREE = "Ann, Bo, Cy"
TIED = ("Ann: 500", "Bo: 100", "Cy: 500")


def test_the_named_play_in_the_games_order_and_anyone_may_win():
    lines = ("Ann: 500", "Bo: 1000", "Cy: 100", "Play on: Cy, Ann", "Ann: 450")
    table = play("rounds=1", *lines, players=THREE)
    assert (table.status, table.player.name, table.round, table.to_lead) == ("last_round", "Cy", 2, 950)
    assert play("rounds=1", *lines, "Cy: 0", players=THREE).winners == ("Bo",)
    assert play("rounds=1", *lines, "Cy: 0", "Play on: Ann", "Ann: 100", players=THREE).winners == ("Ann",)


@pytest.mark.parametrize("finish", ["at_once", "exact_lose", "exact_give", "exact_subtract"])
def test_the_target_and_the_finish_play_no_part(finish):
    lines = ("Ann: 1000", "Play on: Ann, Bo", "Ann: 200", "Bo: adjust 1000 prize", "Bo: 300")
    table = play(f"target=1000, finish={finish}", *lines)
    assert (totals(table), table.winners) == ([1200, 1300], ("Bo",))


def test_a_tie_plays_on_by_itself_until_one_leads_alone():
    lines = (*TIED, "Ann: 100", "Cy: 100", "Ann: 0")
    assert play("rounds=1, ties=play_on", *lines, players=THREE).player.name == "Cy"
    assert play("rounds=1, ties=play_on", *lines, "Cy: 50", players=THREE).winners == ("Cy",)


def test_such_a_tie_may_be_written_out_but_only_as_it_is():
    assert play("rounds=1, ties=play_on", *TIED, "Play on: Cy, Ann", players=THREE).extra_rounds == 1
    assert "not over yet" in refusal("rounds=1, ties=play_on", *TIED, "Play on: Ann", players=THREE)


def test_end_now_shares_a_tie_that_the_end_of_a_round_plays_off():
    assert play("ties=play_on", *TIED, "End", players=THREE).winners == ("Ann", "Cy")
    table = play("ties=play_on", *TIED, "End of round", players=THREE)
    assert (table.last_round.owed, table.round) == ({"Ann", "Cy"}, 2)


@pytest.mark.parametrize(
    ("rule", "last"), [("piggyback=anyone", "Bo: keep 1; bank"), ("carry_on_farkle=yes", "Bo: keep 1; F")]
)
def test_an_extra_round_starts_afresh(rule, last):
    first = "Ann: 150" if "bank" in last else "Ann: 50"
    table = play(f"rounds=1, ties=play_on, {rule}", first, "Bo: adjust 50 prize", last)
    assert (table.extra_rounds, table.offer, table.turn.running, table.turn.dice) == (1, None, 0, 6)


def test_who_cannot_play_on():
    assert refusal("traditional", "Ann: 50", "Play on: Ann") == "The game is not over yet, so nobody can play on."
    assert refusal("traditional", "Ann: 50", "Bo: leaves", "End", "Play on: Bo") == "Bo has left the game."
    assert refusal("traditional", "Ann: 50", "End", "Play on: Bo", "Ann: 50") == "It is Bo’s turn, not Ann’s."
    with pytest.raises(Unreadable, match="Name each player"):
        play("traditional", "Ann: 50", "End", "Play on")


@pytest.mark.parametrize(
    "line", ["play on:ann;BO", "Play on: Ann and Bo.", "PLAY ON : Ann, and Bo", 'Play on: "Ann" , @2']
)
def test_playing_on_as_people_type_it(line):
    assert play("traditional", "Ann: 50", "End", line).last_round.owed == {"Ann", "Bo"}


def test_a_player_called_play_on_still_has_turns():
    played = game("rounds=1", "Play on: 50", "Bo: 50", "Play on: Bo", "Bo: 50", players="Play on, Bo")
    assert totals(played.table) == [50, 100]
    assert '"Play on": 50' in export(played)


def test_a_rename_reaches_the_line_that_plays_on():
    played = game("rounds=1", "Ann: 50", "Bo: 50", "Play on: Bo").add(Rename("Bo", "Bo, Jr."))
    assert played.table.player.name == "Bo, Jr."
    assert export(played).endswith('Play on: "Bo, Jr."\n')


def test_a_correction_that_changes_who_is_tied_leaves_the_others_extra_turn_out():
    played = game("rounds=1, ties=play_on", "Ann: 500", "Bo: 500", "Cy: 500", "Ann: 100", "Bo: 50", players=THREE)
    played = played.add(Correct(1, (Total(50),), "2026-01-02T20:00"))
    assert (totals(played.table), played.table.player.name) == ([50, 550, 500], "Cy")


def test_the_sheet_marks_extra_rounds():
    played = game("target=1000", "Ann: 1000", "Bo: 0", "Play on: Bo", "Bo: 1050")
    sheet = lay_out(played)
    marks = [{name: boxes[0].marks for name, boxes in each.boxes.items()} for each in sheet.rounds]
    assert marks == [{"Ann": "R*", "Bo": "L"}, {"Bo": "E*"}]
    assert sheet_notes(played, sheet) == ["Round 1: Play goes on, with one more turn for Bo."]


def test_a_grid_leaves_blank_those_who_sit_out_a_play_off():
    grid = "Ann,Bo,Cy\n500,1000,1000\n0,,\n,100,50"
    found = check_text(grid, read_rules("target=1000, ties=play_on"))
    assert (found.problems, found.table.winners) == ([], ("Bo",))


def test_a_turn_that_the_end_cuts_short_counts_for_nothing_and_undo_brings_it_back():
    before = game("traditional", "Ann: 100", "Bo: keep 111")
    ended = before.add(before.line_entry(Line("", (END,))))
    assert (totals(ended.table), ended.table.winners, ended.tallies.get("Bo")) == ([100, 0], ("Ann",), None)
    assert export(ended).endswith("# Not counting: Bo: keep 111\nEnd\n")
    assert ended == Game.from_log(ended.setup, ended.entries)
    assert ended.table == play("traditional", "Ann: 100", "Bo: keep 111", "End")
    assert ended.add(Undo()) == before


def test_partners_roll_in_rotation_and_a_pass_is_a_turn():
    def next_up(*lines):
        fact = play("traditional", *lines, players="Ann & Cy & Di, B&B").partner_to_roll
        return fact and say(fact)

    assert next_up() == "Ann rolls for Ann & Cy & Di."
    assert next_up("Ann & Cy & Di: 0") is None
    assert next_up("Ann & Cy & Di: 0", "B&B: 50", "Ann & Cy & Di: pass", "B&B: 50") == "Di rolls for Ann & Cy & Di."


def test_a_game_until_the_bell_has_no_target_and_no_last_round_of_its_own():
    lines = ["Ann: 500", "Bo: 450"] * 101
    assert play("rounds=bell, finish=at_once", *lines).status == "playing"
    assert play("rounds=bell", *lines, "Ann: 0", "End of round", "Bo: 6000").winners == ("Bo",)
