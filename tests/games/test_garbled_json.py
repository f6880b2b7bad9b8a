"""Each value of each message from a phone, replaced in turn by whatever JSON can spell."""

import json
import secrets

import pytest

AT = "2026-08-14T20:15+02:00"
SETUP = {"rules": "boxed", "names": ["Ann", "Bo"], "date": "2026-08-14"}
ENTRIES = [
    {"kind": "play", "number": 2, "player": "Bo", "steps": "500", "afresh": False},
    {"kind": "correct", "number": 1, "steps": "600", "at": AT},
    {"kind": "rules", "rules": "opening=500", "at": AT},
    {"kind": "rename", "old": "Bo", "new": "Cy"},
    {"kind": "undo", "target": "file-1"},
]
ODD = {
    "deep lists": "[" * 100_000,
    "deep objects": '{"a":' * 100_000,
    "lists that just parse": "[" * 800 + "]" * 800,
    "half a character": r'"\ud800"',
    "a time with half a character": r'"2026-08-14\ud80020:15"',
    "the first time": '"0001-01-01T00:00+23:59"',
    "the last time": '"9999-12-31T23:59-23:59"',
    "a week": '"2026W331"',
    "past 64 bits": str(2**63),
    "far below zero": str(-(2**70)),
    "5,000 digits": "9" * 5000,
    "5,000 digits as text": f'"{"9" * 5000}"',
    "infinity": "1e999",
    "not a number": "NaN",
    "null": "null",
    "a null character": r'"\u0000"',
}


def holed(value):
    """Copies of it, each with one part replaced by the word HOLE."""
    yield "HOLE"
    if isinstance(value, dict):
        yield from ({**value, name: part} for name in value for part in holed(value[name]))
    elif isinstance(value, list):
        yield from ([part, *value[1:]] for part in holed(value[0]))


@pytest.fixture
def send(client):
    headers = {"X-CSRFToken": client.get("/api/session").json["token"]}

    def send(path, body, odd=""):
        text = json.dumps(body).replace('"HOLE"', odd).replace("NEW", secrets.token_hex(8))
        return client.post(path, data=text, content_type="application/json", headers=headers).status_code

    return send


@pytest.mark.parametrize("odd", ODD.values(), ids=ODD)
def test_an_entry_is_refused_or_leaves_a_game_that_can_be_shown(client, send, odd):
    game = client.game("", "Ann: 500")
    screen = {"phone": "phone", "after": "file-1", "taps": ["face 1"]}
    for body in holed({"known": 1, "head": "file-1", "screen": screen}):
        assert send(f"{game}/log", body, odd) < 500
    for entry in ENTRIES:
        entry = {"id": "NEW", "after": "file-1", **entry}
        for entries in [*holed([entry]), [entry]]:
            assert send(f"{game}/log", {"known": 1, "head": "file-1", "entries": entries}, odd) < 500
            if stored := client.head(game) != "file-1":
                for path in ("/game.txt", "/game.csv", "/sheet.html?record=yes", "/log"):
                    assert client.get(game + path).status_code < 500
                game = client.game("", "Ann: 500")
        assert stored, "The last is whole, so the others were refused only for what was put in them."


@pytest.mark.parametrize("odd", ODD.values(), ids=ODD)
def test_a_new_game_is_refused_or_leaves_a_scorebook_that_can_be_shown(client, send, odd):
    whole = {"id": "NEW", "setup": SETUP, "coach": False, "restored": False, "first": False, "played_apart": False}
    for path in ("/api/games", f"{client.game()}/rematch"):
        assert send(path, whole) == 200
        assert max(send(path, body, odd) for body in holed(whole)) < 500
    assert {
        client.get(path).status_code
        for path in ("/scorebook/records", "/api/scorebook/all", "/api/scorebook/logs", "/healthz")
    } == {200}


@pytest.mark.parametrize("odd", ODD.values(), ids=ODD)
def test_a_ruleset_is_refused_or_leaves_a_scorebook_that_can_be_shown(client, send, odd):
    whole = {"changes": [["Ours", "boxed"]]}
    assert send("/api/rulesets", whole) == 200
    assert max(send("/api/rulesets", body, odd) for body in holed(whole)) < 500
    assert client.get("/api/scorebook/all").status_code == 200
