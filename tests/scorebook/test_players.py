import csv
import re
import sqlite3
import threading
import time
from contextlib import closing
from html import unescape
from pathlib import Path
from urllib.parse import urlencode

import pytest

from scorekeeper.app import create_app
from scorekeeper.coaching.workers import solver_workers
from scorekeeper.db.database import FILE_NAME, Database
from scorekeeper.odds import solver
from scorekeeper.web.address import Address
from scorekeeper.web.jobs import stop_jobs
from scorekeeper.web.keys import scorebook_keys
from tests.support.client import Client, words
from tests.support.games import game as played
from tests.support.night import Host

TIMID = ("Ann: roll 123446; keep 1; bank", "Bo: farkle", "End")


def page_of(name):
    return f"/scorebook/player?{urlencode({'name': name})}"


def table(client, query=""):
    return list(csv.reader(client.get(f"/scorebook/players.csv?{query}").data.decode("utf-8-sig").splitlines()))[1:]


def names_listed(client, query=""):
    return re.findall(r'href="/scorebook/player\?name=(\w+)', client.get(f"/scorebook/records?{query}").text)


def once_reviewed(client, name):
    deadline = time.monotonic() + 60
    while "Still working out" in (page := words(client.get(page_of(name)))):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return page


def test_a_player_who_has_never_won_is_shown_no_winning_streak(client):
    client.game("", "Ann: 500", "End")
    assert ["Longest streak" in words(client.get(page_of(name))) for name in ("Ann", "Bo")] == [True, False]


def test_a_name_opens_that_players_record_rivals_and_games(client, stranger):
    won, others = client.game("", "Ann: 500", "Bo: 300", "End"), client.game(players="Bo, Cy")
    page = client.get(page_of("ann"))
    for fact in ("100% 1 win in 1 game", "Current streak 1 win", "Best turn 500", "Best game 500", "Bo 1 1 0"):
        assert fact in words(page)
    assert (won in page.text, others in page.text) == (True, False)
    assert stranger.get(page_of("Ann")).status_code == 404


@pytest.mark.parametrize("name", ["..", "a/b?c=d&e#f", "<img src=x>", "王小明"])
def test_any_name_has_a_page_and_stays_text(client, name):
    client.start("traditional", name)
    link = unescape(re.search(r'href="(/scorebook/player\?[^"]+)', client.get("/scorebook/records").text)[1])
    page = client.get(link).text
    assert (f"<h1>{name}</h1>" in unescape(page), "<img" in page) == (True, False)


def test_the_table_sorts_either_way_and_those_with_no_figure_come_last(client):
    client.game("", "Cy: 300", "Bo: 500", "End", players="Cy, Bo")
    client.game("", "Ann: 9000", players="Ann")
    assert names_listed(client, "sort=points") == ["Bo", "Cy", "Ann"]
    assert names_listed(client, "sort=share&reverse=yes") == ["Cy", "Bo", "Ann"]
    assert names_listed(client, "sort=name") == ["Ann", "Bo", "Cy"]
    assert names_listed(client, "sort=nonsense") == ["Cy", "Bo", "Ann"]


def test_the_csv_has_plain_numbers_and_names_that_stay_text(client):
    client.game("", "Zoë: 1500", "Zoë: farkle", "Zoë: 50", "End", players="Zoë")
    client.start("traditional", "=1+1", "+A1", "-A1", "@A1")
    first, *rest = table(client, "sort=points")
    assert first == ["Zoë", "0", "0", "", "1550", "516.7", "1500", "33.3"]
    assert [row[0] for row in rest] == ["'=1+1", "'+A1", "'-A1", "'@A1"]


def test_merging_two_spellings_changes_no_game_and_can_be_undone(client):
    client.game("", "Ann: 500", "End", players="Ann")
    game = client.game("", "Annie: 300", "End", players="Annie")
    before, exported = table(client), client.get(f"{game}/game.txt").text
    client.send(page_of("Ann"), spelling="Annie")
    assert [row[:5] for row in table(client)] == [["Ann", "0", "0", "", "800"]]
    assert "Annie counts as Ann" in words(client.get(page_of("Annie")))
    told = client.get("/api/scorebook/all").json
    assert (told["players"], dict(told["people"])) == (["Ann"], {"Ann": "Ann", "Annie": "Ann"})
    assert client.get(f"{game}/game.txt").text == exported
    client.send("/scorebook/player/unmerge", name="Ann", spelling="Annie")
    assert table(client) == before


