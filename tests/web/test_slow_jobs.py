"""PDFs and odds, which run in child processes."""

import pytest
from werkzeug.exceptions import TooManyRequests

from scorekeeper.errors import Unavailable
from scorekeeper.web.throttle import Throttle
from scorekeeper.web.worker import Busy, Worker
from tests.support.client import words
from tests.support.pdfs import pages_of


def test_both_sheets_come_as_pdfs(client):
    assert "Zelda" in pages_of(client.get("/blank.pdf?rules=boxed&player2=Zelda").data)[0]
    game = client.game("", "Ann: 1250")
    assert "1,250" in pages_of(client.get(f"{game}/sheet.pdf").data)[0]
    client.enter(game, "850")
    assert "850" in pages_of(client.get(f"{game}/sheet.pdf").data)[0]


def test_without_pango_the_same_sheet_comes_as_a_page(client, services, monkeypatch, tmp_path):
    (tmp_path / "weasyprint.py").write_text("print('advice'); raise OSError('cannot load library')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(services, "printer", Worker("making PDFs", 60, 1))
    page = words(client.get("/blank.pdf?player1=Zelda"))
    assert ("brew install pango" in page, "Zelda" in page) == (True, True)


def test_the_odds_page(client):
    page = words(client.patiently("/odds?rules=zilch"))
    assert all(each in page for each in ("620.9", "Always roll", "Bank at 3,150", "does not weigh"))


def test_the_coach_is_off_until_it_is_switched_on(client):
    game = client.game()
    question = f"{game}/coach?after=start&slots=115234&keep=115"
    assert client.get(question).status_code == 403
    client.send(f"{game}/coach", coach="on")
    advice = client.patiently(question).json
    assert (advice["best"], advice["call"]) == ("1", "Roll")


def test_the_review_links_its_moments_and_says_what_it_left_out(client):
    game = client.game("", "Ann: roll 123446; keep 1; bank", "Bo: 500", "End")
    response = client.patiently(f"{game}/review")
    assert f'href="{game}/turn/1">Ann banked 100 with 5 dice in hand' in response.text
    assert "1 turn left out" in words(response)


@pytest.mark.parametrize(("function", "argument", "limit"), [("os:_exit", 1, 30), ("time:sleep", 30, 0.01)])
def test_a_worker_recovers_from_a_crash_or_its_time_limit(function, argument, limit):
    worker = Worker("testing", limit, 1)
    with pytest.raises(Unavailable, match="had to stop"):
        worker.ask("first", function, lambda: (argument,), wait=30)
    worker._time_limit = 30
    assert worker.ask("second", "builtins:abs", lambda: (-2,), wait=30) == 2


def test_a_job_that_is_not_waited_for_goes_on_and_is_done_once():
    worker = Worker("testing", 30, 1)
    with pytest.raises(Busy):
        worker.ask("key", "builtins:abs", lambda: (-2,), wait=0)
    assert worker.ask("key", "builtins:abs", lambda: (-3,), wait=30) == 2


def test_a_throttle_allows_a_burst_then_a_steady_rate_for_each_client():
    now = [0]
    throttle = Throttle("games", burst=3, every=10, clock=lambda: now[0])
    for client in "aaab":
        throttle.spend(client)
    with pytest.raises(TooManyRequests, match="Wait 10 s"):
        throttle.spend("a")
    now[0] = 10
    throttle.spend("a")


def test_games_and_pdfs_are_throttled(client, services, monkeypatch):
    monkeypatch.setattr(services, "new_games", Throttle("games", burst=1, every=600))
    monkeypatch.setattr(services, "new_pdfs", Throttle("PDFs", burst=0, every=600))
    assert [client.send("/", player1="Ann").status_code for _ in range(2)] == [303, 429]
    assert client.get("/blank.pdf?player1=Throttled").status_code == 429
