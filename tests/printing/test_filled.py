from itertools import pairwise

import pytest

from scorekeeper.game.log import ChangeRules, Correct
from scorekeeper.game.steps import Total
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.printing.filled import Filled
from scorekeeper.printing.pages import filled_page
from scorekeeper.reports.graph import graph
from scorekeeper.reports.sheet import lay_out, sheet_notes
from tests.support.games import EVERYTHING_ON, game
from tests.support.pdfs import printed


def filled_pages(played, **choices):
    return printed(filled_page(played, Filled(**choices)))


def filled(played, **choices):
    return [page.text for page in filled_pages(played, **choices)]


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
    sheet, record = filled(played.add(Correct(1, (Total(400),), "2026-01-02T20:15+00:00")), record=True)
    assert "corrected on 2 Jan 2026, 20:15. It was 250." in sheet
    assert "Was: rolled 1 1 5 2 3 4, kept 1 1 5 and banked" in record
    assert "kept 1 and banked — Bo banks 100." in record


def test_the_graphs_labels_never_overlap():
    names = [f"P{seat}" for seat in range(12)]
    drawn = graph(lay_out(game("", *(f"{name}: 50" for name in names), players=", ".join(names))), 340)
    heights = sorted(trace.label_y for trace in drawn.traces)
    assert min(b - a for a, b in pairwise(heights)) >= 14.9
    assert 0 < heights[0] < heights[-1] < drawn.height


def test_large_print_has_its_title_and_nothing_under_14_points():
    names = ["Ann", "Bo", "Cy", "Di", "Ed"]
    played = game('boxed, name="Gran’s way"', *[f"{name}: 1500" for name in names] * 2, players=", ".join(names))
    pages = filled_pages(played, large_print=True, title="Christmas <at> Gran’s", record=True, paper="a4")
    assert "Christmas <at> Gran’s" in pages[0].text
    assert "Gran’s way" in pages[0].text
    assert min(page.smallest_type for page in pages) >= 14
    assert "Totals, round by round" in " ".join(page.text for page in pages)


def test_a_long_unfinished_game_has_spare_rounds():
    pages = filled_pages(game("", *["Ann: 50"] * 24, players="Ann"))
    assert [number for page in pages for number in page.rounds][:29] == list(range(1, 30))
    assert min(page.smallest_type for page in pages) >= 8


def test_a_game_of_fixed_rounds_is_ruled_to_its_last():
    (page,) = filled_pages(game("ten-rounds", "Ann: 300"))
    assert page.rounds == list(range(1, 11))


@pytest.mark.parametrize(("rounds", "large_print"), [(38, False), (12, True)])
def test_the_graph_never_has_a_page_to_itself(rounds, large_print):
    played = game(f"rounds={rounds}", *["Ann: 50"] * rounds, players="Ann")
    _, last = filled(played, large_print=large_print)
    assert f"{rounds} 50 * {50 * rounds:,}" in last.replace("L*", "*")
    assert "Totals, round by round" in last


def test_a_turn_in_play_is_in_the_legend():
    (page,) = filled(game("", "Ann: keep 555"))
    assert ("500…" in page, "… turn still in play" in page) == (True, True)


def test_it_says_who_lost_what_and_why():
    (page,) = filled(game("dix-mille", "Ann: 500", "Bo: 600", "Ann: 100", *["Bo: 0", "Ann: 0"] * 3, "End"))
    for words in ("−600 K", "knocked back", "Round 2: Ann lands on", "costs Ann their last bank, 100."):
        assert words in page


def test_a_penalty_in_points_and_a_gift_each_have_a_note():
    played = game("farkle_penalty=50, farkles_in_a_row=1", "Ann: 0")
    (penalty,) = sheet_notes(played, lay_out(played))
    assert "costs Ann 50" in penalty
    gift = game("target=1000, finish=exact_give", "Ann: 900", "Bo: pass", "Ann: 200")
    assert sheet_notes(gift, lay_out(gift)) == ["Round 2: Ann’s overshoot gives 200 to Bo, the lowest other player."]


def test_each_change_of_rules_is_put_in_words():
    played = game("farkle_penalty=1000", "Ann: 500")
    for rules in ("farkle_penalty=500", 'farkle_penalty=500, 3333=900, other_rule="No cats."'):
        played = played.add(ChangeRules(read_rules(rules), "2026-01-02T20:15+00:00"))
    text = " ".join(filled(played, record=True))
    assert "Farkle penalty: 500 (was 1,000)." in text
    assert "Four 3s: 900 (was 1,000). New rule: “No cats.”" in text
    assert "=" not in text


def test_a_chart_too_long_to_go_on_top_follows_the_scores():
    sheet, *chart = filled(game(EVERYTHING_ON, "Ann: 500"), large_print=True)
    assert "page of their own" in sheet
    assert "Three 2s 200" in chart[-1]


@pytest.mark.parametrize(("rounds", "paper"), [(3, "letter"), (9, "letter"), (12, "a4")])
def test_spare_rounds_do_not_push_a_few_notes_onto_another_page(rounds, paper):
    played = game("boxed, farkle_penalty=50, piggyback=anyone", *["Ann: 0", "Bo: 0"] * rounds)
    (page,) = filled_pages(played, paper=paper)
    assert f"Round {rounds}: The third farkle in a row costs Bo 50." in page.text
    assert page.rounds[: rounds + 5] == list(range(1, rounds + 6))


def test_the_names_are_all_one_size():
    (page,) = filled_pages(game("", players="Bo, Christopher, Cy, Di, Ed, Flo"))
    assert page.find("Christopher").points == page.find("Flo").points


def test_the_graph_of_a_game_in_tens_is_not_squashed_flat():
    drawn = graph(lay_out(game("1=10, 5=5", "Ann: 60", "Bo: 90")), 340)
    assert max(int(each.text) for each in drawn.captions if each.text.isdecimal()) == 100
