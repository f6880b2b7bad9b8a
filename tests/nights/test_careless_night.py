"""A night of many tables, with old pages, double taps and tables that do the unexpected."""

import re

import pytest

from scorekeeper.games import feed
from scorekeeper.nights import hosting
from tests.support.client import words
from tests.support.night import Host

END = {"kind": "play", "player": "", "steps": "end"}


@pytest.fixture
def host(client):
    return Host(client)


def rename(old, new):
    return {"kind": "rename", "old": old, "new": new}


def joins(name, **more):
    return {"kind": "play", "player": name, "steps": "joins", **more}


def told(phone, game, name="a", taps=()):
    screen = {"phone": name, "after": phone.head(game), "taps": list(taps)}
    return phone.exchange(game, screen=screen).json["night"]


def test_totals_typed_while_someone_joins_stay_with_their_names(host, stranger):
    names, send = host.tables[0], host.open_totals(host.paper[0])
    stranger.exchange(host.games[0], joins("Ida", steps=f"joins after {names[0]}"))
    assert host.tables[0][1] == "Ida"
    answer = send(100, 200, 300, 400)
    assert (answer.status_code, set(host.leaders.values())) == (409, {0})
    assert re.findall(r'name="total\d"[^>]* value="(\d*)', answer.text) == ["100", "", "200", "300", "400"]


def test_an_old_totals_page_cannot_undo_a_correction_but_a_double_tap_is_no_fault(host):
    old = host.open_totals(host.paper[0])
    assert [old(100, 200, 300, 400).status_code for _ in range(2)] == [303, 303]
    host.hand_in([100, 200, 300, 4000])
    assert f"{host.tables[0][3]} 4,000" in words(old(100, 200, 300, 400))
    assert (old(do="drop").status_code, max(host.leaders.values())) == (409, 4000)


def test_typed_totals_can_name_the_winner_and_a_table_of_noughts_has_none(host):
    first = host.tables[0]
    host.hand_in([500, 500, 0, 0], [0, 0, 0, 0])
    assert host.wins == {first[0]: 1, first[1]: 1}
    host.open_totals(host.paper[0])(500, 500, 0, 0, winner=first[1])
    host.hand_in([500, 500, 50, 0])
    assert (host.wins, host.do("next").status_code) == ({first[1]: 1}, 303)


def test_saving_a_phones_own_totals_keeps_its_winner(host, stranger):
    first, game = host.tables[0], host.games[0]
    for steps in ("500", "500"):
        stranger.enter(game, steps)
    stranger.exchange(game, END)
    host.hand_in([500, 500, 0, 0])
    assert host.wins == {first[0]: 1}


def test_typed_totals_stay_with_a_player_who_is_renamed_again(host, stranger):
    name, game = host.tables[0][0], host.games[0]
    stranger.exchange(game, rename(name, "Zed"))
    host.hand_in([900, 0, 0, 0])
    stranger.exchange(game, rename("Zed", "Zee"))
    assert (len(host.leaders), host.results[0]["Points"]) == (8, "900")


def test_a_name_that_is_corrected_after_the_next_draw_reaches_the_leaderboard(host, stranger):
    name, games = host.tables[0][0], host.games
    for game in games:
        stranger.exchange(game, END)
    host.do("next")
    stranger.exchange(games[0], rename(name, "Zed"))
    assert ("Zed" in host.leaders, name in host.leaders) == (True, False)
    assert f"{name} is already playing tonight, as Zed" in words(host.do("arrive", arrivals=name))


def test_two_who_sat_in_each_others_seats_and_were_renamed_get_their_own_points(host, stranger):
    (one, *_), (other, *_) = host.tables
    for game, points in zip(host.games, ("500", "300"), strict=True):
        stranger.enter(game, points)
    stranger.exchange(host.games[0], rename(one, other))
    assert f"is called {other}, a name that belongs to another seat. Its points count for {one}." in host.page
    stranger.exchange(host.games[1], rename(other, one))
    assert (host.leaders[other], host.leaders[one], "another seat" in host.page) == (500, 300, False)


def test_the_leaderboard_has_the_winner_whom_the_phone_shows_when_a_table_swaps_two_names(host, stranger):
    (one, other, *_), game = host.tables[0], host.games[0]
    stranger.enter(game, "500")
    stranger.exchange(game, rename(one, "X"), rename(other, one), rename("X", other), END)
    assert (host.wins, host.leaders[other], host.leaders[one]) == ({other: 1}, 500, 0)


def test_a_seat_that_is_renamed_for_someone_who_was_waiting_is_theirs(host, stranger):
    absent, game = host.tables[0][0], host.games[0]
    host.do("arrive", arrivals="Zed")
    stranger.enter(game, "500")
    stranger.exchange(game, rename(absent, "Zed"))
    assert (host.leaders["Zed"], host.leaders[absent], f"Waiting for a seat: {absent}." in host.page) == (500, 0, True)


def test_the_host_is_told_of_one_name_in_two_seats(host, stranger):
    name, game = host.tables[0][0], host.games[1]
    stranger.exchange(game, joins(name))
    assert f"{name} has more than one seat in game 1, at tables 1 and 2" in host.page
    stranger.exchange(game, rename(name, f"{name} B"))
    assert ("more than one seat" in host.page, len(host.leaders)) == (False, 9)


