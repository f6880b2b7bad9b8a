from itertools import pairwise

from scorekeeper.game.log import Correct
from scorekeeper.game.steps import Total
from scorekeeper.reports.sheet import lay_out
from scorekeeper.sheets.graph import graph
from scorekeeper.sheets.pages import filled_page
from scorekeeper.sheets.pdf import render
from tests.support.games import game
from tests.support.pdfs import pages_of


def filled(played, record=False):
    pdf = render(filled_page(played, "letter", record=record))
    assert pdf.warnings == []
    return pages_of(pdf.data)


def test_farkles_penalties_the_last_round_and_the_winner_are_marked():
    (page,) = filled(game("zilch, target=900", *["Ann: 300", "Bo: farkle"] * 3))
    for words in ("Ann wins with 900.", "Farkle", "−500 PL", "Winner", "penalty for farkles in a row", "last round"):
        assert words in page
    assert "Totals, round by round" in page


def test_a_game_that_has_not_begun_prints_with_rounds_to_go_on_in_pencil():
    (page,) = filled(game(""))
    assert "It is Ann’s turn." in page
    assert "19 20" in page


def test_headers_repeat_on_further_pages():
    pages = filled(game("", *["Ann: 50", "Bo: 0"] * 60))
    assert [("Ann Bo" in page, "Farkle" in page) for page in pages[:2]] == [(True, True)] * 2


def test_a_seventh_player_starts_another_sheet():
    first, second = filled(game("", players="P1, P2, P3, P4, P5, P6, Seventh 🎲"))
    assert ("Seventh" in first, "Seventh" in second) == (False, True)


def test_a_correction_shows_its_old_value_and_time_and_the_record_has_every_roll():
    played = game("", "Ann: roll 115234; keep 115; bank", "Bo: keep 1; bank")
    sheet, record = filled(played.add(Correct(1, (Total(400),), "250", "2026-01-02T20:15+00:00")), record=True)
    assert "corrected on 2 Jan 2026, 20:15. It was 250." in sheet
    assert "Was: roll 115234; keep 115; bank" in record
    assert "keep 1; bank 100" in record


def test_the_graphs_labels_never_overlap():
    names = [f"P{seat}" for seat in range(12)]
    drawn = graph(lay_out(game("", *(f"{name}: 50" for name in names), players=", ".join(names))), 340)
    heights = sorted(trace.label_y for trace in drawn.traces)
    assert min(b - a for a, b in pairwise(heights)) >= 14.9
    assert 0 < heights[0] < heights[-1] < drawn.height
