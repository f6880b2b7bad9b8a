"""The exchange between a phone that keeps score and the server."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.games import feed

ID = "0123456789abcdef"
SETUP = {"rules": "boxed", "names": ["Ann", "Bo"], "date": "2026-01-02"}


def play(player, steps, **more):
    return {"kind": "play", "player": player, "steps": steps, **more}


def adopt(client, **changes):
    return client.tell("/api/games", id=changes.pop("id", ID), setup={**SETUP, **changes})


@pytest.mark.parametrize(
    ("entry", "line"),
    [
        (play("Bo", "pass"), "Bo: pass"),
        (play("Smith, Jr.", "joins after Ann"), '"Smith, Jr.": joins after Ann'),
        (play("Ann", "leaves"), "Ann: leaves"),
        ({"kind": "rename", "old": "Ann", "new": "Annie"}, "Annie: 500"),
        (play("Ann", 'adjust -100 "slow"'), 'Ann: adjust -100 "slow"'),
        (play("", "end"), "End"),
        (play("", "end of round"), "End of round"),
        ({"kind": "correct", "number": 1, "steps": "50", "at": "2026-01-02T20:15"}, "Ann: 50"),
    ],
)
def test_each_is_recorded_once_however_often_it_is_sent_and_can_be_undone(client, entry, line):
    game = client.game("", "Ann: 500")
    before = client.get(f"{game}/game.txt").text
    assert [client.exchange(game, {**entry, "id": "same"}).json["refused"] for _ in range(2)] == [None, None]
    assert client.get(f"{game}/game.txt").text.splitlines()[-1] == line
    client.exchange(game, {"kind": "undo", "target": "same"})
    assert client.get(f"{game}/game.txt").text == before


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        (play("Ann", "keep 2"), "Nothing in 2 scores"),
        (play("Bo", "500"), "not finished"),
        (play("Cy", "joins"), "not finished"),
        (play("Ann", "adjust 100"), "Type a reason."),
    ],
)
def test_the_server_judges_every_entry_again(client, entry, words):
    assert words in client.exchange(client.game("", "Ann: keep 1"), entry).json["refused"]


def test_a_stale_entry_changes_nothing_and_is_answered_with_what_the_phone_lacks(client):
    game = client.game("", "Ann: 500", "Bo: 100")
    answer = client.exchange(game, play("Bo", "300", after="file-1"), known=1, head="file-1").json
    assert (answer["since"], [entry["id"] for entry in answer["entries"]], answer["refused"]) == (1, ["file-2"], None)
    assert client.totals(game) == {"Ann": 500, "Bo": 100}


def test_an_undo_takes_back_only_the_entry_that_it_names(client):
    game = client.game("", "Ann: 500", "Bo: 100")
    client.exchange(game, {"kind": "undo", "target": "file-1"})
    assert client.totals(game) == {"Ann": 500, "Bo": 100}


def test_a_phone_that_knows_more_than_a_restored_server_is_sent_the_whole_log(client):
    answer = client.exchange(client.game("", "Ann: 500"), known=3, head="later").json
    assert (answer["since"], len(answer["entries"])) == (0, 1)


def test_a_game_from_a_phone_joins_its_scorebook_once_and_nobody_elses(client, stranger):
    assert [adopt(each).status_code for each in (client, client, stranger)] == [200] * 3
    assert client.listed() == [f"/game/{ID}"]
    assert stranger.exchange(f"/game/{ID}").status_code == 404


junk = st.recursive(st.none() | st.integers() | st.text(max_size=4), lambda inner: st.lists(inner, max_size=2))


@given(st.sampled_from(["id", "after", "kind", "player", "steps", "number", "at", "new", "rules", "names"]), junk)
def test_nothing_that_a_phone_sends_gives_a_500(client, name, value):
    game = client.game("", "Ann: 500")
    whole = {"number": 1, "at": "2026-01-02", "old": "Ann", "new": "Al", "rules": "boxed"}
    for kind in ("play", "correct", "rules", "rename"):
        entry = {**play("Bo", "50"), **whole, "kind": kind, name: value}
        assert client.exchange(game, entry, screen={"taps": value}).status_code in (200, 400)
    assert adopt(client, **{name: value}).status_code in (200, 400)


def test_the_page_and_the_way_to_it_are_kept_for_good_and_carry_no_cookie(client):
    for response in (client.get("/"), client.get("/pocket"), client.get("/check?dice=1"), client.get(client.game())):
        assert "immutable" in response.headers["Cache-Control"]
        assert ("Set-Cookie" in response.headers, "Cookie" in response.vary) == (False, False)


def test_watchers_see_the_taps_until_the_next_entry_or_until_the_phone_goes_quiet(client, stranger, monkeypatch):
    game = client.game()
    watch = client.link(game, "watch")

    def show(phone, *taps):
        client.exchange(game, screen={"phone": phone, "after": client.head(game), "taps": taps})

    def seen():
        news = stranger.get(f"{watch}/log").json
        return news["taps"], news["quiet"]

    show("a", "face 1")
    show("b")
    assert seen() == (["face 1"], False)
    client.enter(game, "farkle")
    assert seen() == ([], False)
    show("a", "face 5")
    monkeypatch.setattr(feed, "_QUIET_AFTER", -1)
    assert seen() == ([], True)


def test_a_poll_follows_entries_deletion_and_revocation(client, stranger):
    game = client.game("", "Ann: 50")
    watch = client.link(game, "watch")

    def poll(**headers):
        return stranger.get(f"{watch}/log?known=1&head=file-1", headers=headers)

    etag = poll().headers["ETag"]
    assert poll(**{"If-None-Match": etag}).status_code == 304
    client.enter(game, "500")
    assert poll(**{"If-None-Match": etag}).json["entries"][0]["steps"] == "500"
    for path, status in [("/delete", 404), ("/restore", 200), ("/revoke", 404)]:
        client.send(game + path, link="watch")
        assert poll().status_code == status


def test_a_rematch_asked_for_twice_is_one_game_until_that_is_played_out(client):
    game = client.game("", "End")
    first, second = (client.send(f"{game}/rematch").location for _ in range(2))
    client.exchange(first, play("", "end"))
    assert first == second != client.send(f"{game}/rematch").location


def test_undo_goes_back_past_the_end_to_the_start_and_no_further(client):
    game = client.game("kingdom-come", "Ann: keep 1; keep 5; bank", "Bo: 4000")
    refusals = [client.exchange(game, {"kind": "undo"}).json["refused"] for _ in range(4)]
    assert (refusals, client.totals(game)) == ([None, None, None, "There is nothing to undo."], {"Ann": 0, "Bo": 0})


def test_a_read_only_disk_gets_a_clear_message_and_keeps_what_was_typed(client, app_data):
    game = client.game()
    app_data.connection.execute("PRAGMA query_only = ON")
    try:
        entry, form = client.enter(game, "500"), client.send("/import", text="Players: Zelda", do="import")
    finally:
        app_data.connection.execute("PRAGMA query_only = OFF")
    assert (entry.status_code, form.status_code) == (503, 503)
    assert "read-only" in entry.json["message"]
    assert "Players: Zelda" in form.text


def test_a_game_stops_at_the_limit_on_steps_but_can_still_be_undone(client):
    game = client.game("", *["Ann: 0"] * 20_000, players="Ann")
    entries = play("Ann", "50", after="file-20000"), {"kind": "undo", "after": "file-20000"}
    refused, undone = (client.exchange(game, entry, known=20_000, head="file-20000").json for entry in entries)
    assert ("20,000 steps" in refused["refused"], len(undone["entries"])) == (True, 1)


@pytest.mark.parametrize(
    ("address", "screen"),
    [
        ("/pocket", "/"),
        ("/?rules=boxed, opening=0", "/#?rules=boxed%2C+opening%3D0"),
        ("/check?dice=111;52&claim=1050", "/#check?dice=111%3B52&claim=1050"),
        *((f"/{name}", f"/#{name}") for name in ("rules", "print", "how-to-play", "scorebook")),
    ],
)
def test_a_documented_address_leads_to_its_screen_with_all_that_it_was_given(client, address, screen):
    assert client.get(address).location == screen
