"""PDFs, and the child processes that make them and work out the odds."""

import os
import time
from contextlib import suppress

import psutil
import pytest
from werkzeug.exceptions import TooManyRequests

from scorekeeper.errors import Unavailable
from scorekeeper.games.starting import new_games
from scorekeeper.printing.views import new_pdfs, pdf_workers
from scorekeeper.web.jobs import Busy, Workers
from scorekeeper.web.per_app import owned_by
from scorekeeper.web.throttle import Throttle
from tests.support.client import words
from tests.support.pdfs import pages_of


@pytest.fixture
def workers():
    workers = Workers("testing", 60, 2)
    yield workers
    workers.close()


def test_both_sheets_come_as_pdfs(client):
    assert "Zelda" in pages_of(client.get("/blank.pdf?rules=boxed&player2=Zelda").data)[0]
    game = client.game("", "Ann: 1250")
    assert "1,250" in pages_of(client.get(f"{game}/sheet.pdf").data)[0]
    client.enter(game, "850")
    assert "850" in pages_of(client.get(f"{game}/sheet.pdf").data)[0]


def test_without_pango_the_same_sheet_comes_as_a_page(client, app, workers, monkeypatch, tmp_path):
    (tmp_path / "weasyprint.py").write_text("print('advice'); raise OSError('cannot load library')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(owned_by(app), pdf_workers, workers)
    page = words(client.get("/blank.pdf?player1=Zelda"))
    assert ("brew install pango" in page, "Zelda" in page) == (True, True)


@pytest.mark.parametrize(("function", "argument", "limit"), [(os._exit, 1, 30), (time.sleep, 30, 0.01)])
def test_a_worker_recovers_from_a_crash_or_its_time_limit(workers, function, argument, limit):
    workers.time_limit = limit
    with pytest.raises(Unavailable, match="had to stop"):
        workers.start("first", "table", function, argument).answer(wait=30)
    workers.time_limit = 30
    assert workers.start("first", "table", abs, -2).answer(wait=30) == 2


def test_a_worker_killed_while_idle_is_replaced(workers):
    psutil.Process(workers.start("first", "table", os.getpid).answer(wait=30)).kill()
    with suppress(Unavailable):  # A job may be handed over before the loss is noticed.
        workers.start("unlucky", "table", abs, -1).answer(wait=30)
    assert workers.start("second", "table", abs, -2).answer(wait=30) == 2


def test_a_job_that_is_not_waited_for_goes_on_and_is_done_once(workers):
    with pytest.raises(Busy):
        workers.start("key", "table", abs, -2).answer(wait=0)
    assert workers.start("key", "table", abs, -3).answer(wait=30) == 2


def test_one_tables_endless_jobs_hold_up_no_other_table(workers):
    endless = [workers.start(number, "extreme", time.sleep, 600) for number in range(4)]
    with pytest.raises(Busy):
        workers.start("one too many", "extreme", time.sleep, 600)
    assert [workers.start(-number, "usual", abs, -number).answer(wait=30) for number in range(1, 60)] == [*range(1, 60)]
    assert workers.start(0, "extreme", time.sleep, 600) is endless[0]
    workers.close()
    for job in endless:
        with pytest.raises(Unavailable, match="had to stop"):
            job.answer(wait=30)


def test_tables_that_take_turns_share_one_process(workers):
    assert len({workers.start(table, table, os.getpid).answer(wait=30) for table in "abc"}) == 1


def test_a_throttle_allows_a_burst_then_a_steady_rate_for_each_client():
    now = [0]
    throttle = Throttle(burst=3, every=10, clock=lambda: now[0])
    for client in "aaab":
        throttle.spend(client)
    with pytest.raises(TooManyRequests, match="Wait 10 s"):
        throttle.spend("a")
    now[0] = 10
    throttle.spend("a")


def test_games_and_pdfs_are_throttled(client, app, monkeypatch):
    monkeypatch.setitem(owned_by(app), new_games, Throttle(burst=1, every=600))
    monkeypatch.setitem(owned_by(app), new_pdfs, Throttle(burst=0, every=600))
    assert [client.start().status_code for _ in range(2)] == [200, 429]
    assert client.get("/blank.pdf?player1=Throttled").status_code == 429
