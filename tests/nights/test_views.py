"""A night of many tables, as its host, its tables and its room meet it."""

import csv
import re
from io import BytesIO
from itertools import combinations

import pytest
from pypdf import PdfReader

from scorekeeper.games import feed
from tests.support.client import words
from tests.support.night import Host
from tests.support.pdfs import Page, pages_of

END = {"kind": "play", "player": "", "steps": "end"}


@pytest.fixture
def host(client):
    return Host(client)


def test_every_table_feeds_one_leaderboard_and_a_correction_flows_through(host, stranger):
    (first, second), tables = host.games, host.tables
    stranger.enter(first, "500")
    stranger.enter(second, "800")
    assert list(host.leaders.items())[:2] == [(tables[1][0], 800), (tables[0][0], 500)]
    stranger.exchange(second, {"kind": "correct", "number": 1, "steps": "50", "was": "800", "at": "2026-01-02T20:15"})
    assert list(host.leaders.items())[:2] == [(tables[0][0], 500), (tables[1][0], 50)]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"players": "Ann, Bo, ann"}, "ann is in the list twice"),
        ({"players": "Ann"}, "at least two players"),
        ({"players": "Ann, Bo, Cy", "per_table": "2"}, "someone would sit alone"),
        ({"players": ",".join(f"P{number}" for number in range(121))}, "120 players at most"),
        ({"per_table": "13"}, "from 2 to 12"),
        ({"ends": "rounds", "rounds": "0"}, "at least one round"),
        ({"target": "lots"}, "lots"),
    ],
)
def test_a_night_that_cannot_be_drawn_is_refused_with_the_list_kept(client, fields, message):
    fields = {"players": "Ann, Bo", **fields}
    answer = client.send("/night", **fields)
    assert (answer.status_code, message in words(answer), fields["players"] in answer.text) == (400, True, True)


@pytest.mark.parametrize(
    ("fields", "rules"),
    [
        ({"target": "5,000"}, "target=5000"),
        ({"ends": "rounds", "rounds": "3"}, "rounds=3"),
        ({"ends": "bell"}, "rounds=bell"),
    ],
)
def test_a_game_ends_as_the_host_chose(client, fields, rules):
    assert rules in client.rules(Host(client, **fields).games[0])


def test_a_double_tap_draws_once(client, host):
    assert Host(client).url == host.url
    host.hand_in([1, 2, 3, 4], [5, 6, 7, 8])
    assert [host.do("next", draws="0").status_code for _ in range(2)] == [303, 303]
    page = host.page
    assert ("Game 2 ·" in page, "nothing more was changed" in page) == (True, True)


def test_nobody_is_reseated_while_a_game_is_unfinished(host, stranger):
    stranger.enter(host.games[1], "500")
    host.hand_in([1, 2, 3, 4])
    before = host.games
    assert "unfinished at table 2" in words(host.do("next"))
    assert "begun at tables 1 and 2" in words(host.do("redraw"))
    assert "begun at table 2" in words(host.do("swap", one=host.tables[1][0], other=host.tables[1][1]))
    assert host.games == before


def test_a_tables_link_lasts_and_its_phone_is_led_on_to_new_company(client, stranger):
    host = Host(client, [f"P{number}" for number in range(9)], per_table="3", title="Cup")
    links, games, tables = host.links, host.games, host.tables
    host.hand_in(*[[1, 2, 3]] * 3)
    host.do("next")
    night = stranger.exchange(games[2]).json["night"]
    assert (host.links, "/" + night["next"], night["title"]) == (links, host.games[2], "Table 3 · Handed in · Cup")
    pairs = [frozenset(pair) for table in tables + host.tables for pair in combinations(table, 2)]
    assert len(set(pairs)) == len(pairs)
    assert stranger.send(f"{games[0]}/rematch").status_code == 403


def test_by_standing_the_leaders_meet_and_people_arrive_and_leave(host):
    first, second = host.tables
    host.hand_in([900, 800, 100, 50], [700, 600, 0, 0])
    assert "already playing" in words(host.do("arrive", arrivals="Ida, ANN"))
    host.do("arrive", arrivals="Ida")
    host.do("leave", leaver=first[0])
    host.do("next", seating="standing")
    assert set(host.tables[0]) == {first[1], first[2], *second[:2]}
    assert ("Ida" in host.tables[1], host.leaders[first[0]]) == (True, 900)


