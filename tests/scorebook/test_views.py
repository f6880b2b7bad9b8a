import re

from scorekeeper.scorebook.paging import PAGE_SIZE
from tests.support.client import words


def link_of(client):
    return re.search(r"/scorebook/open/[\w-]+", client.get("/scorebook/records").text)[0]


def revoke(client, **options):
    return client.post("/scorebook/revoke", headers={"X-CSRFToken": client.token}, **options)


def test_it_lists_records(client):
    client.game("", "Ann: 500", "Bo: 0", "Ann: farkle", "Bo: 0", "Ann: 300", "End")
    client.game("", "Cy: 350", "End", players="Cy")
    page = words(client.get("/scorebook/records"))
    assert "Ann 1 1 100% 800 267 500 33%" in page
    assert "Cy 0 0" in page


def test_a_deleted_game_is_shut_until_it_is_brought_back(client, stranger):
    game = client.game("", "Ann: 500")
    watch = client.link(game, "watch")
    client.send(f"{game}/delete")
    assert (stranger.get(watch).status_code, game in client.listed()) == (404, False)
    client.send(f"{game}/restore")
    assert stranger.totals(watch)["Ann"] == 500


def test_its_link_asks_first_then_brings_the_other_browsers_games_along(client, stranger):
    mine, theirs = client.game(), stranger.game()
    link = link_of(client)
    assert "will come along" in words(stranger.get(link))
    assert stranger.get(mine).status_code == 404
    stranger.send(link)
    assert (stranger.get(f"{mine}/log").status_code, client.get(f"{theirs}/log").status_code) == (200, 200)


def test_the_cookie_lasts_400_days_from_each_page_load(client):
    client.get("/api/session")
    key = client.get_cookie("scorebook").value
    assert f"scorebook={key}; " in client.get("/api/session").headers["Set-Cookie"]
    assert client.get_cookie("scorebook").max_age == 400 * 24 * 3600


def test_a_deleted_game_can_be_looked_at_by_its_owner_and_stays_deleted(client, stranger):
    game = client.game("", "Ann: 500", "Bo: 350", "Ann: 1000")
    client.send(f"{game}/delete")
    assert f'href="{game}/deleted"' in client.get("/scorebook/records").text
    assert "Round Ann Bo 1 500 350 2 1,000 Total 1,500 350" in words(client.get(f"{game}/deleted"))
    assert (stranger.get(f"{game}/deleted").status_code, game in client.listed()) == (404, False)
    client.send(f"{game}/restore")
    assert client.get(f"{game}/deleted").location == game


def test_revoking_the_link_keeps_the_games_here_and_shuts_other_phones_out(client, stranger):
    game, old = client.game(), link_of(client)
    stranger.send(old)
    assert "The old link no longer works" in words(revoke(client, follow_redirects=True))
    assert game in client.listed()
    page = stranger.get("/scorebook/records")
    assert (game in stranger.listed(), "has had its link revoked" in words(page)) == (False, True)
    assert stranger.get(old).status_code == 404
    stranger.send(link_of(client))
    assert game in stranger.listed()


def test_a_revoked_link_never_opens_the_next_scorebook_of_a_phone_that_had_it(client, stranger):
    client.game()
    old = link_of(client)
    stranger.send(old)
    revoke(client, follow_redirects=True)
    theirs = stranger.game()
    assert (theirs in stranger.listed(), client.get(old).status_code) == (True, 404)


def test_losing_the_reply_to_revoke_loses_no_games(client):
    game, key = client.game(), client.get_cookie("scorebook").value
    revoke(client)
    client.set_cookie("scorebook", key)
    assert game in client.listed()


def test_an_empty_scorebook_names_the_command_that_finds_lost_games(client):
    assert "<code>scorekeeper scorebooks</code>" in client.get("/scorebook/records").text


def test_a_long_list_of_deleted_games_comes_in_pages(client):
    oldest, *_ = games = [client.game() for _ in range(PAGE_SIZE + 1)]
    for game in games:
        client.send(f"{game}/delete")
    assert oldest not in client.get("/scorebook/records").text
    assert oldest in client.get("/scorebook/records?deleted=99").text
