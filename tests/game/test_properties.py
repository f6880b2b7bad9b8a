"""Random rulesets and legal play. Making the game proves that one not yet over always has a legal step."""

from collections import Counter
from contextlib import suppress

from hypothesis import assume, given
from hypothesis import strategies as st

from scorekeeper.errors import Illegal, Unreadable
from scorekeeper.game.game import Game
from scorekeeper.game.log import ChangeRules, Correct, Undo
from scorekeeper.game.steps import FARKLE, PASS, Total
from scorekeeper.importing.csv_export import export_csv
from scorekeeper.importing.questions import Answers
from scorekeeper.importing.reading import check_text
from scorekeeper.importing.report import Report, check
from scorekeeper.notation.export import export
from scorekeeper.notation.game_file import read_file
from scorekeeper.notation.names import clean_names
from scorekeeper.reports.sheet import lay_out, sheet_notes
from scorekeeper.rules.options import WIN
from scorekeeper.words.sentences import say
from tests.support.games import random_entry, random_game, random_rules, rngs, rolled_game, totals

AWKWARD = ["Rules", "end", "#1 Dad", "Smith, Jr.", 'The "Boss"', "“Al”", "a: b", "x;y", "Date", '"', "500", "\uff25nd"]
AWKWARD += ["=1+1", "'@1", "-", "F", "Round", "Total", "* Rules", "a\u200db"]
names = st.lists(st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=8), min_size=1, max_size=4)


def upset(rng, game):
    """Correct turns and change rules at random, playing on in between."""
    for _ in range(4):
        steps = (rng.choice([FARKLE, PASS, Total(1500), Total(5000)]),)
        correction = Correct(rng.randint(1, len(game.played) + 1), steps, "2026-01-02T20:00")
        with suppress(Illegal):
            game = game.add(correction if rng.random() < 0.7 else ChangeRules(random_rules(rng), "2026-01-02T20:00"))
        for _ in range(5):
            game = game if game.table.over else game.add(random_entry(rng, game))
    return game


@given(rngs)
def test_a_game_that_is_not_over_has_a_legal_step_and_undo_takes_it_back_exactly(rng):
    game = random_game(rng, entries=rng.randint(0, 60))
    assume(not game.table.over)
    assert game.add(random_entry(rng, game)).add(Undo()) == game


@given(rngs)
def test_playing_on_and_replaying_agree(rng):
    game = upset(rng, random_game(rng))
    for _ in range(min(len(game.entries), 12)):
        assert Game.from_log(game.setup, game.entries) == game
        game = game.add(Undo())


@given(rngs)
def test_each_total_is_the_sum_of_its_explained_changes(rng):
    game, sums = upset(rng, random_game(rng)), Counter()
    for played in game.played:
        for change in played.outcome.changes if played.outcome else ():
            assert say(change.why)
            sums[change.player] += change.points
    sheet = lay_out(game)
    assert all(sums[each.name] == each.total == sheet.rounds[-1].totals[each.name] for each in game.table.players)
    assert len(sheet_notes(game, sheet)) >= sum(bool(played.problem) for played in game.played)


def accepted(typed):
    try:
        return clean_names(typed)
    except Unreadable:
        assume(False)


@given(rngs, names)
def test_export_then_import_gives_the_same_game_and_as_csv_the_same_totals_and_winner(rng, typed):
    game = upset(rng, random_game(rng, accepted(typed)))
    imported = check(read_file(export(game)))
    assert (
        imported.as_json()
        == Report(game.setup, [each for each in game.played if not each.problem], [], game.table).as_json()
    )
    assert imported.game().table.turn == game.table.turn
    assert imported.setup.date == game.setup.date
    grid = check_text(export_csv(game))
    assert grid.problems == []
    assert (grid.table.players, grid.table.ending) == (game.table.players, game.table.ending)
    assert grid.game().table.players == game.table.players


@given(rngs)
def test_a_true_sheet_of_totals_has_no_problem_under_any_rules(rng):
    rules = random_rules(rng)
    # Totals alone cannot show winning dice, or tell an overshoot, which breaks a run of farkles, from a farkle.
    assume(not rules.overshoot_ends_turn and WIN not in dict(rules.own).values())
    game = rolled_game(rng, rules, ("Ann", "Bo", "Cy"), turns=45)
    cells = [str(each.after.total(each.line.player)) for each in game.played]
    sheet = "\n".join(["Ann,Bo,Cy", *(",".join(cells[at : at + 3]) for at in range(0, len(cells), 3))])
    imported = check_text(sheet, rules, Answers(cells="totals"))
    assert (imported.problems, totals(imported.table)) == ([], totals(game.table))
    assert imported.table.winners == game.table.winners
