"""The seats, the clock, the short address, slips in typed totals, and the end of the night."""

import re
import time

import pytest

from scorekeeper.nights import boards
from scorekeeper.nights.slips import out_of_line
from tests.support.client import words
from tests.support.night import Host
from tests.support.pdfs import pages_of

END = {"kind": "play", "player": "", "steps": "end"}


@pytest.fixture
def host(client):
    return Host(client)


@pytest.fixture
def clock(monkeypatch):
    """Seconds since 1970, in a list so that a test can move them on."""
    now = [float(int(time.time()))]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return now


def night_at(phone, game):
    return phone.exchange(game).json["night"]


def podium_of(page):
    return re.sub(
        r"\s*(<[^>]+>\s*)+", " ", re.search(r'aria-label="Podium">(.*?)</section>', page, re.DOTALL)[1]
    ).strip()


def test_the_room_shows_the_seats_by_name_until_half_of_the_tables_have_begun(client, stranger):
    host = Host(client, ["Zed", "émile", "Ed", "Flo", "ann", "Bo"], per_table="2")
    place = {name: number for number, table in enumerate(host.tables, 1) for name in table}
    seats = " ".join(f"{name} Table {place[name]}" for name in ("ann", "Bo", "Ed", "émile", "Flo", "Zed"))
    shown = []
    for game in host.games[:2]:
        stranger.enter(game, "500")
        shown.append(seats in words(stranger.get(host.room)))
    assert shown == [True, False]


def test_the_bell_rings_by_itself_and_time_can_be_added_before_or_after(client, stranger, clock):
    host = Host(client, minutes="20 min")
    game = host.games[0]
    assert "bell_in" not in night_at(stranger, game)
    host.do("clock", minutes="20")
    clock[0] += 1199
    assert (night_at(stranger, game)["bell"], night_at(stranger, game)["bell_in"]) == (False, 1)
    draws = re.search(r'name="draws" value="(\d+)', host.page)[1]
    for _ in range(2):
        host.do("add 1", draws=draws)
    assert night_at(stranger, game)["bell_in"] == 61
    clock[0] += 100
    assert (night_at(stranger, game)["bell"], "The bell has rung" in stranger.get(host.room).text) == (True, True)
    host.do("add 5")
    assert (night_at(stranger, game)["bell"], night_at(stranger, game)["bell_in"]) == (False, 300)
    host.hand_in([1, 2, 3, 4], [5, 6, 7, 8])
    host.do("next")
    assert ("bell_in" in night_at(stranger, host.games[0]), "is to last 20 minutes" in host.page) == (False, True)


@pytest.mark.parametrize("minutes", ["", "0", "241", "1.5", "-5", "half an hour"])
def test_a_clock_that_cannot_be_set_says_why(host, minutes):
    answer = host.do("clock", minutes=minutes)
    assert (answer.status_code, "from 1 to 240" in answer.text) == (400, True)


@pytest.mark.parametrize("action", ["clock", "ring"])
def test_no_clock_is_set_for_a_game_that_is_over(host, action):
    host.hand_in([1, 2, 3, 4], [5, 6, 7, 8])
    assert "Game 1 is over, so there is nothing to time." in words(host.do(action, minutes="20"))


def test_the_room_shows_a_last_round_from_the_bell_though_the_round_has_no_turn_yet(host, stranger):
    game = host.games[0]
    stranger.exchange(game, screen={"phone": "a", "after": "start", "taps": []})
    host.do("ring")
    assert "Table 1 Last round" in words(stranger.get(host.room))


def test_a_bell_that_rings_after_a_table_has_ended_is_not_what_ended_it(client, stranger, clock):
    host = Host(client, ends="bell")
    host.do("clock", minutes="1")
    stranger.enter(host.games[0], "500")
    stranger.exchange(host.games[0], END)
    clock[0] += 61
    assert "The bell ended" not in words(stranger.patiently(f"{host.games[0]}/review"))


def test_no_board_is_sent_again_while_only_the_clock_moves(client, host, stranger, clock, monkeypatch):
    monkeypatch.setattr(boards.Boards, "drawn", lambda _, __, draw: draw())
    host.do("clock", minutes="20")
    game, gzip = host.games[0], {"Accept-Encoding": "gzip"}
    paths = [f"{host.url}/board", f"{host.room}/board", f"{client.link(game, 'watch')}/log"]
    etags = [client.get(path, headers=gzip).headers["ETag"] for path in paths]
    assert etags[0].replace('"', "&#34;") in host.page

    def statuses():
        asked = zip(paths, etags, strict=True)
        return [client.get(path, headers={**gzip, "If-None-Match": etag}).status_code for path, etag in asked]

    clock[0] += 10
    assert statuses() == [304] * 3
    stranger.enter(game, "500")
    assert statuses() == [200] * 3


