"""Games that nobody won: one in which no total ever changed, and one played alone."""

import pytest

from scorekeeper.db.codec import read_listing, write_listing
from scorekeeper.odds.coach import chances
from scorekeeper.scorebook.career import career
from scorekeeper.scorebook.people import People
from scorekeeper.scorebook.records import records
from scorekeeper.words.turns import result_words
from tests.support.games import game, play


def listed(*games):
    return [read_listing(str(number), write_listing(each)) for number, each in enumerate(games)]


@pytest.mark.parametrize(
    ("rules", "lines"),
    [
        ("traditional", ["End"]),
        ("ties=shared", ["Ann: farkle", "Cy: joins", "End"]),
        ("rounds=1", ["Ann: keep 1; farkle", "Bo: pass"]),
        ("farkle_penalty=500, farkles_in_a_row=1, negative_totals=no", ["Ann: farkle", "End"]),
    ],
)
def test_nobody_wins_if_no_total_ever_changed(rules, lines):
    table = play(rules, *lines)
    assert (table.winners, result_words(table)) == ((), "Nobody scored, so nobody wins.")
    assert set(chances(table).values()) == {0}
    assert records(listed(game(rules, *lines))) == []


@pytest.mark.parametrize(
    ("rules", "lines", "winner"),
    [
        ("farkle_penalty=500, farkles_in_a_row=1", ["Ann: farkle", "End"], "Bo"),
        ("traditional", ["Ann: 500", 'Ann: adjust -500 "a slip"', "End"], "Bo"),
        ("traditional", ["Ann: 500", "Ann: leaves", "End"], "Bo"),
        ("111111=win", ["Ann: keep 111111"], "Ann"),
    ],
)
def test_a_game_can_be_won_on_0(rules, lines, winner):
    assert play(rules, *lines).winners == (winner,)
    assert [each.name for each in records(listed(game(rules, *lines))) if each.wins] == [winner]


def test_whoever_has_farkled_their_only_turn_has_no_chance():
    found = chances(play("rounds=1", "Ann: farkle"))
    assert found == pytest.approx({"Ann": 0, "Bo": 1 - 1080 / 6**6}, abs=1e-6)


def test_a_game_played_alone_is_neither_a_win_nor_a_loss_but_its_turns_count():
    won, alone = game("", "Ann: 500", "End"), game("", "Ann: 10000", players="Ann")
    ann, _ = records(listed(won, alone, won))
    assert (ann.wins, ann.games, ann.tally.best, [seat.won for seat in ann.seats]) == (2, 2, 10000, [True, False, True])
    found = career(ann, People(), {})
    assert (found.streak, found.best_game.total) == ((True, 2), 10000)
