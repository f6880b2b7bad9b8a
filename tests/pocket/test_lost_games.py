"""A phone offers back a game whose link leads nowhere. It is taken only if the server really has lost it."""

import pytest


def offer(client, answer, **changes):
    game = {"id": answer["game"], "rules": "", "names": ["Ann", "Bo"], "date": "2026-01-02"}
    token = client.get("/pocket/session").json["token"]
    body = {**game, "receipt": answer["receipt"], **changes}
    return client.post("/pocket/games", json=body, headers={"X-CSRFToken": token})


@pytest.fixture
def lose(database):
    return lambda game: database.write("DELETE FROM games WHERE id = ?", game.split("/")[-1])


def test_a_guests_phone_puts_it_back_in_the_owners_scorebook_with_both_links(client, stranger, lose):
    game = client.game()
    links = [client.link(game, door) for door in ("score", "watch")]
    held = stranger.exchange(links[0]).json
    lose(game)
    assert offer(stranger, held).json == {"taken": True}
    assert [client.link(game, door) for door in ("score", "watch")] == links
    assert stranger.exchange(game).status_code == 404


def test_it_does_not_go_to_a_stranger_who_has_its_scorebooks_number_by_now(client, stranger, lose, app_data):
    game = client.game()
    held = stranger.exchange(client.link(game, "score")).json
    ((scorebook,),) = app_data.read("SELECT scorebook FROM games WHERE id = ?", held["game"])
    lose(game)
    app_data.write("UPDATE scorebook_keys SET key = ? WHERE scorebook = ?", held["game"], scorebook)
    offer(stranger, held)
    assert app_data.read("SELECT scorebook FROM games WHERE id = ?", held["game"]) != [(scorebook,)]


def test_a_receipt_is_no_way_back_in_for_a_phone_that_was_shut_out(client, stranger):
    game = client.game()
    link = client.link(game, "score")
    held, owners = stranger.exchange(link).json, client.exchange(game).json
    client.send(f"{game}/revoke", link="score")
    assert [offer(stranger, each).json for each in (held, owners)] == [{"taken": False}] * 2
    assert [stranger.exchange(each).status_code for each in (link, game)] == [404, 404]


def test_a_deleted_game_stays_deleted(client):
    game = client.game()
    held = client.exchange(game).json
    client.send(f"{game}/delete")
    assert offer(client, held).json == {"taken": False}


def test_with_no_receipt_that_holds_it_becomes_a_game_of_the_phones_own(client, stranger, lose):
    game = client.game()
    held = stranger.exchange(client.link(game, "score")).json
    lose(game)
    assert offer(stranger, held, receipt=held["receipt"][:-4]).json == {"taken": True, "link": game[1:]}
    assert stranger.exchange(game).status_code == 200
