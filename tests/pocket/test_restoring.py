"""A saved scorebook's games, as a phone sends them to the computer."""

import secrets

SETUP = {"rules": "boxed", "names": ["Ann", "Bo"], "date": "2026-01-02"}


def restore(client, game):
    return "/" + client.tell("/api/games", id=game.removeprefix("/game/"), setup=SETUP, restored=True).json["link"]


def test_a_game_keeps_its_id_and_comes_once(client):
    game = f"/game/{secrets.token_hex(8)}"
    assert [restore(client, game), restore(client, game)] == [game, game]
    assert (client.listed(), client.get("/api/scorebook/all").json["last"]) == ([game], "traditional")


def test_a_deleted_game_is_brought_back(client):
    game = client.game("", "Ann: 500")
    client.send(f"{game}/delete")
    assert (restore(client, game), client.listed(), client.totals(game)["Ann"]) == (game, [game], 500)


def test_a_game_of_another_scorebook_is_copied_once_and_never_opened(client, stranger):
    theirs = stranger.game("", "Ann: 500")
    copy = restore(client, theirs)
    assert (restore(client, theirs), client.listed(), client.totals(copy)["Ann"]) == (copy, [copy], 0)
    assert (client.get(theirs).status_code, stranger.listed()) == (404, [theirs])


def test_one_that_was_deleted_for_good_comes_back_under_another_id(client):
    game = client.game()
    for path in ("/delete", "/erase"):
        client.send(game + path)
    assert client.listed() == [] != [restore(client, game)] == client.listed() != [game]


def test_the_logs_to_save_are_whole_and_the_visitors_own(client, stranger):
    kept, deleted = client.game("", "Ann: 500"), client.game()
    client.correct(kept, 1, "600")
    client.send(f"{deleted}/delete")
    (game,) = client.get("/api/scorebook/logs").json["games"]
    assert (f"/game/{game['id']}", [entry["steps"] for entry in game["log"]]) == (kept, ["500", "600"])
    assert stranger.get("/api/scorebook/logs").json == {"games": []}
