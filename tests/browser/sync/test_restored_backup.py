"""After an older backup is restored, the phones send what it lacks, with no question asked."""

import pytest
from playwright.sync_api import expect

from scorekeeper.db.backups import back_up
from scorekeeper.db.backups import restore as put_back
from tests.browser.screens.test_scorebook import save_our_rules

WIN = "1 1 1 1 1 Bank"
# As another phone of the same scorebook would, which leaves this one its copy.
DELETE = """async (game) => {
    const { token } = await (await fetch("/api/session")).json();
    await fetch(`${game}/delete`, { method: "POST", headers: { "X-CSRFToken": token } });
}"""


@pytest.fixture
def backup(mortal_server, tmp_path):
    """Make one. The answer restores it."""

    def make():
        copy = back_up(mortal_server.data, tmp_path / "copy")

        def restore():
            mortal_server.kill()
            put_back(copy, mortal_server.data)
            mortal_server.start()

        return restore

    return make


def lists(phone, *totals):
    """Wait until the server has games with just these totals."""
    phone.page.wait_for_function(
        """(totals) => {
            fetch("/api/scorebook/all").then(async (answer) => { window.book = await answer.json(); }, () => {});
            return `${window.book?.games.map(({ listing }) => listing.totals.flat().join(" "))}` === `${totals}`;
        }""",
        arg=totals,
        polling=300,
    )


@pytest.mark.parametrize("looking_at", ["the latest game", "/"])
def test_later_turns_and_whole_later_games_come_back(new_phone, network, backup, looking_at):
    phone = new_phone(network.port).start("kingdom-come").tap("1 Bank").is_saved()
    restore = backup()
    phone.tap(f"{WIN} Rematch {WIN}").is_saved()
    phone.start(players="Cy Di").tap("5 5 5 Bank").is_saved()
    if looking_at.startswith("/"):
        phone.go("about:blank")
    restore()
    if looking_at.startswith("/"):
        phone.go(looking_at)
    lists(phone, "Cy 500 Di 0", "Ann 4000 Bo 0", "Ann 100 Bo 4000")
    expect(phone.scorebook().page.locator("a[href^='/game/']")).to_have_count(3)


def test_a_lost_game_comes_back_once_with_its_links_whichever_phone_is_first(new_phone, network, backup):
    restore = backup()
    owner = new_phone(network.port).start().tap("1 Bank").is_saved()
    watcher, guest = (new_phone(network.port).go(owner.link(name)) for name in ("Watch", "Keep score"))
    guest.shows_totals(100, 0)
    owner.page.context.set_offline(True)
    restore()
    guest.tap("Keep_score_here 5 Bank")
    watcher.shows_totals(100, 50)
    owner.page.context.set_offline(False)
    owner.shows_totals(100, 50).tap("Keep_score_here 1 Bank")
    guest.shows_totals(200, 50)
    expect(owner.scorebook().page.locator("a[href^='/game/']")).to_have_count(1)


def test_a_game_that_is_deleted_for_good_leaves_the_phone_too(phone):
    game = "/" + phone.start().tap("1 Bank").is_saved().page.url.split("#")[1]
    phone.page.evaluate(DELETE, game)
    phone.go(f"{game}/erase").tap("Delete_for_good").go("/")
    phone.page.wait_for_function("() => !Object.keys(localStorage).some((key) => key.startsWith('pocket:'))")
    assert phone.page.evaluate("(game) => fetch(`${game}/game.txt`).then(({ status }) => status)", game) == 404


def test_rules_that_were_saved_since_come_back(new_phone, network, backup):
    phone = new_phone(network.port).start()
    restore = backup()
    save_our_rules(phone).go("about:blank")
    restore()
    with phone.page.expect_response(lambda answer: answer.url.endswith("/api/rulesets") and answer.ok):
        phone.go("/")
    expect(phone.go("/night").page.get_by_label("Rules", exact=True)).to_contain_text("Ours")
