from contextlib import suppress
from itertools import islice

import pytest
from hypothesis import given

from scorekeeper.errors import Illegal
from scorekeeper.game.game import Game
from scorekeeper.game.log import ChangeRules, Correct, Undo
from scorekeeper.game.replay import replay
from scorekeeper.game.steps import END, END_OF_ROUND, Line
from scorekeeper.notation.export import export
from scorekeeper.notation.game_file import read_file
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.notation.steps import read_steps
from scorekeeper.reports.sheet import lay_out
from scorekeeper.words.sentences import explain, say
from tests.support.games import check, game, random_game, rngs, totals, turn_entry

AT = "2026-01-02T20:15+00:00"


def correct(old, number, steps):
    return old.add(Correct(number, read_steps(steps), AT))


def test_a_later_turn_that_becomes_illegal_is_named_and_counts_as_a_pass():
    old = game("boxed", "Ann: 500", "Bo: 600", "Ann: 100", "Bo: 50")
    new = correct(old, 1, "farkle")
    assert totals(new.table) == [0, 650]
    assert say(new.played[2].problem) == "100 is too little: Ann needs 500 to get on the board."
    assert lay_out(new).rounds[1].boxes["Ann"][0].marks == "X"
    assert totals(correct(new, 3, "550").table) == [550, 650]
    assert new.add(Undo()) == old


def test_a_correction_can_reopen_a_finished_game():
    old = game("kingdom-come", "Ann: 4000")
    assert (old.table.over, correct(old, 1, "400").table.over) == (True, False)


def test_an_illegal_or_unfinished_correction_is_refused():
    old = game("boxed", "Ann: 500")
    for steps, words in [("100", "too little"), ("keep 1", "must end"), ("leaves", "another turn")]:
        with pytest.raises(Illegal) as refused:
            correct(old, 1, steps)
        assert words in explain(refused.value)


def test_changing_the_rules_scores_every_turn_again():
    old = game("", "Ann: keep 111; bank", "Bo: roll 222333; keep 222333; bank")
    new = old.add(ChangeRules(read_rules("boxed, opening=0"), AT))
    assert (totals(old.table), totals(new.table)) == ([1000, 500], [300, 2500])


def test_a_farkle_that_now_scores_no_longer_counts():
    old = game("ten-thousand", "Ann: roll 223344", "Bo: 50")
    assert "no longer ends" in say(old.add(ChangeRules(read_rules(""), AT)).played[0].problem)


def test_a_latecomer_let_back_in_passes_the_turns_that_they_missed():
    old = game("target=2000, finish=beat_the_leader", "Ann: 50", "Cy: joins")
    shut_out = correct(old, 1, "2000")
    for steps in ("2050", "100"):
        shut_out = shut_out.add(turn_entry(shut_out, read_steps(steps)))
    assert export(correct(correct(shut_out, 3, "50"), 1, "50")).endswith("Bo: 50\nCy: pass\nAnn: 100\n")


def test_export_keeps_what_no_longer_counts_as_comments():
    assert export(correct(game("boxed", "Ann: 500", "Bo: 0", "Ann: 100"), 1, "0")).splitlines()[3:] == [
        f"# Corrected {AT}. Was: Ann: 500",
        "Ann: 0",
        "Bo: 0",
        "# Not counting: Ann: 100",
        "Ann: pass",
    ]


def test_a_replay_from_the_middle_of_a_turn_ends_it_before_the_next_player():
    begun = game("traditional", "Ann: keep 1").table
    played = list(islice(replay(begun, [Line("Bo", read_steps("300"))]), 5))
    assert [(each.outcome.kind, totals(each.after)) for each in played] == [("pass", [0, 0]), ("bank", [0, 300])]


@given(rngs)
def test_corrections_made_one_after_another_give_the_game_that_their_log_does(rng):
    played = random_game(rng)
    for _ in range(12):
        steps = read_steps(rng.choice(["farkle", "pass", "500", "3000", "keep 555; bank"]))
        with suppress(Illegal):
            correction = Correct(rng.randint(1, len(played.lines)), steps, "2026-01-02T20:15")
            played = played.add(Undo() if rng.random() < 0.2 and len(played.entries) > 1 else correction)
    loaded = Game.from_log(played.setup, played.entries)
    assert (played, played.played, played.tallies) == (loaded, loaded.played, loaded.tallies)


@pytest.mark.parametrize("ending", [END, END_OF_ROUND])
def test_a_game_at_the_step_limit_can_still_be_ended_and_put_right(monkeypatch, ending):
    monkeypatch.setattr("scorekeeper.game.game.MAX_STEPS", 2)
    full = game("", "Ann: 500", "Bo: 300")
    with pytest.raises(Illegal):
        full.add(turn_entry(full, read_steps("50")))
    ended = full.add(full.line_entry(Line("", (ending,))))
    assert ended.table.winners == ("Ann",)
    assert ended.add(Correct(2, read_steps("600"), "2026-01-02T20:15")).table.winners == ("Bo",)


def test_the_export_of_a_game_that_was_ended_at_the_step_limit_can_be_read():
    turns = ["Ann: 0", "Bo: 0", "Cy: 50"] * 6666 + ["Ann: 0", "Bo: 0"]
    text = "\n".join(["Rules: target=9999950", "Players: Ann, Bo, Cy", *turns, "End of round", "End"])
    assert check(read_file(text)).game().table.winners == ("Cy",)