@pytest.mark.parametrize(("spelling", "why"), [("Bo", "played in the same game"), ("Ann", "Choose"), ("", "Choose")])
def test_a_merge_that_cannot_be_right_is_refused(client, spelling, why):
    client.game()
    response = client.send(page_of("Ann"), spelling=spelling)
    assert (response.status_code, len(table(client))) == (400, 2)
    assert why in re.search(r'id="spelling-note">(.*)', response.text)[1]


def test_chances_given_away_are_the_reviews_and_follow_a_change_to_the_game(client):
    game = client.game("", *TIMID)
    timid = played("", *TIMID)
    lost = solver.review(timid.start, list(timid.played)).accounts["Ann"].given_away
    assert lost > 0.01
    assert re.search(rf"per turn {lost:.1%} .* the 1 turn .* 1 finished game", once_reviewed(client, "Ann"))
    assert "Nothing to judge yet" in once_reviewed(client, "Bo")
    client.correct(game, 1, "100")
    assert "Nothing to judge yet" in once_reviewed(client, "Ann")


def test_rules_with_no_best_play_are_not_worked_on_for_ever(client):
    client.game("2=50, 3=50, 4=50, 6=50", "Ann: keep 1; bank", "End")
    assert "Nothing to judge yet" in once_reviewed(client, "Ann")


def test_totals_that_were_handed_in_await_no_review_and_lead_to_their_own_page(client):
    host = Host(client, ["Ann", "Bo"])
    host.hand_in([1250, 1250])
    page = client.get(page_of("Ann"))
    assert "Nothing to judge yet" in words(page)
    assert (f'href="{host.url}/result/' in page.text, 'href="/game/' in page.text) == (True, False)
    assert table(client)[0][4:] == ["1250", "", "", ""]


def test_no_page_waits_for_the_review(client, app, monkeypatch):
    client.game("", *TIMID)
    go_on, start = threading.Event(), solver_workers.of(app).start
    monkeypatch.setattr(solver_workers.of(app), "start", lambda *job: go_on.wait(60) and start(*job))
    assert "Still working out 1 game" in words(client.get(page_of("Ann")))
    go_on.set()
    assert "It covers the 1 turn" in once_reviewed(client, "Ann")


def test_games_from_version_1_count_and_are_reviewed(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript((Path(__file__).parents[1] / "db/released/version-1.sql").read_text("utf-8"))
    app = create_app(Database(tmp_path), Address("192.168.1.20"))
    app.test_client_class = Client
    client = app.test_client()
    client.send(f"/scorebook/open/{scorebook_keys.of(app).one_each().popitem()[1]}")
    try:
        assert "1 win in 1 game" in once_reviewed(client, "Zoë")
    finally:
        stop_jobs(app)


def test_a_nights_guests_are_players_once_their_table_has_played(client, stranger):
    host = Host(client)
    assert (names_listed(client), table(client), client.get(page_of("Ann")).status_code) == ([], [], 404)
    stranger.enter(host.games[0], "farkle")
    assert sorted(names_listed(client)) == sorted(host.tables[0])


def test_a_table_of_noughts_and_a_game_that_is_only_drawn_are_in_nobodys_record(client):
    host = Host(client)
    first = host.tables[0]
    host.hand_in([500, 0, 0, 0], [0, 0, 0, 0])
    host.do("next")
    assert {row[0]: row[1] for row in table(client)} == dict.fromkeys(first, "1")
    assert "so far" not in words(client.get(page_of(first[0])))


def test_a_game_played_in_old_seats_counts_once_when_its_totals_are_typed(client, stranger):
    host = Host(client, ["Ann", "Bo"])
    old = host.games[0]
    host.do("redraw")
    for steps in ("500", "500"):
        stranger.enter(old, steps)
    stranger.exchange(old, {"kind": "play", "player": "", "steps": "end"})
    host.hand_in([500, 500])
    assert [(row[1], row[4]) for row in table(client)] == [("1", "500")] * 2
