"""Each catalogue has every message and no other, with the same fields, and both engines fill them in alike."""

import re
import subprocess
import sys
from html.parser import HTMLParser

import pytest
from jinja2 import Environment

from scorekeeper.language import ENGLISH, LANGUAGES, Message, locale_of, speaking
from scorekeeper.paths import STATIC, TEMPLATES, TRANSLATIONS
from scorekeeper.pocket.generated import phone_messages
from scorekeeper.words.formats import FORMATS, fill, listed, tr
from scripts.catalogues import ROOT, in_the_source, read_catalogue
from tests.support.node import on_the_phone

TRANSLATED = pytest.mark.parametrize("language", LANGUAGES[1:])
_FORMS = re.compile(r"\{(\w+):([^{}]*\|[^{}]*)\}")
_FIELD = re.compile(r"\{(\w+)(?::(\w+))?\}")
# A translator may choose among these. Any other says what kind of value the field has.
_INTERCHANGEABLE = {"", "count", "Count", "nth", "lower"}


@pytest.fixture(scope="module")
def source():
    return {(entry.context, entry.id) for entry in in_the_source() if entry.id}


def entries(language):
    return [entry for entry in read_catalogue(TRANSLATIONS / f"{language}.po") if entry.id]


def fields(text, language):
    """The names of a text's fields, each with its kind, and whatever is wrong with how they are written."""
    counted, wrong = set(), []
    while found := _FORMS.search(text):
        counted.add(found[1])
        *keyed, last = found[2].split("|")
        keys = [form.partition("=")[0] for form in keyed]
        wrong += [key for key in keys if not key.isdigit() and key not in locale_of(language).plural_form.tags]
        wrong += re.findall(r"^\w+=", last)
        text = text.replace(found[0], "")
    kinds = {(name, "" if kind in _INTERCHANGEABLE else kind) for name, kind in _FIELD.findall(text)}
    wrong += [kind for _, kind in kinds if kind and kind not in FORMATS] + re.findall("[{}|]", _FIELD.sub("", text))
    return kinds | {(name, "") for name in counted - dict(kinds).keys()}, wrong


def test_there_are_five_languages():
    assert {"en", "fr", "de", "es", "cs"} <= set(LANGUAGES)


def test_the_english_is_well_formed(source):
    assert len(source) > 1000
    assert [english for _, english in source if fields(english, ENGLISH)[1]] == []


@TRANSLATED
def test_no_entry_is_missing_stale_or_fuzzy(language, source):
    assert {(entry.context, entry.id) for entry in entries(language)} == source, "Run: make translations"
    assert [entry.id for entry in entries(language) if entry.fuzzy or not entry.string] == []


@TRANSLATED
def test_each_entry_has_the_fields_of_its_english(language):
    differing = [each for each in entries(language) if fields(each.string, language) != fields(each.id, ENGLISH)]
    assert [(entry.id, entry.string) for entry in differing] == []


@pytest.mark.parametrize(
    "slip",
    ["{player} marque.", "{joueur} : {points}", "{player:or} {points}", "{player} {points:un=#|#}", "{player} {points"],
)
def test_a_slip_in_a_field_is_found(slip):
    assert fields(slip, "fr") != fields("{player} banks {points}.", ENGLISH)


@TRANSLATED
def test_each_catalogue_says_who_has_checked_it(language):
    said = " ".join(read_catalogue(TRANSLATIONS / f"{language}.po").header_comment.split())
    assert "native speaker" in said


def values_for(text, count):
    """As the Python and the phone would each have them."""
    by_kind = {"and": ["Ann", "<Bo>", "{count}"][:count], "or": ["Ann", "Bo", "Cy"][:count], "label": "straight"}
    by_kind |= {"quoted": "A{x}", "when": "2026-09-03T08:05", "lower": "Bo"}
    mine = {name: by_kind.get(kind, count) for name, kind in fields(text, ENGLISH)[0]}
    theirs = dict(mine)
    for name, kind in fields(text, ENGLISH)[0]:
        if kind in ("faces", "in_turn"):
            mine[name], theirs[name] = ((1, 5), "15") if kind == "faces" else ([(1, 5), (1,)], ["15", "1"])
    return mine, theirs


