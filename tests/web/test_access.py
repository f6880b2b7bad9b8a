"""Every route, tried by everyone who should not get in, and with anything at all in its fields."""

import re
import sysconfig
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from wtforms.fields.core import UnboundField

import scorekeeper.app  # noqa: F401  # It declares the forms.
from scorekeeper.paths import TEMPLATES
from scorekeeper.web.forms import PageForm
from tests.support.client import words
from tests.support.night import Host

READS = {"", "/log", "/next", "/game.csv", "/sheet", "/turn/1", "/game.txt", "/sheet.html", "/review"}
SCOREBOOK = ("/scorebook/records", "/api/scorebook/all", "/api/scorebook/logs")
LINES = ("Ann: roll 123456; keep 123456; bank", "Bo: 500", "End")


def routes(app, *, of_a_game):
    for rule in app.url_map.iter_rules():
        if ("link_kind" in rule.arguments) == of_a_game and rule.endpoint != "static":
            path = (
                re.sub(r"^/<[^>]+link_kind>/<key>", "", rule.rule)
                .replace("<int:number>", "1")
                .replace("<any(all, unfinished):which>", "all")
                .replace("<key>", "none")
            )
            for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
                yield method, re.sub(r"<any\(pdf, html\):kind>", "html", path)


def attempt(client, method, path, **fields):
    return client.send(path, **fields) if method == "POST" else client.patiently(f"{path}?{urlencode(fields)}")


def test_a_watch_link_reads_and_never_writes_or_reveals_another_way_in(app, client, stranger):
    game = client.game("", *LINES)
    watch, secrets = client.link(game, "watch"), [client.link(game, "score")[7:], game[6:]]
    for method, path in routes(app, of_a_game=True):
        response = attempt(stranger, method, watch + path)
        assert response.status_code in ((200, 302) if method == "GET" and path in READS else (403,)), (method, path)
        assert not any(secret in response.text for secret in secrets)


@pytest.mark.parametrize("link_kind", ["watch", "score"])
def test_a_revoked_link_opens_nothing(app, client, stranger, link_kind):
    game = client.game("", *LINES)
    link = client.link(game, link_kind)
    assert stranger.get(link, follow_redirects=True).status_code == 200
    client.send(f"{game}/revoke", link=link_kind)
    assert {attempt(stranger, method, link + path).status_code for method, path in routes(app, of_a_game=True)} == {404}
    assert stranger.get(client.link(game, link_kind), follow_redirects=True).status_code == 200


def test_a_name_stays_text_on_every_page(client):
    name = "</script><img src=x>{{7*7}}"
    game = client.game("", f"{name}: roll 123456; keep 123456; bank", "End", players=name)
    for path in ["/scorebook/records", f"{game}/review", f"{game}/sheet.html", client.link(game, "watch")]:
        assert "<img src=x>" not in client.patiently(path).text
        assert "{{7*7}}" in client.patiently(path).text


def test_a_strangers_cookie_opens_nothing(app, client, stranger):
    game = client.game("", *LINES, players="Ann, Bo, Secretive")
    stranger.game()
    assert {attempt(stranger, method, game + path).status_code for method, path in routes(app, of_a_game=True)} == {404}
    assert "Secretive" not in "".join(stranger.get(path).text for path in SCOREBOOK)


def test_a_scoring_link_scores_but_cannot_revoke_or_delete(client, stranger):
    link = client.link(client.game(), "score")
    assert stranger.enter(link, "500").status_code == 200
    for path in ("/revoke", "/delete", "/restore", "/erase"):
        assert stranger.send(link + path, link="score").status_code == 403


def test_a_host_who_came_in_by_a_tables_link_can_revoke_both_of_its_links(client, stranger):
    table = Host(client).games[0]
    watch = client.link(table, "watch")
    assert "/revoke" not in stranger.get(f"{table}/share").text
    (revoke,) = set(re.findall(r'action="([^"]+/revoke)"', client.get(f"{table}/share").text))
    for link_kind, link in (("watch", watch), ("score", table)):
        assert stranger.get(f"{link}/game.txt").status_code == 200
        client.send(revoke, link=link_kind)
        assert stranger.get(f"{link}/game.txt").status_code == 404


def test_no_page_shows_a_path_of_the_computer(app, client, stranger, app_data):
    game = client.game("", *LINES)
    pages = [(stranger, path) for method, path in routes(app, of_a_game=False) if method == "GET"]
    pages += [(client, game + path) for method, path in routes(app, of_a_game=True) if method == "GET"]
    for visitor, path in pages:
        shown = visitor.patiently(path).text
        assert [
            each for each in (app_data.path.parent, TEMPLATES, sysconfig.get_path("scripts")) if str(each) in shown
        ] == []


def test_every_write_needs_its_csrf_token(app, client):
    game = client.game()
    paths = [game + path for method, path in routes(app, of_a_game=True) if method == "POST"]
    paths += [path for method, path in routes(app, of_a_game=False) if method == "POST"]
    assert len(paths) >= 15
    for path in paths:
        response = client.post(path, data={"player1": "Ann"})
        assert (response.status_code, "expired" in response.text) == (400, True)


def test_an_expired_form_can_be_sent_again_unless_it_came_from_another_site(client):
    ours = client.post("/night", data={"player1": "Ann"}, headers={"Origin": "http://localhost"})
    theirs = client.post("/night", data={"player1": "Ann"}, headers={"Origin": "http://elsewhere.test"})
    assert ('value="Ann"' in ours.text, 'value="Ann"' in theirs.text) == (True, False)
    assert client.get_cookie("scorebook") is None


def test_an_unknown_address_gets_a_page_that_helps(client):
    assert "check the spelling" in words(client.get("/nowhere"))


def field_names(form):
    """Those of every form that the app declares."""
    fields = ((name, getattr(form, name)) for name in dir(form))
    names = {field.kwargs.get("name", name) for name, field in fields if isinstance(field, UnboundField)}
    return names.union(*map(field_names, form.__subclasses__()))


FIELDS = sorted(field_names(PageForm) | {"coach", "games", "link", "name", "reverse", "sort"})
LIKELY = "dice total pass join leave rename adjust end undo save import boxed Ann 1 115 123456 -50 keep bank 9999999999"
values = st.sampled_from([*LIKELY.split(), "", "\0", "²", "9" * 5000, "dice=7"]) | st.text(max_size=5)


@settings(max_examples=12)
@given(st.dictionaries(st.sampled_from(FIELDS), values, min_size=40))
def test_no_request_gives_a_500(app, client, fields):
    game, night = client.game("piggyback=anyone", "Ann: keep 1; bank", "Bo: 500"), Host(client).url
    paths = [(method, game + path) for method, path in routes(app, of_a_game=True)]
    paths += [(method, path.replace("/night/none", night)) for method, path in routes(app, of_a_game=False)]
    fields["after"] = client.head(game)
    for method, path in [*paths, ("GET", f"{game}/turn/{'9' * 5000}")]:
        if not path.endswith("/delete"):
            assert attempt(client, method, path, **fields).status_code < 500
    assert client.head(game) == fields["after"]
