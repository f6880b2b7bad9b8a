import pytest

from scorekeeper.words.turns import result_words
from tests.support.games import play, refusal


def three(rules, *lines):
    return play(f"target=1000, {rules}", *lines, players="Ann, Bo, Cy")


def test_everyone_else_gets_one_last_turn():
    assert three("", "Ann: 50", "Bo: 1000", "Cy: 2000").status == "last_round"
    assert three("", "Ann: 50", "Bo: 1000", "Cy: 2000", "Ann: 50").winners == ("Cy",)


def test_taking_the_sole_lead_restarts_the_last_round():
    lines = ["Ann: 1000", "Bo: 1050", "Cy: farkle"]
    assert three("finish=beat_the_leader", *lines).player.name == "Ann"
    assert three("finish=beat_the_leader", *lines, "Ann: 50").winners == ("Bo",)


def test_the_round_can_be_played_out():
    assert three("finish=end_of_round", "Ann: 50", "Bo: 1000", "Cy: 50").winners == ("Bo",)
    assert three("finish=end_of_round", "Ann: 50", "Bo: 50", "Cy: 1000").winners == ("Cy",)


def test_the_first_there_can_win_at_once():
    assert three("finish=at_once", "Ann: 1200").winners == ("Ann",)


def test_a_lone_player_has_no_last_round():
    assert play("", "Ann: 10000", players="Ann").winners == ("Ann",)


def test_nothing_follows_the_end():
    assert "already over" in refusal("kingdom-come", "Ann: 4000", "Bo: 50")


@pytest.mark.parametrize(
    ("ties", "words"),
    [
        ("first", "Bo wins with 1,000. Tied with Ann, and a tie goes to the first to get there."),
        ("shared", "Ann and Bo share the win with 1,000."),
    ],
)
def test_a_tie_is_never_silently_given_to_the_first_seat(ties, words):
    assert result_words(three(f"ties={ties}", "Ann: 500", "Bo: 1000", "Cy: 50", "Ann: 500")) == words


def test_of_those_who_are_level_and_have_never_scored_the_first_listed_wins():
    assert three("", 'Ann: adjust -50 "a slip"', "End").winners == ("Bo",)


@pytest.mark.parametrize(
    ("rules", "lines", "why"),
    [
        ("finish=at_once", ["Ann: 1200"], "reached_target"),
        ("finish=exact_lose", ["Ann: 1000"], "landed_on_target"),
        ("", ["Ann: 1000", "Bo: 0", "Cy: 0"], "last_round_played"),
        ("", ["End"], "ended_early"),
        ("", ["Ann: leaves", "Bo: leaves", "Cy: leaves"], "everyone_left"),
    ],
)
def test_the_game_says_why_it_ended(rules, lines, why):
    assert three(rules, *lines).ending.why == why
