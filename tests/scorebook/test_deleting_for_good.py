import secrets

import pytest

from scorekeeper.coaching.reviewer import game_reviewer
from scorekeeper.errors import Erased
from scorekeeper.games.store import game_store
from scorekeeper.scorebook.store import scorebook_store
from scorekeeper.web.keys import scorebook_keys
from tests.support.client import words
from tests.support.night import Host

SETUP = {"rules": "", "names": ["Ann", "Bo"], "date": "2026-08-14"}


def erase(client, address):
    client.send(f"{address}/delete")
    return client.send(f"{address}/erase")


def on_disk(database):
    return b"".join(path.read_bytes() for path in database.path.parent.glob("*.sqlite3*") if "-shm" not in path.name)


def test_it_asks_first_and_then_leaves_no_trace_in_the_data(client, app_data):
    kept, game = client.game(), client.game("", "Ann: 500", "Rumpelstiltskin: 350", players="Ann, Rumpelstiltskin")
    client.send(f"{game}/delete")
    assert f'href="{game}/erase"' in client.get("/scorebook/records").text
    assert "cannot be brought back" in words(client.get(f"{game}/erase"))
    assert b"Rumpelstiltskin" in on_disk(app_data)
    client.send(f"{game}/erase")
    assert b"Rumpelstiltskin" not in on_disk(app_data)
    assert (client.send(f"{game}/restore").status_code, client.enter(kept, "500").status_code) == (404, 200)
    assert client.get("/healthz").status_code == 200


def test_only_a_deleted_game_goes(client):
    game = client.game("", "Ann: 500")
    assert (client.send(f"{game}/erase").status_code, client.totals(game)["Ann"]) == (409, 500)


def test_the_other_games_keep_their_order(client, app):
    games = [client.game() for _ in range(8)]
    erase(client, games.pop(2))
    games.append(client.game())
    listed = scorebook_store.of(app).games(scorebook_keys.of(app).find(client.get_cookie("scorebook").value))
    assert [f"/game/{each.id}" for each in listed] == games[::-1]


@pytest.mark.parametrize("as_a_rematch", [False, True])
def test_a_phone_that_still_holds_the_game_cannot_put_it_back(client, app, as_a_rematch):
    game_id = secrets.token_hex(8)
    path = f"{client.game()}/rematch" if as_a_rematch else "/api/games"
    assert client.tell(path, id=game_id, setup=SETUP).status_code == 200
    erase(client, f"/game/{game_id}")
    assert client.tell(path, id=game_id, setup=SETUP).status_code == 410
    assert (game_store.of(app).find("game", game_id), scorebook_keys.of(app).is_revoked(game_id)) == (None, True)


def test_a_rematch_outlives_the_game_that_it_followed(client):
    first = client.game("", "Ann: 500", "End")
    rematch = client.send(f"{first}/rematch").location
    erase(client, first)
    assert (client.enter(rematch, "500").status_code, client.exchange(rematch).status_code) == (200, 200)


def test_a_request_already_under_way_does_not_take_it_for_damage(client, app, app_data):
    game = client.game("", "Ann: 500")
    row = game_store.of(app).find("game", game.removeprefix("/game/"))
    erase(client, game)
    with pytest.raises(Erased):
        game_store.of(app).load(row.id, row.revision)
    game_reviewer.of(app).reviews.save(row.id, row.revision, {})
    app_data.check_health()


def test_a_night_goes_whole_or_not_at_all(client, stranger, app_data):
    host = Host(client, ["Ann", "Bo", "Cy", "Scheherazade"], per_table="2")
    host.hand_in((500, 350))
    links, game = [host.room, *host.links], host.paper[0].split("/")[-1]
    assert client.send(f"{host.url}/erase").status_code == 409
    client.send(f"{host.url}/delete")
    assert (client.send(f"/game/{game}/erase").status_code, stranger.send(f"{host.url}/erase").status_code) == (
        403,
        404,
    )
    assert "all its games" in words(client.get(f"{host.url}/erase"))
    client.send(f"{host.url}/erase")
    assert {client.get(link).status_code for link in [host.url, *links]} == {404}
    assert b"Scheherazade" not in on_disk(app_data)