def test_the_short_address_only_watches_and_is_revoked_with_the_rooms_link(client, host):
    short = re.search(r"/tv/([a-z]{6})<", host.page)[1]
    for typed in (f"/tv/{short}", f"/TV/{short.upper()}/", f"/tv/{short[:3]} {short[3:]}."):
        assert client.get(typed).location == host.room
    host.do("revoke", room=host.room.removeprefix("/room/"))
    assert (client.get(f"/tv/{short}").status_code, short in host.page) == (404, False)


def test_after_ten_wrong_short_addresses_even_the_right_one_must_wait(client, host):
    short = re.search(r"/tv/[a-z]{6}", host.page)[0]
    assert [client.get(f"/tv/a{number}").status_code for number in range(11)] == [404] * 10 + [429]
    assert [client.get(path).status_code for path in (short, host.room)] == [429, 200]


@pytest.mark.parametrize(
    ("typed", "elsewhere", "doubted"),
    [
        ([21_500, 1800, 2400, 3000], [], [21_500]),
        ([21_500, 10_350, 8000, 7500], [10_100, 9000, 4000, 6000], [21_500]),
        ([21_500, 10_850, 8000, 7500], [12_100, 9000, 4000, 6000], [21_500]),
        ([13_000, 9000, 8000, 7500], [], []),
        ([21_500, 18_000, 2400, 3000], [2000, 3100, 900, 1500], [21_500, 18_000]),
        ([21_500, 1800, 2400, 3000], [19_000, 3100, 900, 1500], [21_500]),
        ([1035, 9800, 10_400, 8900], [], [1035]),
        ([10_350, 6000, 2150, 0], [], []),
        ([10_350, 8000, 7000, 6500], [300, 500, 0, 1000, 50, 450], []),
        ([1500, 50, 100, 300], [], []),
        ([5000, 0], [], []),
    ],
)
def test_only_a_total_that_is_far_from_the_others_is_doubted(typed, elsewhere, doubted):
    assert list(out_of_line(dict(zip(typed, typed, strict=True)), elsewhere)) == doubted


def test_a_slip_is_asked_about_and_the_answer_holds_for_that_figure_alone(host):
    send = host.open_totals(host.paper[0])
    asked = send("21,500", 1800, 2400, 3000, stands_by_them=False)
    assert "Is 21,500 right? The next highest tonight is 3,000." in words(asked)
    assert "Is 215,000 right?" in words(send("215,000", 1800, 2400, 3000, sure="21500", stands_by_them=False))
    assert set(host.leaders.values()) == {0}
    send("21,500", 1800, 2400, 3000, sure="21500", stands_by_them=False)
    assert host.open_totals(host.paper[0])("21,500", 1850, 2400, 3000, stands_by_them=False).status_code == 303
    assert max(host.leaders.values()) == 21_500


def test_the_host_is_told_of_turns_that_come_after_the_totals_were_typed_unless_they_agree(host, stranger):
    game = host.games[0]
    host.hand_in([500, 0, 0, 0])
    stranger.enter(game, "500")
    assert (night_at(stranger, game)["shut"], "since you typed" in host.page) == (True, False)
    stranger.enter(game, "300")
    assert "since you typed" in host.page
    host.hand_in([500, 0, 0, 0])
    assert "since you typed" not in host.page
    host.open_totals(host.paper[0])(do="drop")
    assert night_at(stranger, game)["shut"] is False


def test_the_podium_says_how_each_tie_was_settled(host):
    (a, b, _, _), (c, d, _, _) = host.tables
    host.hand_in([900, 800, 0, 0], [900, 800, 0, 0])
    host.open_totals(host.paper[0])(900, 800, 0, 0, winner=b)
    host.do("end")
    assert podium_of(host.page) == (
        f"{c} 1 900 points · 1 win Level on points with {a}, and ahead on wins. {a} 2 900 points · 0 wins "
        f"{b} 3 800 points · 1 win Level on points with {d}, and ahead on wins."
    )
    host.do("settings", ranking="wins")
    assert f"{c} 1 900 points · 1 win Level on wins with {b}, and ahead on points." in podium_of(host.page)


