from scorekeeper.words.turns import line_words
from tests.support.games import game, play, totals

RULES, THREE = "knock_back=yes", "Ann, Bo, Cy"


def test_whoever_a_bank_lands_on_loses_their_last_bank():
    played = game(RULES, "Ann: 200", "Bo: 0", "Ann: 300", "Bo: 500").played[-1]
    assert totals(played.after) == [200, 500]
    assert line_words(played)[1] == "Bo lands on 500, so Ann is knocked back and loses their last bank, 300."


def test_they_knock_back_whoever_they_land_on():
    lines = ["Ann: 200", "Bo: 100", "Cy: 0", "Ann: 300", "Bo: 100", "Cy: 500"]
    assert totals(play(RULES, *lines, players=THREE)) == [200, 100, 500]


def test_a_player_who_left_is_safe():
    assert totals(play(RULES, "Ann: 200", "Ann: leaves", "Bo: 200", players=THREE)) == [200, 200, 0]


def test_an_adjustment_is_no_bank_and_knocks_nobody_back():
    assert totals(play(RULES, 'Bo: adjust 200 "birthday"', "Ann: 200", "Bo: 50", 'Ann: adjust 50 "x"')) == [250, 250]


def test_it_comes_before_the_finish_is_judged():
    assert play(f"{RULES}, target=1000", "Ann: 1000", "Bo: 1000").winners == ("Bo",)
