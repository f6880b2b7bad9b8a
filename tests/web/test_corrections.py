import pytest

from tests.support.client import words


def test_a_turn_shows_its_working(client):
    game = client.game("", "Ann: roll 111123; keep 1111; bank")
    page = words(client.get(f"{game}/turn/1"))
    assert "Three 1s (1,000) + a 1 (100) = 1,100" in page
    assert "Before After Ann 0 1,100" in page


def test_a_correction_changes_nothing_until_it_is_confirmed(client):
    game = client.game("boxed", "Ann: 500", "Bo: 500", "Ann: 100")
    preview = words(client.send(f"{game}/turn/1", by="farkle"))
    assert "These would stop counting Ann, round 2 (100)" in preview
    assert client.totals(game)["Ann"] == 600
    client.act(game, "/turn/1", by="farkle", confirm="yes")
    assert client.totals(game)["Ann"] == 0
    assert "was 500" in words(client.get(f"{game}/sheet"))


@pytest.mark.parametrize(
    ("fields", "total"),
    [
        ({"by": "total", "total": "1,200"}, 1200),
        ({"by": "dice", "dice": "115234; 523"}, 300),
        ({"by": "dice", "dice": "115234 keep 1; 55"}, 200),
        ({"by": "dice", "dice": "111; 234"}, 0),
        ({"by": "dice", "dice": "111", "ending": "farkle"}, 0),
    ],
)
def test_a_turn_can_be_corrected_by_total_or_by_dice(client, fields, total):
    game = client.game("", "Ann: 500")
    client.act(game, "/turn/1", confirm="yes", **fields)
    assert client.totals(game)["Ann"] == total


def test_a_dead_die_is_named_beside_the_dice(client):
    response = client.send(f"{client.game('', 'Ann: 500')}/turn/1", by="dice", dice="112")
    assert 'id="dice-note">The 2 does not score' in response.text


def test_a_preview_that_has_gone_stale_is_shown_again(client):
    game = client.game("", "Ann: 500")
    response = client.send(f"{game}/turn/1", by="total", total="50", confirm="yes", after="start")
    assert (response.status_code, client.totals(game)["Ann"]) == (409, 500)


def test_a_correction_can_be_undone_after_more_play(client):
    game = client.game("", "Ann: keep 555; bank")
    client.act(game, "/turn/1", by="total", total="50", confirm="yes")
    client.enter(game, "100")
    assert 'name="steps" value="keep 555; bank"' in client.get(f"{game}/turn/1").text
    client.act(game, "/turn/1", steps="keep 555; bank", confirm="yes")
    assert client.totals(game) == {"Ann": 500, "Bo": 100}


def test_the_wrong_rules_are_corrected_in_the_same_way(client):
    game = client.game("", "Ann: keep 1111; bank")
    assert "Ann, round 1: 1,100 becomes 1,000." in words(client.send(f"{game}/rules/change", rules="boxed"))
    client.act(game, "/rules/change", rules="boxed", confirm="yes")
    assert client.totals(game)["Ann"] == 1000
