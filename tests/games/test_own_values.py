"""Only a game that was played when own values could be split goes on splitting them."""

import secrets

import pytest

from tests.games.test_exchange import adopt

SIXES = "ten-thousand, 666666=900"
SPLITTING = "ten-thousand, split_own_values=yes, 666666=900"
PHONES = pytest.mark.parametrize(
    ("sent", "stored"),
    [
        ({"rules": SIXES}, SPLITTING),
        ({"rules": "boxed, 3333=900"}, "boxed, 3333=900"),
        ({"rules": SIXES, "split_own_values": False}, SIXES),
        ({"rules": f"{SIXES}, split_own_values=yes", "split_own_values": True}, SPLITTING),
    ],
)


@PHONES
def test_a_phones_game_is_stored_as_that_phone_scored_it(client, sent, stored):
    game_id = secrets.token_hex(8)
    adopt(client, id=game_id, **sent)
    assert client.rules(f"/game/{game_id}") == stored
    assert "split_own_values" not in client.get("/pocket/session").json["scorebook"]["last"]


@PHONES
def test_so_is_its_change_of_rules(client, sent, stored):
    answer = client.exchange(client.game(), {"kind": "rules", "at": "2026-01-02T20:15", **sent}).json
    assert answer["entries"][-1]["rules"]["text"] == stored


def test_no_new_game_inherits_the_splitting(client):
    old = client.game(SPLITTING, "Ann: keep 666666; bank", "End")
    assert client.totals(old) == {"Ann": 1200, "Bo": 0}
    assert client.get(f"{old}/log").json["setup"]["rules"]["for_a_new_game"]["text"] == SIXES
    new = [client.send(f"{old}/rematch"), client.send("/", player1="Ann", rules=SPLITTING)]
    assert [client.rules(each.location) for each in new] == [SIXES, SIXES]


def test_nor_do_saved_rules(client):
    client.send("/rules", rules=SPLITTING, name="Ours", do="save")
    offers = client.get("/pocket/session").json["scorebook"]["offers"]
    assert [each["rules"]["text"] for each in offers] == [f'{SIXES}, name="Ours"']