def test_the_host_is_told_of_an_earlier_game_that_is_reopened(host, stranger):
    games = host.games
    for game in games:
        stranger.exchange(game, END)
    host.do("next")
    stranger.exchange(games[1], {"kind": "undo"})
    assert "Game 1 at table 2 is unfinished again" in host.page


def test_a_game_that_is_drawn_and_never_played_is_not_in_the_results(host):
    host.hand_in([1, 2, 3, 4], [5, 6, 7, 8])
    before = host.results
    host.do("next")
    assert host.results == before


def test_double_taps_on_arrive_leave_and_revoke_act_once_and_are_no_fault(host):
    for action, fields in [("arrive", {"arrivals": "Ida"}), ("leave", {"leaver": "Ann"})]:
        assert [host.do(action, draws="0", **fields).status_code for _ in range(2)] == [303, 303]
    assert "Left, but still seated: Ann." in host.page
    assert "already playing" in words(host.do("arrive", arrivals="Ida"))
    key, rooms = host.room.removeprefix("/room/"), [host.room]
    for _ in range(2):
        host.do("revoke", room=key)
        rooms.append(host.room)
    assert rooms[0] != rooms[1] == rooms[2]


def test_only_a_draw_that_is_made_counts_towards_the_limit_on_new_games(client, host, monkeypatch):
    counted = []
    monkeypatch.setattr(hosting, "count_a_new_game", lambda: counted.append(1))
    Host(client)
    for action in ("next", "swap", "redraw"):
        host.do(action)
    assert counted == [1]


def test_a_phone_is_told_that_its_seats_are_old_or_its_table_is_not_in_use(host, stranger, monkeypatch):
    old = host.games
    told(stranger, old[1])
    monkeypatch.setattr(feed, "_QUIET_AFTER", -1)
    host.do("redraw", per_table="8")
    assert "table 2 is out of touch" in host.page
    host.hand_in(range(8))
    states = [told(stranger, game)["title"].split(" · ")[1] for game in (*old, *host.games)]
    assert states == ["Old seats", "Not in use", "Handed in"]


def test_turns_from_old_seats_are_pointed_out_until_the_totals_are_typed(host, stranger):
    old = host.games[0]
    host.do("redraw")
    stranger.enter(old, "500")
    assert "played on after" in host.page
    host.hand_in([500, 0, 0, 0])
    assert "played on after" not in host.page


def test_a_hosted_table_has_no_tally_of_its_own(client, stranger):
    host = Host(client, ["Ann", "Bo"])
    host.hand_in([1, 2])
    host.do("next")
    assert told(stranger, host.games[0])["wins"] == []


def test_a_swap_keeps_the_bell(host, stranger):
    host.do("ring")
    host.do("swap", one=host.tables[0][0], other=host.tables[0][1])
    assert told(stranger, host.games[0])["bell"]


@pytest.mark.parametrize("leaves", [False, True])
def test_a_newcomer_who_is_renamed_after_the_next_draw_stays_one_person(host, stranger, leaves):
    games = host.games
    stranger.exchange(games[0], joins("Idaa"))
    stranger.exchange(games[0], rename("Idaa", "Ida"))
    stranger.enter(games[0], "500")
    for game in games:
        stranger.exchange(game, END)
    if leaves:
        host.do("leave", leaver="Ida")
    host.do("next")
    stranger.exchange(games[0], rename("Ida", "Aida"))
    assert (len(host.leaders), "Aida" in host.leaders) == (9, True)
    host.do("redraw")
    assert sum("Aida" in table for table in host.tables) == (not leaves)


def test_two_newcomers_of_one_name_can_be_parted_after_the_next_draw(host, stranger):
    games = host.games
    for game in games:
        stranger.exchange(game, joins("Ida"))
        stranger.exchange(game, END)
    host.do("next")
    stranger.exchange(games[0], rename("Ida", "Ida B"))
    assert {"Ida", "Ida B"} <= host.leaders.keys()


def test_the_bell_gives_no_win_at_a_table_whose_phone_was_only_lying_open(client, host, stranger):
    host.do("ring")
    stranger.exchange(host.games[0], {**END, "steps": "end of round"})
    assert (host.wins, "No score" in host.page, "★" in host.page) == ({}, True, False)
    assert "/scorebook/player?" not in client.get("/scorebook/records").text


def test_dice_that_win_on_the_very_first_roll_are_a_win(client, stranger):
    host = Host(client, rules="111111=win")
    stranger.enter(host.games[0], "keep 111111")
    assert host.wins == {host.tables[0][0]: 1}


def test_the_host_is_told_which_tables_cannot_hear_the_bell(host, stranger, monkeypatch):
    for game in host.games:
        told(stranger, game)
    monkeypatch.setattr(feed, "_QUIET_AFTER", -1)
    host.do("ring")
    assert "The phones at tables 1 and 2 are out of touch" in host.page
    host.hand_in([1, 2, 3, 4])
    host.do("ring")
    assert "The phone at table 2 is out of touch" in host.page


def test_the_host_is_told_once_that_a_new_table_needs_its_card(host):
    host.do("arrive", arrivals="Ida")
    host.do("redraw")
    assert "Print the card for table 3, which is new." in host.page
    host.do("redraw")
    assert "which is new" not in host.page
