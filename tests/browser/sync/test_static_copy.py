"""With no computer at all. `localhost` is a secure context, as an https host is."""

import json

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from scorekeeper.cli import main
from scorekeeper.importing.report import check
from scorekeeper.notation.game_file import read_file
from tests.browser.screens.test_scorebook import RELEASED, games, restore, wins
from tests.browser.sync.test_pocket import start_here
from tests.support.pdfs import pages_of
from tests.support.static_host import static_host

AT = "/our/farkle/"
# A thousand finished games, as a saved scorebook has them.
MANY = """async (text) => {
    const script = document.querySelector("script").src.replace("start.js", "storage/scorebook-file.js");
    const { fromJson } = await import(script.replace("storage/scorebook-file", "notation/entries"));
    const [game] = JSON.parse(text, fromJson).games;
    const copies = Array.from({ length: 1000 }, (_, number) => ({ ...game, id: `${number}`.padStart(16, "0") }));
    return (await (await import(script)).writeScorebook(copies, [])).text;
}"""
WATCH_THE_WORKER = """navigator.serviceWorker?.getRegistration().then((registration) => {
    window.worker = registration.installing;
    registration.onupdatefound = () => { window.worker = registration.installing; };
});"""


def publish(site, *rules):
    flags = [part for each in rules for part in ("--rules", each)]
    assert CliRunner().invoke(main, ["pocket", str(site / AT.strip("/")), *flags]).exit_code == 0
    return site / AT.strip("/")


@pytest.fixture
def visitor(new_phone, tmp_path):
    """The answer is a phone that has been to the host once. The host is then switched off."""
    publish(tmp_path)

    def visit():
        with static_host(tmp_path) as port:
            return new_phone(port, host="localhost").go(AT).is_stored().reopen()

    return visit


def tab(phone, name):
    phone.click(phone.page.get_by_role("link", name=name, exact=True))
    return phone


def test_a_newcomer_does_all_three_jobs_and_moves_to_a_second_phone_with_the_host_gone(visitor):
    phone, second = visitor(), visitor()
    page = tab(phone, "Change the rules").page
    page.get_by_role("textbox", name="Three 1s").fill("450")
    page.get_by_label("Name these rules").fill("Ours")
    start_here(phone.tap("Play_with"), "Ann", "Bo").tap("1 1 Bank 5 Bank").page.reload()
    phone.correct("Ann, round 1", "1 1 1").shows_totals(450, 50)
    phone.at_the_table("End the game early", "End_now").says("Ann wins!")
    expect(phone.page.get_by_role("button", name="Share")).to_have_text(["Share result"])
    with page.expect_download() as download:
        phone.tap("Sheet Export")
    assert check(read_file(download.value.path().read_text("utf-8"))).table.total("Ann") == 450

    tab(phone.tap("Close New_game"), "Check").tap("1 1 1 Next_roll 5 2").page.get_by_label("Claimed").fill("500")
    expect(page.get_by_label("Verdict", exact=True)).to_contain_text("Right.")
    expect(tab(phone, "Print").page.locator(".preview")).to_contain_text("Ours")
    (sheet,) = pages_of(page.pdf())
    assert "Three 1s 450" in sheet

    with page.expect_download() as download:
        tab(phone, "Scorebook").tap("Save_all_games")
    wins(restore(tab(second, "Scorebook"), download.value.path().read_text("utf-8"))).to_have_text(
        ["Ann 1 of 1", "Bo 0 of 1"]
    )
    start_here(tab(second, "Play"), "Cy", rules="Ours").tap("1 1 1 Bank").shows_totals(450)
    assert [
        link for link in page.locator("a[href]").evaluate_all("(all) => all.map((a) => a.href)") if "#" not in link
    ] == []


def test_it_holds_a_thousand_games_and_removes_one_only_when_sure(visitor):
    phone = tab(visitor(), "Scorebook")
    restore(phone, phone.page.evaluate(MANY, RELEASED.read_text("utf-8"))).says("Added 1,000 games.")
    for answer, left in (("dismiss", "1,000 of 1,000"), ("accept", "999 of 999")):
        phone.page.once("dialog", lambda dialog, answer=answer: getattr(dialog, answer)())
        with phone.page.expect_event("dialog"):
            phone.click(phone.key("Delete").first)
        phone.says(left)
    games(phone.reopen()).to_have_count(30)
    start_here(tab(phone, "Play"), "Ann").tap("1 Bank").shows_totals(100)


def test_rules_in_the_address_and_those_that_it_was_published_with_are_offered(new_phone, tmp_path):
    publish(tmp_path, 'boxed, 111=450, name="Ours"')
    with static_host(tmp_path) as port:
        phone = new_phone(port, host="localhost").go(AT).is_stored()
    rules = phone.page.get_by_label("Rules", exact=True)
    expect(rules).to_have_value('boxed, 111=450, name="Ours"')
    phone.go(f"{AT}?rules=zilch,target=500")
    expect(rules).to_have_value("zilch, target=500")


def test_a_release_is_taken_only_once_it_is_all_there_and_never_in_the_middle_of_a_turn(new_phone, tmp_path):
    folder = publish(tmp_path)
    with static_host(tmp_path) as port:
        phone = start_here(new_phone(port, host="localhost").go(AT).is_stored(), "Ann", "Bo").tap("1")
        page, release = phone.page, phone.page.locator("html")
        old = release.get_attribute("data-release")
        new = json.loads((publish(tmp_path, "zilch, target=500") / "pocket-release.json").read_text())["release"]
        script = folder / "static" / new / "js/engine/turn.js"
        whole = script.read_bytes()
        page.add_init_script(WATCH_THE_WORKER)
        for instead in (None, b"<h1>Oops", whole[:99]):
            script.write_bytes(instead) if instead else script.unlink()
            phone.reopen().page.wait_for_function("window.worker?.state === 'redundant'")
        script.write_bytes(whole)
        phone.reopen().shows_running("Ann", 100)
        page.wait_for_function("window.worker?.state === 'activated'")
        phone.tap("5").shows_running("Ann", 150)
        expect(release).to_have_attribute("data-release", old)
        phone.tap("Bank")
        expect(release).to_have_attribute("data-release", new)
    phone.reopen().shows_totals(150, 0)


def test_a_static_copy_never_overwrites_another_site(tmp_path):
    (tmp_path / "index.html").write_text("Mine")
    result = CliRunner().invoke(main, ["pocket", str(tmp_path)])
    assert (result.exit_code, (tmp_path / "index.html").read_text()) == (2, "Mine")
