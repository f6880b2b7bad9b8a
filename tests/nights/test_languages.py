"""One night, seen in two languages at once."""

import re

import pytest
from cachetools import TTLCache

from scorekeeper import language
from scorekeeper.language import Message
from scorekeeper.nights import boards
from scorekeeper.web import languages
from tests.support.client import words
from tests.support.night import Host

FRENCH = {
    Message("Game night"): "Soirée",
    Message("Game {number} · Find your table"): "Partie {number} · Trouvez votre table",
    Message("Table {place} · Game {number}"): "Table {place} · Partie {number}",
    Message("Final results"): "Résultats",
    Message("Rank", "column"): "Rang",
}


@pytest.fixture(autouse=True)
def _a_little_french(monkeypatch):
    monkeypatch.setattr(language, "_catalogue", lambda code: FRENCH if code == "fr" else {})
    for module in (languages, boards):
        monkeypatch.setattr(module, "LANGUAGES", ("en", "fr"))


def test_each_screen_gets_its_own_language_and_hears_of_a_change_at_once(client, stranger, monkeypatch):
    monkeypatch.setattr(boards, "TTLCache", lambda most, _: TTLCache(most, 600))
    host = Host(client)
    board = f"{host.room}/board"
    stranger.set_cookie("language", "fr")
    assert "Find your table" in client.get(board).text
    assert "Trouvez votre table" in stranger.get(board).text
    host.do("end")
    assert "Final results" in client.get(board).text
    assert "Résultats" in stranger.get(board).text


def test_a_night_with_no_title_keeps_none_through_its_settings(client, stranger):
    client.set_cookie("language", "fr")
    host = Host(client)
    host.do("settings", title=re.search(r'name="title"[^>]* value="([^"]*)', host.page)[1], ranking="wins")
    assert "<h1>Soirée</h1>" in host.page
    assert "Game night" in words(stranger.get(host.room))
    host.do("settings", title="Coupe", ranking="wins")
    assert "Coupe" in words(stranger.get(host.room))


def test_each_phone_at_a_table_is_told_in_its_own_language(client, stranger):
    game = Host(client).games[0]
    stranger.set_cookie("language", "fr")
    titles = [phone.exchange(game).json["night"]["title"] for phone in (client, stranger)]
    assert titles == ["Table 1 · Game 1", "Table 1 · Partie 1"]


def test_the_results_are_translated_on_paper_but_not_in_the_csv(client):
    client.set_cookie("language", "fr")
    host = Host(client, ["Ann", "Bo"])
    host.hand_in([1500, 300])
    assert re.search(r"Soirée .* Rang .* 1\s500", words(client.get(f"{host.url}/results.html")))
    assert (host.results[0]["Rank"], host.results[0]["Points"]) == ("1", "1500")


@pytest.mark.parametrize("typed", ["20 mn", "20 Minuten", "20 minutos", "20 minut"])
def test_minutes_are_read_in_any_language(client, typed):
    assert "is to last 20 minutes" in Host(client, minutes=typed).page
