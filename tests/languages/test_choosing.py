"""Which language a visitor is answered in."""

import re

import pytest
from jinja2 import Environment
from markupsafe import Markup

from scorekeeper.language import LANGUAGES
from scorekeeper.web.vocabulary import add_vocabulary


def language_of(client, accepted):
    return re.search(r'<html lang="(\w+)"', client.get("/night", headers={"Accept-Language": accepted}).text)[1]


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("", "en"),
        ("de-AT,de;q=0.9,en;q=0.8", "de"),
        ("fr-CA,en;q=0.5", "fr"),
        ("en-GB,es;q=0.9", "en"),
        ("sk,cs;q=0.8,en;q=0.5", "cs"),
        ("ja,*;q=0.1", "en"),
        ("../../x;q=lots", "en"),
    ],
)
def test_it_is_the_first_of_the_browsers_that_there_is(client, accepted, language):
    assert language_of(client, accepted) == language


@pytest.mark.parametrize(("cookie", "language"), [("es", "es"), ("en", "en"), ("klingon", "de")])
def test_the_switch_comes_before_the_browser(client, cookie, language):
    client.set_cookie("language", cookie)
    assert language_of(client, "de") == language


def test_the_page_that_a_phone_keeps_is_the_same_in_every_language(client):
    assert len({client.get("/", headers={"Accept-Language": language}).data for language in LANGUAGES}) == 1


def test_a_languages_script_does_not_follow_the_browser(client):
    script = client.get("/static/any/js/languages/de.js", headers={"Accept-Language": "fr"}).text
    assert ('LANGUAGE="de"' in script, "Niete" in script, "échec" in script) == (True, True, False)


def test_a_name_stays_text_beside_markup():
    environment = Environment(autoescape=True)
    add_vocabulary(environment)
    page = environment.from_string('{{ tr("{name} & {bold}", name=name, bold=bold) }} {{ tr("{name}", name=name) }}')
    said = page.render(name="<i>{bold}", bold=Markup("<b>5</b>"))
    assert said == "&lt;i&gt;{bold} &amp; <b>5</b> &lt;i&gt;{bold}"


def test_a_phone_that_updates_is_told_to_store_its_own_language(client):
    files = client.get("/pocket-release.json", headers={"Accept-Language": "cs"}).json["files"]
    assert re.findall(r"languages/(\w+)", " ".join(files)) == ["cs"]
