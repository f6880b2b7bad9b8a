from contextlib import suppress
from itertools import islice

import pytest
from hypothesis import given
from scorekeeper.disputes.preview import preview
from scorekeeper.words.rule_changes import rule_changes

from scorekeeper.errors import Illegal
from scorekeeper.game import turn
from scorekeeper.game.game import Game
from scorekeeper.game.log import ChangeRules, Correct, Undo
from scorekeeper.game.outcomes import Rule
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
    found = preview(old, new)
    assert found.totals == [("Ann", 600, 0), ("Bo", 650, 650)]
    assert found.consequences == ["Ann is no longer on the board."]
    assert found.illegal == ["Ann, round 2 (100): 100 is too little: Ann needs 500 to get on the board."]
    assert lay_out(new).rounds[1].boxes["Ann"][0].marks == "X"
    assert totals(correct(new, 3, "550").table) == [550, 650]
    assert new.add(Undo()) == old


def test_a_correction_can_reopen_a_finished_game():
    old = game("kingdom-come", "Ann: 4000")
    assert preview(old, correct(old, 1, "400")).consequences == [
        "The game is no longer over: it is Bo’s turn. Before: Ann wins with 4,000."
    ]


def test_a_correction_can_bring_on_a_penalty_and_the_last_round():
    old = game("zilch", "Ann: 0", "Bo: 300", "Ann: 300", "Bo: 300", "Ann: 0")
    assert "penalty now applies" in preview(old, correct(old, 3, "0")).consequences[0]
    assert "last round now begins after Bo’s turn in round 2" in preview(old, correct(old, 4, "9700")).consequences[0]


def test_an_illegal_or_unfinished_correction_is_refused():
    old = game("boxed", "Ann: 500")
    for steps, words in [("100", "too little"), ("keep 1", "must end"), ("leaves", "another turn")]:
        with pytest.raises(Illegal) as refused:
            correct(old, 1, steps)
        assert words in explain(refused.value)


def test_changing_the_rules_scores_every_turn_again():
    old = game("", "Ann: keep 111; bank", "Bo: roll 222333; keep 222333; bank")
    new = old.add(ChangeRules(read_rules("boxed, opening=0"), AT))
    assert preview(old, new).turns == ["Ann, round 1: 1,000 becomes 300.", "Bo, round 1: 500 becomes 2,500."]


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


def test_a_preview_says_what_a_penalty_takes_and_why():
    old = game("traditional, penalty_takes=last_bank, farkles_in_a_row=1", "Ann: 500", "Bo: 50", "Ann: 0")
    assert preview(old, correct(old, 1, "700")).consequences == [
        "Ann, round 2: the farkle penalty becomes 700, not 500. "
        "The first farkle in a row costs Ann their last bank, 700."
    ]
    assert preview(old, correct(old, 3, "50")).consequences == [
        "Ann, round 2: the farkle penalty of 500 no longer applies."
    ]


def test_a_preview_follows_a_gift():
    old = game("traditional, finish=exact_give, target=1000", "Ann: 900", "Bo: 50", "Ann: 200")
    assert preview(old, correct(old, 1, "500")).consequences == ["Ann, round 2: Bo no longer gets the gift of 200."]


def test_a_change_of_rules_lists_own_values_with_the_options():
    old, new = read_rules("traditional, 3333=900"), read_rules("traditional, three_ones=300, 111111=win")
    assert rule_changes(old, new) == [
        "Three 1s: 300 (was 1,000).",
        "Four 3s: 1,000 (was 900).",
        "Six 1s: Wins (was 3,000).",
    ]


def test_a_preview_says_who_is_knocked_back():
    old = game("traditional, knock_back=yes", "Ann: 500", "Bo: 300")
    new = correct(old, 2, "500")
    why = say(new.played[1].outcome.changes[1].why)
    assert preview(old, new).consequences == [f"Bo, round 1: this bank now knocks Ann back. {why}"]
    assert preview(new, old).consequences == ["Bo, round 1: Ann is no longer knocked back by 500."]


def test_a_preview_does_not_take_a_new_rule_for_a_knock_back(monkeypatch):
    def toll(table):
        return table.crediting(table.rivals[0], -100, Rule.ADJUSTED, by=-100, reason="toll")

    monkeypatch.setattr(turn, "_knock_back", toll)
    old = game("traditional, knock_back=yes", "Ann: farkle")
    new = correct(old, 1, "500")
    assert preview(old, new).consequences == [
        "Ann, round 1: this turn now changes Bo’s total. Bo’s total is adjusted by −100 (“toll”)."
    ]
    assert preview(new, old).consequences == ["Ann, round 1: this turn no longer changes Bo’s total by 100."]


def test_a_preview_gives_the_result_only_if_it_changes():
    old = game("ten-thousand", "Ann: 500", "Bo: 300", "Ann: 9500")
    assert preview(old, correct(old, 2, "400")).consequences == []
    assert preview(old, correct(old, 1, "600")).consequences == ["Ann wins with 10,100. Before: Ann wins with 10,000."]


def test_a_game_cut_to_one_round_is_not_said_to_lack_a_last_round():
    old = game("", "Ann: 10000")
    assert preview(old, old.add(ChangeRules(read_rules("traditional, rounds=1"), AT))).consequences == []


def test_a_replay_from_the_middle_of_a_turn_ends_it_before_the_next_player():
    begun = game("traditional", "Ann: keep 1").table
    played = list(islice(replay(begun, [Line("Bo", read_steps("300"))]), 5))
    assert [(each.outcome.kind, totals(each.after)) for each in played] == [("pass", [0, 0]), ("bank", [0, 300])]


def test_switching_to_tens_warns_that_typed_totals_stay_as_they_are():
    old = game("", "Ann: 600", "Bo: keep 1; bank")
    assert "stay as typed" in preview(old, old.add(ChangeRules(read_rules("1=10, 5=5"), AT))).consequences[0]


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