def test_the_best_game_settles_a_tie_and_a_place_that_nothing_settles_is_shared(client):
    host = Host(client, ["Ann", "Bo", "Cy", "Di", "Ed"], per_table="5")
    for totals in ({"Ann": 900, "Bo": 600, "Cy": 600, "Di": 1000}, {"Ann": 300, "Bo": 600, "Cy": 600, "Di": 1000}):
        host.hand_in([totals.get(name, 0) for name in host.tables[0]])
        host.do("next")
    host.do("end")
    assert podium_of(host.page).endswith(
        "Level with Bo and Cy, and ahead by a best game of 900. Bo Cy 3 1,200 points · 0 wins A shared place."
    )
    assert "unfinished" not in host.page


def test_a_night_in_which_nobody_scored_has_nobody_on_the_podium(host):
    host.do("end")
    assert podium_of(host.page) == "Nobody scored, so nobody wins."


def test_a_night_that_has_ended_takes_no_turn_and_no_draw_until_it_is_reopened(host, stranger):
    game, name = host.games[0], host.tables[0][0]
    turn = {"id": "late", "kind": "play", "player": name, "steps": "500"}
    host.do("end")
    answer = stranger.exchange(game, turn).json
    assert (answer["entries"], answer["refused"], answer["night"]["shut"]) == ([], None, True)
    host.do("redraw")
    assert (host.games[0], "Podium" in host.page) == (game, True)
    host.do("reopen")
    assert stranger.exchange(game, turn).json["night"]["shut"] is False
    assert (host.leaders[name], "Podium" in host.page) == (500, False)


def test_the_room_has_the_results_once_the_night_has_ended(host, stranger, caplog):
    winner = host.tables[0][0]
    host.hand_in([900, 800, 700, 0])
    assert [stranger.get(f"{host.room}/results.{kind}").status_code for kind in ("pdf", "csv")] == [404, 404]
    host.do("end")
    (page,) = pages_of(stranger.patiently(f"{host.room}/results.pdf").data)
    assert (f"1. {winner}" in page, caplog.messages) == (True, [])
    assert f"1,{winner},900,1" in stranger.get(f"{host.room}/results.csv").text
    assert not re.search("/table/|/score/|/night/|/game/", stranger.get(host.room).text)
    assert "/night/" not in stranger.get(f"{host.room}/results.html").text


def test_the_leaderboard_follows_a_result_that_is_changed_by_playing_on(client, stranger):
    host = Host(client, ["Ann", "Bo"], ends="bell")
    game, (first, second) = host.games[0], host.tables[0]
    host.do("ring")
    for steps in ("500", "500"):
        stranger.enter(game, steps)
    stranger.exchange(game, END)
    assert host.wins == {first: 1}
    assert stranger.exchange(game, {**END, "steps": "play on: Ann, Bo"}).json["refused"] is None
    assert (host.wins, "unfinished at table 1" in words(host.do("next"))) == ({}, True)
    for steps in ("farkle", "300"):
        stranger.enter(game, steps)
    assert (host.wins, host.leaders) == ({second: 1}, {second: 800, first: 500})


def records_of(client):
    rows = client.get("/scorebook/players.csv").data.decode("utf-8-sig").splitlines()[1:]
    return {name: int(games) for name, games, *_ in (row.split(",") for row in rows)}


@pytest.mark.parametrize("renamed_in", [0, 1])
@pytest.mark.parametrize("hosted", [False, True])
def test_a_player_who_is_renamed_in_a_night_has_one_record_and_other_nights_keep_theirs(client, hosted, renamed_in):
    client.game("", "Ann: 500", "End")
    host = Host(client, ["Ann", "Bo"]) if hosted else None
    games = [host.games[0] if hosted else client.game()]
    for number in range(2):
        client.enter(games[-1], "500")
        client.exchange(games[-1], END)
        if hosted:
            host.do("next")
        if not number:
            games.append(host.games[0] if hosted else client.send(f"{games[-1]}/rematch").location)
    client.exchange(games[renamed_in], {"kind": "rename", "old": "Bo", "new": "Bob"})
    assert records_of(client) == {"Ann": 3, "Bob": 2, "Bo": 1}
    assert "Bob" in words(client.get("/scorebook/player?name=Ann"))
