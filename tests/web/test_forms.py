from io import BytesIO

import pytest


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("", [""]),
        ("1 1 5, 2-3-4 keep 15 / 523", ["1*15*234", "523"]),
        ("roll 115234; keep 5; keep 1", ["115*234", "1*"]),
        ("115;", ["115", ""]),
        ("115 keep", []),
        ("117", []),
    ],
)
def test_the_tray_is_handed_rolls_that_are_already_read(client, typed, drawn):
    rolls = client.get("/check/tray", query_string={"dice": typed}).json
    assert ["".join(f"{die['face']}{'*' * die['kept']}" for die in roll) for roll in rolls] == drawn


def test_a_thirteenth_name_is_refused_rather_than_dropped(client):
    response = client.send("/", **{f"player{seat}": f"Guest {seat}" for seat in range(1, 14)})
    assert response.status_code == 400
    assert 'id="player12-note">A game can have 12 players at most' in response.text


def test_a_file_sent_in_place_of_a_name_is_no_name(client):
    response = client.send("/", player1=(BytesIO(b"Ann"), "ann.txt"))
    assert (response.status_code, 'id="player1-note">Type at least one' in response.text) == (400, True)
