def test_the_server_judges_every_entry_again(client):
    game = client.game("boxed")
    response = client.enter(game, "keep 111125; bank")
    assert (response.status_code, client.totals(game)["Ann"]) == (422, 0)
    assert "The 2 does not score" in response.json["message"]


def test_a_stale_entry_is_refused_with_the_game_as_it_stands(client):
    game = client.game()
    client.enter(game, "500")
    response = client.send(f"{game}/entries", id="stale0001", after="start", steps="300")
    assert (response.status_code, response.json["view"]["players"][0]["total"]) == (409, 500)


def test_undo_goes_back_past_the_end_to_the_start_and_no_further(client):
    game = client.game("kingdom-come", "Ann: keep 1; keep 5; bank", "Bo: 4000")
    assert [client.enter(game, "undo").status_code for _ in range(4)] == [200, 200, 200, 422]
    assert client.state(game)["status"] == "playing"


def test_a_poll_is_empty_until_something_changes(client):
    game = client.game()
    headers = {"If-None-Match": client.get(f"{game}/state").headers["ETag"]}
    unchanged = client.get(f"{game}/state", headers=headers)
    assert (unchanged.status_code, "Set-Cookie" in unchanged.headers) == (304, False)
    client.enter(game, "500")
    assert client.get(f"{game}/state", headers=headers).status_code == 200


def test_a_read_only_disk_gets_a_clear_message_and_keeps_what_was_typed(client, database):
    game = client.game()
    database.connection.execute("PRAGMA query_only = ON")
    try:
        entry, form = client.enter(game, "500"), client.send("/", player1="Zelda")
    finally:
        database.connection.execute("PRAGMA query_only = OFF")
    assert (entry.status_code, form.status_code) == (503, 503)
    assert "read-only" in entry.json["message"]
    assert 'value="Zelda"' in form.text


def test_a_game_stops_at_the_limit_on_steps_but_can_still_be_undone(client):
    game = client.game("", *["Ann: 0"] * 20_000, players="Ann")
    assert "20,000 steps" in client.enter(game, "50").json["message"]
    assert client.enter(game, "undo").status_code == 200
