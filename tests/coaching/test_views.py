"""The odds page, the coach, the chances and the review."""

import pytest

from scorekeeper.coaching.workers import solver_workers
from scorekeeper.web.jobs import Busy
from tests.support.client import words


def coached(client, rules="", *lines):
    game = client.game(rules, *lines)
    client.send(f"{game}/coach", coach="on")
    return game


def ask(client, game, dice):
    return client.patiently(f"{game}/coach?after={client.head(game)}&{dice}").json


def test_the_odds_page(client):
    page = words(client.patiently("/odds?rules=zilch"))
    said = (
        "Zilch: best play averages 621 points",
        "Always roll",
        "Bank at 3,150",
        "On your first roll",
        "plays for points",
    )
    assert [each for each in said if each not in page] == []


def test_the_banking_points_say_whom_they_are_for_before_they_are_read(client):
    page = words(client.patiently("/odds?rules=boxed"))
    assert page.index("a player who is on the board") < page.index("Bank at")


def test_every_place_that_shows_odds_says_what_they_leave_out(client):
    rules = "penalty_takes=last_bank"
    game = coached(client, rules, "Ann: 500", "End")
    for path in (f"/odds?rules={rules}", f"{game}/review", f"{game}/chances"):
        assert "the penalty of losing the last bank" in client.patiently(path).text


def test_the_coach_and_the_chances_are_off_until_switched_on(client):
    game = client.game()
    assert [client.get(f"{game}/{path}").status_code for path in ("coach?after=start", "chances")] == [403, 403]
    client.send(f"{game}/coach", coach="on")
    assert ask(client, game, "slots=115234&keep=115") == {
        "best": "1",
        "line": "Keep 1 and roll 5 dice. That is 51% to win, against 49% if you bank.",
    }


def test_the_coach_knows_the_turn_so_far(client):
    game = coached(client, "kingdom-come, add_to_triple=yes", "Ann: keep 444")
    assert ask(client, game, "slots=432&keep=4")["line"].startswith("Keep 4 and roll 2 dice. That is 60% to win")
    assert "farkle" in ask(client, game, "slots=236&keep=")["line"].lower()


def test_the_coach_refuses_dice_from_another_turn(client):
    assert client.get(f"{coached(client, '', 'Ann: 500')}/coach?after=start&slots=1").status_code == 409


def test_watchers_get_the_chances_of_the_game_as_it_stands(client):
    game = coached(client, "", "Ann: 5000")
    path = f"{client.link(game, 'watch')}/chances"
    before = client.patiently(path).json
    client.enter(game, "keep 111111")
    after = client.patiently(path).json
    assert before["chances"]["Bo"] < 0.2 < after["chances"]["Bo"]
    assert (after["head"], sum(after["chances"].values())) == (client.head(game), pytest.approx(1, abs=1e-3))


def test_a_game_that_is_still_open_is_never_shown_as_certain(client):
    chances = client.patiently(f"{coached(client, 'finish=at_once', 'Ann: 9950', 'Bo: 0')}/chances").json["chances"]
    assert 0 < chances["Bo"] < chances["Ann"] < 1


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ("rounds=bell", ("no chart of chances", "about six rounds away")),
        ("", ("Turning points Biggest swing: Ann’s turn in round 1", "Until the end was called")),
    ],
)
def test_the_review_of_a_game_whose_end_was_called_says_what_it_assumes(client, rules, said):
    page = words(client.patiently(f"{client.game(rules, 'Ann: 3000', 'End of round', 'Bo: 0')}/review"))
    assert [each for each in ("The end was called in round 1.", *said) if each not in page] == []


def test_a_game_of_typed_totals_is_not_praised_for_its_decisions(client):
    page = words(client.patiently(f"{client.game('', 'Ann: 500', 'Bo: farkle', 'End')}/review"))
    assert ("No decision gave away" in page, "no decisions to judge" in page) == (False, True)


def test_a_screen_is_told_to_ask_again_while_the_solver_is_busy(client, app, monkeypatch):
    def busy(*_):
        raise Busy("Not yet.")

    game = coached(client)
    monkeypatch.setattr(solver_workers.of(app), "start", busy)
    for path in ("coach?after=start", "chances"):
        response = client.get(f"{game}/{path}")
        assert (response.status_code, response.json["retry"]) == (503, True)


def test_the_review_links_its_moments_and_says_what_it_left_out(client):
    game = client.game("", "Ann: roll 123446; keep 1; bank", "Bo: 500", "End")
    response = client.patiently(f"{game}/review")
    assert f'href="{game}/turn/1">Ann banked 100 with 5 dice in hand' in response.text
    assert all(each in words(response) for each in ("1 turn left out", "Biggest swing", "It was better to roll on."))
    assert "The end was called in round 1." in words(response)


@pytest.mark.parametrize(
    ("players", "lines"),
    [
        ("Ann, Bo", ["End"]),
        ("Ann", ["Ann: keep 1; bank", "Ann: 10000"]),
        ("Ann, Bo", ["Ann: 500", "Cy: joins", "Bo: leaves", "Cy: keep 111111"]),
    ],
)
def test_unusual_games_have_a_review(client, players, lines):
    game = client.game("111111=win", *lines, players=players)
    assert "Luck against judgement" in words(client.patiently(f"{game}/review"))


def test_a_game_that_cannot_be_solved_still_has_its_review(client):
    game = client.game("2=50, 3=50, 4=50, 6=50", "Ann: 500", "End")
    page = words(client.patiently(f"{game}/review"))
    assert ("Ann wins with 500" in page, "There is no best play" in page) == (True, True)
