"""A night at one table: a rematch continues it, whichever phone asks."""

import secrets

import pytest

from scorekeeper.games import series

WON_BY_ANN = ("Ann: 500", "End")
END = {"kind": "play", "player": "", "steps": "end"}


def rematch(client, link, rules="", names=("Ann", "Bo"), date="2026-01-02", **more):
    setup = {"rules": rules, "names": names, "date": date}
    return client.tell(f"{link}/rematch", **{"id": secrets.token_hex(8), "setup": setup, **more})


def follow(client, link, **changes):
    return "/" + rematch(client, link, **changes).json["link"]


def night(client, link):
    return client.get(f"{link}/log").json["night"]


@pytest.fixture
def game(client):
    return client.game("", *WON_BY_ANN)


def test_a_single_game_has_no_night(client, game):
    assert (night(client, game), client.exchange(game).json["night"]) == (None, None)


def test_a_guests_rematch_goes_into_the_owners_scorebook_once(client, stranger, game):
    link, game_id = client.link(game, "score"), secrets.token_hex(8)
    first, again = (rematch(stranger, link, id=game_id).json for _ in range(2))
    assert first == again == {"game": game_id, "link": client.link(f"/game/{game_id}", "score")[1:]}
    assert stranger.get(f"/game/{game_id}/log").status_code == 404


def test_two_phones_rematches_are_one_game_unless_the_players_or_rules_differ(client, stranger, game):
    ours, theirs = rematch(client, game).json, rematch(stranger, client.link(game, "score")).json
    assert ours["game"] == theirs["game"]
    assert ours["game"] not in {
        rematch(client, game, **other).json["game"] for other in ({"names": ["Bo"]}, {"rules": "boxed"})
    }


def test_each_link_leads_on_to_the_latest_game_by_its_own_door(client, stranger, game):
    watch = client.link(game, "watch")
    etag = stranger.get(f"{watch}/log").headers["ETag"]
    second = follow(client, game)
    assert stranger.get(f"{watch}/log?known=2&head=file-2", headers={"If-None-Match": etag}).json["night"]["next"]
    client.exchange(second, END)
    third = follow(client, second)
    assert "/" + client.exchange(game).json["night"]["next"] == third
    for link_kind in ("score", "watch"):
        assert "/" + night(stranger, client.link(game, link_kind))["next"] == client.link(third, link_kind)
    client.send(f"{third}/delete")
    assert ("/" + night(client, game)["next"], night(client, second)["next"]) == (second, None)


def test_a_name_that_is_corrected_after_the_rematch_began_keeps_its_win(client, game):
    second = follow(client, game)
    client.exchange(game, {"kind": "rename", "old": "Ann", "new": "Annie"})
    assert night(client, second)["wins"] == [["Ann", 1]]
    third = follow(client, second, names=["Annie", "Ann"])
    assert night(client, third)["wins"] == [["Annie", 1]]


@pytest.mark.parametrize(("last", "winner"), [("Bo", "Ann"), ("Annie", "Annie")])
def test_two_names_that_are_swapped_keep_their_wins_and_one_that_is_handed_on_does_not(client, game, last, winner):
    second = follow(client, game)
    renames = ("Ann", "X"), ("Bo", "Ann"), ("X", last)
    client.exchange(second, *({"kind": "rename", "old": old, "new": new} for old, new in renames))
    assert night(client, second)["wins"] == [[winner, 1]]


def test_the_tally_is_of_earlier_games_and_follows_renames_and_corrections(client, game):
    second = follow(client, game, names=["ANN", "Bo"])
    assert night(client, second) == {"wins": [["ANN", 1]], "next": None}
    bank = {"kind": "play", "player": "Annie", "steps": "50"}
    client.exchange(second, {"kind": "rename", "old": "ANN", "new": "Annie"}, bank, END)
    third = follow(client, second, names=["Annie", "Bo"])
    assert [night(client, each)["wins"] for each in (game, second, third)] == [[], [["Annie", 1]], [["Annie", 2]]]
    client.exchange(game, {"kind": "undo"})
    assert night(client, third)["wins"] == [["Annie", 1]]


@pytest.mark.parametrize("link_kind", ["score", "watch"])
def test_revoking_a_link_covers_the_whole_night(client, stranger, game, link_kind):
    second, unrelated = follow(client, game), client.game()
    links = [client.link(each, link_kind) for each in (game, second, unrelated)]
    client.send(f"{second}/revoke", link=link_kind)
    assert [stranger.get(f"{link}/log").status_code for link in links] == [404, 404, 200]


def test_after_twelve_hours_an_old_link_opens_only_its_own_game(client, stranger, app_data, game):
    link, second = client.link(game, "score"), follow(client, game)
    app_data.write("UPDATE games SET closed_at = closed_at - ? WHERE id = ?", series.LEADS_ON_FOR, game[6:])
    stranger.exchange(link, {"kind": "undo"}, END)
    assert (night(stranger, link)["next"], rematch(stranger, link).status_code) == (None, 404)
    own = stranger.send(f"{link}/rematch").location
    assert (stranger.get(f"{own}/log").status_code, client.get(f"{own}/log").status_code) == (200, 404)
    fresh = follow(client, game)
    assert (fresh != second, night(client, fresh), follow(client, game)) == (True, None, fresh)


def test_a_rematch_has_the_same_rules_and_those_who_stayed(client):
    game = client.game("boxed", "Ann: 500", "Bo: leaves", "Cy: joins", "End")
    rematch = client.send(f"{game}/rematch").location
    assert (client.totals(rematch), client.rules(rematch)) == ({"Ann": 0, "Cy": 0}, "boxed")


def test_naming_another_games_id_does_not_open_it(client, stranger, game):
    elsewhere = follow(client, client.game("", "End"))
    second = follow(client, game)
    client.exchange(second, END)
    third = follow(client, second)
    for link, other in [(game, elsewhere), (third, second)]:
        answer = rematch(stranger, client.link(link, "score"), id=other[6:])
        assert (answer.status_code, list(answer.json)) == (404, ["message"])


def test_the_review_pages_button_leads_a_guest_on_by_the_scoring_link(client, stranger, game):
    location = stranger.send(f"{client.link(game, 'score')}/rematch").location
    assert location == client.link("/" + night(client, game)["next"], "score")


@pytest.mark.parametrize(("date", "same"), [("2026-01-02", True), ("2026-01-09", False)])
def test_a_rematch_played_apart_joins_the_one_that_was_played_out_but_not_a_week_later(
    client, game, monkeypatch, date, same
):
    first = rematch(client, game).json["game"]
    client.exchange(f"/game/{first}", END)
    monkeypatch.setattr(series, "LEADS_ON_FOR", -1)
    assert (rematch(client, game, date=date, played_apart=True).json["game"] == first) == same


def test_the_tally_follows_a_game_that_is_played_on(client, game):
    second = follow(client, game)
    assert night(client, second)["wins"] == [["Ann", 1]]
    client.exchange(game, {**END, "steps": "play on: Bo"})
    assert night(client, second)["wins"] == []
    client.enter(game, "600")
    assert night(client, second)["wins"] == [["Bo", 1]]
