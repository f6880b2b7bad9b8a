"""A phone offers back a game whose link leads nowhere. It is taken only if the server really has lost it."""

import pytest


def offer(client, answer, **changes):
    setup = {"rules": "", "names": ["Ann", "Bo"], "date": "2026-01-02"}
    return client.tell("/api/games", **{"id": answer["game"], "setup": setup, "receipt": answer["receipt"], **changes})


@pytest.fixture
def lose(app_data):
    return lambda game: app_data.write("DELETE FROM games WHERE id = ?", game.split("/")[-1])


def test_a_guests_phone_puts_it_back_in_the_owners_scorebook_with_both_links(client, stranger, lose):
    game = client.game()
    links = [client.link(game, link_kind) for link_kind in ("score", "watch")]
    held = stranger.exchange(links[0]).json
    lose(game)
    assert offer(stranger, held).json == {"taken": True}
    assert [client.link(game, link_kind) for link_kind in ("score", "watch")] == links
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


def test_with_no_receipt_that_holds_only_its_owner_can_put_it_back(client, stranger, lose):
    game = client.game()
    held = stranger.exchange(client.link(game, "score")).json
    lose(game)
    assert offer(stranger, held, receipt=held["receipt"][:-4], guest=True).json == {"taken": False}
    assert offer(client, held, receipt="").json == {"taken": True, "link": game[1:]}
    assert [each.exchange(game).status_code for each in (client, stranger)] == [200, 404]


def test_an_owner_whose_key_is_younger_than_the_backup_is_let_back_in(client, app_data):
    game, old = client.game(), client.get_cookie("scorebook").value
    client.send("/scorebook/revoke")
    held = client.exchange(game).json
    app_data.write("DELETE FROM scorebook_keys WHERE key = ?", client.get_cookie("scorebook").value)
    assert (client.exchange(game).status_code, old != client.get_cookie("scorebook").value) == (404, True)
    assert (offer(client, held).json, client.exchange(game).status_code) == ({"taken": True}, 200)


def test_a_phone_that_lost_the_scorebook_to_a_revoking_is_not(client, stranger):
    game = client.game()
    stranger.send(f"/scorebook/open/{client.get_cookie('scorebook').value}")
    held = stranger.exchange(game).json
    client.send("/scorebook/revoke")
    client.send("/scorebook/revoke/others")
    assert [offer(stranger, held).json for _ in range(2)] == [{"taken": False}] * 2
    assert stranger.exchange(game).status_code == 404


def test_lost_games_keep_their_order_whichever_comes_back_first(client, lose):
    games = [client.game() for _ in range(3)]
    held = [client.exchange(game).json for game in games]
    for game in games:
        lose(game)
    for each in reversed(held):
        offer(client, each)
    assert client.listed() == games[::-1]


def test_revoking_after_a_restore_shuts_out_a_key_that_the_backup_never_knew(client, stranger, app_data):
    game, key = client.game(), "k" * 22
    app_data.write("INSERT INTO scorebook_keys SELECT ?, scorebook FROM games WHERE id = ?", key, game[6:])
    stranger.set_cookie("scorebook", key)
    held = stranger.exchange(game).json
    app_data.write("DELETE FROM scorebook_keys WHERE key = ?", key)
    client.send("/scorebook/revoke/others")
    assert (offer(stranger, held).json, stranger.exchange(game).status_code) == ({"taken": False}, 404)
