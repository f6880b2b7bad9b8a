import re

from tests.support.client import words


def test_it_lists_games_and_records(client):
    client.game("", "Ann: 500", "Ann: farkle", "Ann: 300", "End", players="Ann")
    page = words(client.get("/scorebook"))
    assert "Ann 1 1 266.7 500 33.3%" in page
    assert "Ann won with 800" in page


def test_a_deleted_game_is_shut_until_it_is_brought_back(client, stranger):
    game = client.game("", "Ann: 500")
    watch = client.link(game, "watch")
    client.send(f"{game}/delete")
    assert (stranger.get(watch).status_code, game in client.get("/").text) == (404, False)
    client.send(f"{game}/restore")
    assert stranger.totals(watch)["Ann"] == 500


def test_its_link_asks_first_then_brings_the_other_browsers_games_along(client, stranger):
    mine, theirs = client.game(), stranger.game()
    link = re.search(r"/scorebook/open/[\w-]+", client.get("/scorebook").text)[0]
    assert "will come along" in words(stranger.get(link))
    assert stranger.get(mine).status_code == 404
    stranger.send(link)
    assert (stranger.get(mine).status_code, client.get(theirs).status_code) == (200, 200)


def test_the_cookie_lasts_400_days_from_each_page_load(client):
    client.get("/")
    key = client.get_cookie("scorebook").value
    assert f"scorebook={key}; " in client.get("/").headers["Set-Cookie"]
    assert client.get_cookie("scorebook").max_age == 400 * 24 * 3600
