"""Choosing a language, keeping it with no network, and every screen in one that is made up."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect

from scorekeeper.language import LANGUAGES
from scorekeeper.words.sheet import LEGEND
from scripts.catalogues import ROOT, in_the_source, write_catalogue
from tests.browser.sync.test_pocket import FILL_STORAGE
from tests.browser.sync.test_static_copy import AT, publish
from tests.support.browser import HOST
from tests.support.legible import OVERFLOWING, WORDS
from tests.support.night import TELEVISION, draw
from tests.support.server import Server
from tests.support.static_host import static_host
from tests.support.tour import Guide, whole_tour

NARROW = {"width": 320, "height": 568}
# Its figures, dates and lists have no Latin letter either.
MADE_UP = "ko"
_LETTERS = dict(zip("abcdefghijklmnopqrstuvwxyz", "áƀçďéƒğĥíĵķłɱñóþɋřšťúʋŵχýž", strict=True))
_LONGER = {letter: other * (2 if letter in "aeiou" else 1) for letter, other in _LETTERS.items()}
_GARBLE = str.maketrans(_LONGER | {letter.upper(): other.capitalize() for letter, other in _LONGER.items()})
# What is no word: a field's name and format, and the key of a form.
_SYNTAX = r"(\{\w+(?::\w+)?\}|\{\w+:(?:\w+=)?|\|\w+=)"
NAMES = ["Жанна", "Данил", "Юлия", "Глеб", "Дарья", "Фёдор"]
# The app's name, an address, the sign for larger type, and the marks on a sheet.
NO_WORD = re.compile(rf"Scorekeeper|\S*/\S+|^Aa$|^[{''.join(LEGEND)}]+$")


def garbled(english):
    return "".join(part if odd % 2 else part.translate(_GARBLE) for odd, part in enumerate(re.split(_SYNTAX, english)))


@pytest.fixture
def made_up_server(tmp_path):
    """A copy of the project with one more catalogue, and no other change."""
    for folder in ("scorekeeper", "templates", "static", "translations"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    catalogue = in_the_source()
    for entry in catalogue:
        entry.string = garbled(entry.id)
    write_catalogue(tmp_path / f"translations/{MADE_UP}.po", catalogue)
    with Server(tmp_path / "data", cwd=tmp_path, env={**os.environ, "PYTHONPATH": str(tmp_path)}) as server:
        yield server


def test_every_screen_is_translated_and_holds_long_words_on_a_narrow_phone(new_phone, made_up_server):
    phone = new_phone(made_up_server.port, locale=MADE_UP, viewport=NARROW)
    english, overflowing = {}, {}
    for name in whole_tour(phone, NAMES):
        assert phone.page.locator("html").get_attribute("lang") == MADE_UP, name
        english |= {
            text: name for text in phone.page.evaluate(WORDS) if re.search("[A-Za-z]{2}", NO_WORD.sub("", text))
        }
        if not name.startswith("paper"):
            overflowing |= dict.fromkeys(phone.page.evaluate(OVERFLOWING, NAMES), name)
    assert not english | overflowing, "\n".join(map(str, [*english.items(), "Overflowing:", *overflowing.items()]))


def start(phone, rules="boxed"):
    phone.go(f"/?rules={rules}")
    for seat, name in enumerate(["Ann", "Bo"]):
        phone.page.locator("#players input").nth(seat).fill(name)
    phone.page.locator("#new-game .primary").click()
    expect(phone.page.locator("#standings li")).to_have_count(2)
    return phone


def speaks(phone, language):
    expect(phone.page.locator("html")).to_have_attribute("lang", language)
    expect(phone.page.locator("footer .language select")).to_have_value(language)
    return phone


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_keys_fit_on_a_narrow_phone(new_phone, language):
    phone = new_phone(locale=language, viewport=NARROW)
    start(phone)
    for keys in ("face 5", "face 5, face 5, face 1, face 1, face 1", "roll", "bank", "pad points, digit 1, digit 50"):
        assert Guide(phone).keys(*keys.split(", ")).page.evaluate(OVERFLOWING, ["Ann", "Bo"]) == [], keys


LAST_CHANCE = """Rules: traditional, target=3000, penalty_takes=last_bank
Players: Ann, Bo
Ann: 500\nBo: 500\nAnn: 500\nBo: farkle\nAnn: 500\nBo: farkle\nAnn: 2500"""
NOTE_FITS = """(note) => {
    const words = new Range();
    words.selectNodeContents(note);
    const [name, turn] = ["who", "turn"].map((id) => document.getElementById(id).getBoundingClientRect());
    const { top, bottom } = words.getBoundingClientRect();
    return top > name.bottom - 4 && bottom < turn.bottom + 3;
}"""


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_a_last_round_needs_and_what_a_farkle_costs_are_both_in_sight(new_phone, language):
    guide = Guide(new_phone(locale=language, viewport=NARROW))
    guide.paste(LAST_CHANCE, "check").press("#report [value=import]", until="#note")
    expect(guide.page.locator("#note")).to_contain_text("550")
    assert guide.page.locator("#note").evaluate(NOTE_FITS)


def test_two_phones_on_one_game_each_speak_their_own_and_fetch_no_other(new_phone):
    german, czech, fetched = new_phone(locale="de-AT", brand_new=True), new_phone(locale="cs-CZ"), set()
    german.page.on("request", lambda request: fetched.update(re.findall(r"languages/(\w+)", request.url)))
    start(german, "traditional").is_saved().is_stored().click(german.page.locator("[data-panel=share]"))
    link = german.page.locator("#panel .link-box input").last.input_value()
    german.page.keyboard.press("Escape")
    Guide(czech.go(link[link.index("/score/") :])).keys("face 1", "face 1", "face 1", "bank")
    expect(german.page.locator("#standings data").first).to_have_text("1.000")
    expect(czech.page.locator("#standings data").first).to_have_text("1\xa0000")
    assert fetched == {"de"}


@pytest.mark.parametrize("host", [HOST, "localhost"])
def test_the_switch_is_remembered_by_the_computers_pages_and_with_the_computer_gone(new_phone, own_server, host):
    phone = new_phone(own_server.port, host=host).go("/").is_stored()
    phone.page.get_by_label("Language").select_option("fr")
    speaks(phone, "fr").is_stored().go("/night")
    speaks(phone, "fr").page.locator("footer .language select").select_option("de")
    speaks(speaks(phone, "de").go("/"), "de").is_stored()
    own_server.kill()
    speaks(phone.reopen(), "de").page.locator("footer .language select").select_option("es")
    expect(phone.page.locator("footer .language [role=status]")).not_to_be_empty()
    expect(phone.page.locator("footer .language select")).to_have_value("de")
    speaks(phone.reopen(), "de")


def test_a_static_copy_keeps_one_language_and_speaks_it_when_the_phones_own_has_changed(new_phone, tmp_path):
    publish(tmp_path)
    with static_host(tmp_path) as port:
        phone = new_phone(port, host="localhost", locale="es-MX").go(AT).is_stored()
    stored = "async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url).join()"
    assert re.findall(r"languages/(\w+)", speaks(phone.reopen(), "es").page.evaluate(stored)) == ["es"]
    phone.page.add_init_script("Object.defineProperty(navigator, 'languages', { value: ['cs'] })")
    speaks(phone.reopen(), "es")


def test_a_static_copy_stores_the_language_that_it_is_switched_to(new_phone, tmp_path):
    publish(tmp_path)
    with static_host(tmp_path) as port:
        phone = new_phone(port, host="localhost").go(AT).is_stored()
        phone.page.get_by_label("Language").select_option("cs")
        speaks(phone, "cs")
    phone.page.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
    speaks(phone.reopen(), "cs")


def test_a_phone_opens_in_the_language_that_it_holds_while_the_computer_says_nothing(new_phone):
    phone = new_phone(locale="de").go("/").is_stored()
    phone.page.route("**/languages/cs.js", lambda _: None)
    phone.page.add_init_script("Object.defineProperty(navigator, 'languages', { value: ['cs'] })")
    speaks(phone.reopen(), "de")


def test_a_phone_that_was_updated_in_another_language_still_opens(new_phone, own_server):
    phone = new_phone(own_server.port, host="localhost", locale="de").go("/").is_stored()
    phone.page.evaluate("localStorage.language = localStorage['language last spoken'] = 'fr'")
    own_server.kill()
    speaks(phone.reopen(), "de")


def test_the_switch_keeps_what_was_typed(phone):
    page = phone.go("/night").page
    page.locator("#players").fill("Ann\nBo")
    page.get_by_label("Wins").check()
    page.get_by_label("Language").select_option("cs")
    expect(speaks(phone, "cs").page.locator("#players")).to_have_value("Ann\nBo")
    expect(page.locator("[value=wins]")).to_be_checked()


def test_a_phone_that_cannot_remember_the_choice_says_so(phone):
    phone.go("/").is_stored().page.evaluate(FILL_STORAGE)
    phone.page.get_by_label("Language").select_option("de")
    speaks(phone.says("the language cannot be changed"), "en")


def test_the_rooms_screen_has_a_switch_of_its_own(phone, new_phone):
    room = new_phone(viewport=TELEVISION).go(draw(phone, 4, 2))
    room.page.get_by_label("Language").select_option("de")
    room.says("Spiel 1")
    phone.says("Game 1")
