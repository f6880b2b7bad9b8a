import re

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
        ({"by": "dice", "dice": "444; 555; 1"}, 1000),
        ({"by": "dice", "dice": "115234; 52346; 1234", "claim": "200"}, 200),
    ],
)
def test_a_turn_can_be_corrected_by_total_or_by_dice(client, fields, total):
    game = client.game("", "Ann: 500")
    client.act(game, "/turn/1", confirm="yes", **fields)
    assert client.totals(game)["Ann"] == total


def test_a_die_that_does_not_score_is_named_beside_the_dice(client):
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
    preview = client.get(client.send(f"{game}/rules/change", rules="boxed").location)
    assert "Ann, round 1: 1,100 becomes 1,000." in words(preview)
    client.act(game, "/rules/change", rules="boxed", confirm="yes")
    assert client.totals(game)["Ann"] == 1000


@pytest.mark.parametrize(
    ("fields", "note"),
    [
        ({"dice": "115234; 234; 15"}, 'id="dice-note">Roll 2 is a farkle'),
        ({"dice": "115234 keep 115; 1234"}, 'id="dice-note">Roll 2 has 4 dice, with only 3 in hand'),
        ({"dice": "115234 keep 1; 523"}, 'id="dice-note">Roll 2: The 2 and 3 do not score'),
        ({"dice": "115234", "claim": "300"}, 'id="claim-note">No keeps from these dice make 300'),
        ({"dice": "115234", "claim": "250", "ending": "farkle"}, 'id="claim-note">A turn that ends in a farkle'),
    ],
)
def test_dice_that_make_no_turn_are_refused_with_the_reason(client, fields, note):
    response = client.get(f"{client.game('', 'Ann: 500')}/turn/1", query_string={"by": "dice", **fields})
    assert (response.status_code, note in response.text) == (400, True)


@pytest.mark.parametrize("farkle", ["farkle", "roll 223466", "keep 1; farkle"])
def test_a_farkle_corrected_by_dice_is_no_farkle_unless_somebody_says_so(client, farkle):
    page = client.get(f"{client.game('', f'Ann: {farkle}')}/turn/1").text
    assert re.search(r'<select[^>]*id="ending".*?<option[^>]*value="(\w+)"', page)[1] == "bank"
    assert "<option selected" not in page


@pytest.mark.parametrize(
    ("rules", "dice", "total"),
    [
        ("finish=exact_lose, target=1000", "111556", 1000),
        ("finish=exact_subtract, target=1000", "111556", 1000),
        ("roll_after_triple=yes", "222156", 1000),
        ("extra_dice=double, add_to_triple=yes", "444236; 423; 42", 2450),
    ],
)
def test_dice_are_read_as_the_game_stood(client, rules, dice, total):
    game = client.game(f"traditional, {rules}", "Ann: 850", "Bo: 50", "Ann: 50")
    client.act(game, "/turn/3", by="dice", dice=dice, confirm="yes")
    assert client.totals(game)["Ann"] == total


def test_a_preview_says_when_it_had_to_choose_a_reading(client):
    turn = f"{client.game('', 'Ann: 500')}/turn/1?by=dice&dice="
    assert "more than one way" in words(client.get(f"{turn}115234"))
    assert "more than one way" not in words(client.get(f"{turn}115234 keep 1"))


def test_a_link_previews_and_never_confirms(client):
    game = client.game("", "Ann: keep 111; bank")
    after = client.head(game)
    for path in ("/turn/1?by=total&total=50", "/rules/change?rules=boxed&preview=yes"):
        assert "What would change" in words(client.get(f"{game}{path}&confirm=yes&after={after}"))
    assert client.totals(game)["Ann"] == 1000


def test_the_preview_of_a_correction_already_made_offers_no_second_one(client):
    game = client.game("", "Ann: 500")
    client.act(game, "/turn/1", by="total", total="50", confirm="yes")
    page = words(client.get(f"{game}/turn/1?by=total&total=50"))
    assert ("already has this turn" in page, "Confirm" in page) == (True, False)


def test_undo_takes_back_only_the_correction_that_it_follows(client):
    game = client.game("", "Ann: 500")
    client.act(game, "/turn/1", by="total", total="50", confirm="yes")
    assert client.send(f"{game}/undo", after="start").status_code == 409
    assert client.act(game, "/undo").location.endswith("/sheet")
    assert client.act(game, "/undo").status_code == 400
    assert client.totals(game)["Ann"] == 500


def test_a_verdict_names_its_saved_rules(client):
    page = client.get("/check", query_string={"dice": "111", "rules": 'boxed, name="Gran’s <rules>"'})
    assert "Rules: Gran’s <rules>" in words(page)


def test_the_working_shows_each_total_that_a_knock_back_changed(client):
    game = client.game("traditional, knock_back=yes", "Ann: 500", "Bo: keep 555; bank")
    assert "Before After Ann 500 0 Bo 0 500" in words(client.get(f"{game}/turn/2"))


def test_the_working_adds_dice_to_an_earlier_triple(client):
    game = client.game("traditional, extra_dice=double, add_to_triple=yes", "Ann: keep 444; keep 4; keep 4; bank")
    assert "A 4 added to the earlier ones = 800. Running total 1,600" in words(client.get(f"{game}/turn/1"))


def test_refused_rules_are_shown_again_at_an_address_that_back_can_return_to(client):
    sent = client.send(f"{client.game('', 'Ann: 500')}/rules/change", rules="boxed", opening="lots")
    page = client.get(sent.location)
    assert (sent.status_code, page.status_code, "“lots”" in words(page)) == (303, 400, True)