def test_paper_totals_can_be_corrected_and_given_up(client, host):
    winner = host.tables[0][1]
    assert "not a whole number" in words(host.hand_in(["1,500", "lots", 0, 0]))
    host.hand_in(["1,500", "10 050", 0, 0])
    host.hand_in(["1,500", "10 500", 0, 0])
    assert next(iter(host.leaders.items())) == (winner, 10500)
    host.open_totals(host.paper[0])(do="drop")
    assert set(host.leaders.values()) == {0}


def test_a_swap_leads_phones_on_and_keeps_turns_that_arrive_late(host, stranger):
    old, (first, second) = host.games, host.tables
    host.do("swap", one=first[0], other=second[3])
    assert host.tables == [[second[3], *first[1:]], [*second[:3], first[0]]]
    answer = stranger.exchange(old[0], {"kind": "play", "player": first[0], "steps": "500"}).json
    assert ("/" + answer["night"]["next"], answer["refused"]) == (host.games[0], None)
    assert ("played on after it was reseated" in host.page, set(host.leaders.values())) == (True, {0})


def test_the_bell_is_a_flag_for_this_game_and_adds_no_entry(host, stranger):
    host.do("ring")
    for game in host.games:
        answer = stranger.exchange(game).json
        assert (answer["night"]["bell"], answer["entries"]) == (True, [])
        stranger.exchange(game, END)
    host.do("next")
    assert stranger.exchange(host.games[0]).json["night"]["bell"] is False


def test_the_room_says_when_a_table_is_behind(host, stranger, monkeypatch):
    host.do("clock", minutes="20")
    stranger.exchange(host.games[0], screen={"phone": "a", "after": "start", "taps": []})
    assert re.search("Round 1.*Not started", words(stranger.get(host.room)))
    monkeypatch.setattr(feed, "_QUIET_AFTER", -1)
    assert re.search("Behind.*Not started", words(stranger.get(host.room)))


def test_a_table_can_respell_its_players_but_not_score_for_another_tables(host, stranger):
    (first, second), game = host.tables, host.games[0]
    stranger.enter(game, "500")
    renames = {first[0]: second[0], first[1]: "Zed"}
    stranger.exchange(game, *({"kind": "rename", "old": old, "new": new} for old, new in renames.items()))
    leaders = host.leaders
    assert (leaders[first[0]], leaders[second[0]], "Zed" in leaders, len(leaders)) == (500, 0, True, 8)


def test_only_the_host_runs_the_night_and_links_can_be_revoked(client, host, stranger):
    room, links, games = host.room, host.links, host.games
    assert not re.search("/table/|/score/|/night/|/game/", stranger.get(room).text)
    paths = [host.url + path for path in ("", "/board", "/cards.html", "/results.html", "/results.csv")]
    assert {stranger.get(path).status_code for path in [*paths, *host.paper]} == {404}
    assert stranger.send(host.url, do="ring", draws="0").status_code == 404
    gzip = {"Accept-Encoding": "gzip"}
    etag = stranger.get(f"{room}/board", headers=gzip).headers["ETag"]
    assert stranger.get(f"{room}/board", headers={**gzip, "If-None-Match": etag}).status_code == 304
    host.do("revoke", room=room.removeprefix("/room/"))
    client.send(f"/game/{host.paper[0].split('/')[-1]}/revoke", link="score")
    gone = [stranger.get(path, headers=gzip).status_code for path in (f"{room}/board", links[0], games[0], links[1])]
    assert gone == [404, 404, 404, 302]


def test_a_night_is_one_line_on_home_moves_with_its_scorebook_and_can_be_deleted(client, host, stranger):
    home = client.get("/api/scorebook/unfinished").json
    assert ([f"/night/{night}" for night, _ in home["nights"]], home["games"]) == ([host.url], [])
    stranger.game()
    client.send(re.search(r"/scorebook/open/[\w-]+", stranger.get("/scorebook/records").text)[0])
    link = host.links[0]
    for path, statuses in [("/delete", (404, 404)), ("/restore", (200, 302))]:
        stranger.send(host.url + path)
        assert (stranger.get(host.url).status_code, stranger.get(link).status_code) == statuses


def test_a_long_title_keeps_clear_of_the_qr_code(client):
    host = Host(client, ["Ann", "Bo"], title="W" * 60)
    (card,) = map(Page, PdfReader(BytesIO(client.get(f"{host.url}/cards.pdf").data)).pages)
    assert 20 < max(run.text.count("W") for run in card.runs) < 31  # The paper’s whole width holds over 33.


