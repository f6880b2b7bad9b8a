import re
from html import unescape

import pytest

from tests.support.client import words


def test_empty_fields_are_passed_over_and_choosing_who_starts_rotates_the_list(client):
    game = client.send("/", player1=" Ann ", player3="Bo", player4="Cy", starts="3").location
    assert list(client.totals(game)) == ["Bo", "Cy", "Ann"]


def test_anyone_may_start_at_random(client):
    games = [client.send("/", player1="Ann", player2="Bo", starts="random").location for _ in range(30)]
    assert {tuple(client.totals(game)) for game in games} == {("Ann", "Bo"), ("Bo", "Ann")}


@pytest.mark.parametrize(
    ("fields", "field", "message"),
    [
        ({"player1": " "}, "player1", "Type at least one"),
        ({"player1": "Ann", "player2": "ANN"}, "player2", "There is already a player"),
        ({"player1": "x" * 31}, "player1", "A name can have 30 characters at most"),
        ({"player1": "Ann", "opening": "525"}, "opening", "525 is not a multiple of 50"),
        ({"player1": "Ann", "starts": "2"}, "starts", "Choose one of the players"),
    ],
)
def test_bad_input_gets_a_message_beside_its_field_and_is_kept(client, fields, field, message):
    response = client.send("/", **fields)
    assert response.status_code == 400
    assert f'id="{field}-note">{message}' in response.text
    assert all(f'value="{value}"' in response.text for value in fields.values())
    assert "No games yet" in words(client.get("/scorebook"))


def test_one_games_rules_never_leak_into_the_next(client):
    first = client.send("/", player1="Ann", rules="boxed", target="5,000", farkle_penalty="500").location
    second = client.send("/", player1="Ann", rules="boxed").location
    assert client.rules(first) == "boxed, target=5000, farkle_penalty=500"
    assert client.rules(second) == "boxed"


def test_the_home_page_offers_the_game_its_players_and_its_rules_again(client):
    game = client.send("/", player1="Ann", player2="Bo", rules="zilch").location
    page = client.get("/").text
    assert f'href="{game}"' in page
    assert 'data-past="["Ann","Bo"]"' in unescape(page)
    assert re.search(r"selected\s*>Zilch", page)


@pytest.mark.parametrize(
    ("lines", "standing"),
    [
        ((), "No score yet"),
        (("Ann: 300", "Bo: 2500"), "Top score so far: Bo, 2,500"),
        (("Ann: 300", "Bo: 300"), "Top score so far: Ann and Bo, 300"),
    ],
)
def test_an_unfinished_game_says_how_it_stands(client, lines, standing):
    client.game("", *lines)
    assert standing in words(client.get("/"))


@pytest.mark.parametrize(
    ("rules", "unused"),
    [("boxed", []), ("ten-rounds", ["target"]), ("penalty_takes=everything", ["farkle_penalty"])],
)
def test_a_figure_that_plays_no_part_is_not_asked_for(client, rules, unused):
    page = client.get("/", query_string={"rules": rules}).text
    assert re.findall(r'<input [^>]*disabled[^>]* name="(\w+)"', page) == unused


def test_phones_are_told_not_to_correct_names(client):
    assert client.get("/").text.count('autocorrect="off"') == 3


def test_a_rematch_has_the_same_rules_and_those_who_stayed(client):
    game = client.game("boxed", "Ann: 500", "Bo: leaves", "Cy: joins", "End")
    rematch = client.send(f"{game}/rematch").location
    assert (client.totals(rematch), client.rules(rematch)) == ({"Ann": 0, "Cy": 0}, "boxed")


def test_a_name_stays_text_on_every_page(client):
    name = "</script><img src=x>{{7*7}}"
    game = client.game("", f"{name}: roll 123456; keep 123456; bank", "End", players=name)
    pages = [
        "/",
        "/scorebook",
        *(game + path for path in ("/sheet", "/turn/1", "/review", "/sheet.html")),
    ]
    for path in [*pages, client.link(game, "watch")]:
        assert "<img src=x>" not in client.patiently(path).text
        assert "{{7*7}}" in client.patiently(path).text