@pytest.mark.parametrize("language", LANGUAGES)
def test_both_engines_say_every_message_alike(language):
    cases = [(key, each, count) for key, each in phone_messages().items() for count in (1, 2, 5, 1500, 1_000_000)]
    cases = [(key, each, *values_for(each.english, count)) for key, each, count in cases if "{" in each.english]
    with speaking(language):
        said = on_the_phone(
            "(phone, cases) => cases.map(([key, values]) => phone.words(key, values))",
            [(key, values) for key, _, _, values in cases],
        )
        assert said == [fill(each, **values) for _, each, values, _ in cases]


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "2 few? 12,500, Ann, Bo and Cy, 3 Jan 2026"),
        ("fr", "2 few? 12\u202f500, Ann, Bo et Cy, 3 janv. 2026"),
        ("de", "2 few? 12.500, Ann, Bo und Cy, 03.01.2026"),
        ("es", "2 few? 12.500, Ann, Bo y Cy, 3 ene 2026"),
        ("cs", "2 few! 12\xa0500, Ann, Bo a\xa0Cy, 3. 1. 2026"),
    ],
)
def test_plurals_figures_lists_and_dates_are_the_languages_own(language, expected):
    message = Message("{count:few=# few!|# few?} {points}, {names:and}, {day:when}")
    with speaking(language):
        assert fill(message, count=2, points=12500, names=["Ann", "Bo", "Cy"], day="2026-01-03") == expected


@pytest.mark.parametrize("last", ["Inés", "Hilda", "Hierro", "Olga", "Horacio", "8", "Bo"])
@pytest.mark.parametrize("joiner", ["and", "or"])
def test_both_engines_join_a_spanish_list_alike(last, joiner):
    with speaking("es"):
        names = ["Ana", "y", last]
        assert listed(names, joiner) == on_the_phone("(phone, ...given) => phone.listed(...given)", names, joiner)


# These blocks hold the name of a style.
_CLASSES = re.compile(r"\{% block (width|type) %\}\w+")


class _BareWords(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found, self.quoting = [], False

    def handle_starttag(self, tag, attrs):
        self.quoting = tag in ("pre", "code", "style")
        for name, value in attrs:
            if name in ("aria-label", "placeholder", "title", "alt", "data-title"):
                self.handle_data(value or "")

    def handle_endtag(self, tag):
        self.quoting = False

    def handle_data(self, data):
        self.found += [] if self.quoting else re.findall("[A-Za-z]{2,}", re.sub("Scorekeeper|Aa", "", data))


def test_no_template_has_a_word_outside_a_message():
    found = {}
    for path in TEMPLATES.rglob("*.html"):
        parser = _BareWords()
        source = _CLASSES.sub("", path.read_text("utf-8"))
        parser.feed("".join(text for _, kind, text in Environment().lex(source) if kind == "data"))
        found[path.relative_to(TEMPLATES).as_posix()] = parser.found
    assert [(name, word) for name, words in found.items() for word in words] == []


def test_no_script_has_a_label_or_a_sentence_of_its_own():
    scripts = "\n".join(path.read_text("utf-8") for path in STATIC.rglob("*.js"))
    code = re.sub(r"(?s:/\*.*?\*/)|(?<!:)//.*|new \w*Error\(.*", "", scripts)
    found = set(re.findall(r'["`]([A-Z][a-z]+(?:[ .!?…][^"`\n]*)?)["`]', code))
    # Keys of the keyboard, a header, a browser's maker and the name of a file format.
    assert found == {"Enter", "Backspace", "Clock", "Apple", "Scorekeeper scorebook"}


@pytest.mark.parametrize("code", ["cz", "pt_BR", "FR"])
def test_only_a_languages_own_code_starts_a_catalogue(code):
    ran = subprocess.run([sys.executable, "-m", "scripts.catalogues", code], cwd=ROOT, capture_output=True, text=True)
    assert (ran.returncode, "two-letter code" in ran.stderr) == (1, True)


def test_an_entry_with_a_mistyped_field_is_said_in_english(tmp_path, monkeypatch):
    entries = 'msgid "to {target}"\nmsgstr "a {meta}"\n\nmsgid "Round {round}"\nmsgstr "Giro {round}"\n'
    (tmp_path / "it.po").write_text(entries)
    monkeypatch.setattr("scorekeeper.language.TRANSLATIONS", tmp_path)
    with speaking("it"):
        assert (tr("to {target}", target=5), tr("Round {round}", round=2)) == ("to 5", "Giro 2")