def test_the_cards_and_results_print_and_export(client, caplog):
    host = Host(client, ["=1+1", "Zoë", "<b>Cy", "Di"], per_table="2", title="Cup", ends="bell")
    tables = host.tables
    cards = pages_of(client.get(f"{host.url}/cards.pdf").data)
    assert [all(name in page for name in table) for page, table in zip(cards, tables, strict=True)] == [True, True]
    assert not re.search("100 rounds|1 change", cards[0])
    assert "When the bell rings" in cards[0]
    assert client.get(f"{host.url}/cards.html").text.count("<title>QR code") == 2
    host.hand_in([100, 200], [300, 1400])
    (results,) = pages_of(client.get(f"{host.url}/results.pdf").data)
    assert (f"1 {tables[1][1]} 1 1,400" in results, caplog.messages) == (True, [])
    heading, *rows = csv.reader(client.get(f"{host.url}/results.csv").data.decode("utf-8-sig").splitlines())
    assert heading == ["Rank", "Player", "Points", "Wins", "Best game", "Game 1"]
    assert ([row[2] for row in rows], "'=1+1" in {row[1] for row in rows}) == (["1400", "300", "200", "100"], True)


def test_a_game_until_the_bell_never_claims_a_number_of_rounds(client):
    game = Host(client, ends="bell", rules='boxed, opening=1000, name="Ours"').games[0]
    client.enter(game, "1000")
    (sheet,) = pages_of(client.get(f"{game}/sheet.pdf").data)
    assert ("Ours · 6 dice · until the bell" in sheet, "100 rounds" in sheet) == (True, False)
    assert "When the bell rings" in sheet
    assert 'Rules: boxed, rounds=bell, opening=1000, name="Ours"' in client.get(f"{game}/game.txt").text


def test_a_phone_does_not_autocorrect_the_guests_names(client, host):
    assert ['autocorrect="off"' in page for page in (client.get("/night").text, host.page)] == [True, True]


def test_totals_that_were_handed_in_have_a_page_with_the_winner_first(client, host, stranger):
    (a, b, c, d), address = host.tables[0], host.paper[0].replace("/totals/", "/result/")
    assert client.get(address).location.endswith("/sheet")
    host.open_totals(host.paper[0])(300, 4000, 300, 4100, winner=b)
    page = words(client.get(address))
    assert f"{b} wins with 4,000. 1 {b} 4,000 2 {d} 4,100 3 {a} 300 3 {c} 300" in page
    assert (address in host.page, stranger.get(address).status_code) == (True, 404)
    host.open_totals(host.paper[0])(0, 0, 0, 0, winner="")
    assert "nobody wins" in words(client.get(address))


def test_the_winner_of_a_tie_keeps_the_win_only_while_at_the_top(host):
    a, b, *_ = host.tables[0]
    host.open_totals(host.paper[0])(500, 500, 0, 0, winner=a)
    host.open_totals(host.paper[0])(500, 500, 50, 0)
    assert host.wins == {a: 1}
    host.open_totals(host.paper[0])(500, 5000, 50, 0)
    assert host.wins == {b: 1}


def test_the_caret_is_not_put_in_front_of_a_total(client, host):
    assert "autofocus" in client.get(host.paper[0]).text
    host.open_totals(host.paper[0])(500, 300, 0, 0)
    assert "autofocus" not in client.get(host.paper[0]).text


def test_home_does_not_offer_a_nights_games_as_more_to_see(client, host):
    assert client.listed() == []


@pytest.mark.parametrize(("ends", "charted"), [("bell", False), ("target", True)])
def test_the_review_says_that_the_bell_ended_the_game_and_charts_only_what_it_can(client, stranger, ends, charted):
    host = Host(client, ["Ann", "Bo"], ends=ends)
    game, starter = host.games[0], host.tables[0][0]
    host.do("ring")
    for steps in ("500", "farkle", "500", "farkle"):
        stranger.enter(game, steps)
    stranger.exchange(game, {"kind": "play", "player": "", "steps": "end of round"})
    page = words(stranger.patiently(f"{game}/review"))
    assert f"The bell ended the game in round 2. {starter} wins with 1,000." in page
    said = [each in page for each in ("Biggest swing", "Until the end was called", "no chart of chances")]
    assert said == [charted, charted, not charted]


def test_the_results_keep_a_games_tables_on_one_page(client):
    host = Host(client, [f"Guest {number}" for number in range(28)])
    for _ in range(2):
        host.hand_in(*[[100, 200, 300, 400]] * 7)
        host.do("next")
    pages = pages_of(client.patiently(f"{host.url}/results.pdf?paper=a4").data)
    assert [page.count("(won)") for page in pages] == [7, 7]
