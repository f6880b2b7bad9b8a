"""After an older backup is restored, the phones send what it lacks, with no question asked."""

import pytest
from playwright.sync_api import expect

from scorekeeper.db.backups import back_up

WIN = "1 1 1 1 1 Bank"


@pytest.fixture
def backup(own_server, tmp_path):
    """Make one. The answer restores it."""

    def make():
        (tmp_path / "copy").mkdir()
        back_up(own_server.data, tmp_path / "copy")

        def restore():
            own_server.kill()
            own_server.data = tmp_path / "copy"
            own_server.start()

        return restore

    return make


def lists(phone, *texts):
    """Wait until the scorebook, as the server has it, says all of these."""
    phone.page.wait_for_function(
        """(texts) => {
            fetch("/scorebook").then(async (answer) => { window.book = await answer.text(); }, () => {});
            return texts.every((text) => window.book?.replace(/<[^>]+>/g, "").replace(/\\s+/g, " ").includes(text));
        }""",
        arg=texts,
        polling=300,
    )


@pytest.mark.parametrize("looking_at", ["the latest game", "/", "/pocket"])
def test_later_turns_and_whole_later_games_come_back(new_phone, own_server, backup, looking_at):
    phone = new_phone(own_server.port).start("kingdom-come").tap("1 Bank").is_saved()
    restore = backup()
    phone.tap(f"{WIN} Rematch {WIN}").is_saved()
    phone.start(players="Cy Di").tap("5 5 5 Bank").is_saved()
    if looking_at.startswith("/"):
        phone.go("about:blank")
    restore()
    if looking_at.startswith("/"):
        phone.go(looking_at)
    lists(phone, "Bo won with 4,000", "Ann won with 4,000", "Cy, 500")
    expect(phone.go("/scorebook").page.locator("a[href^='/game/']")).to_have_count(3)


def test_a_lost_game_comes_back_once_with_its_links_whichever_phone_is_first(new_phone, own_server, backup):
    restore = backup()
    owner = new_phone(own_server.port).start().tap("1 Bank").is_saved()
    watcher, guest = (new_phone(own_server.port).go(owner.link(name)) for name in ("Watch", "Keep score"))
    guest.shows_totals(100, 0)
    owner.page.context.set_offline(True)
    restore()
    guest.tap("Keep_score_here 5 Bank")
    watcher.shows_totals(100, 50)
    owner.page.context.set_offline(False)
    owner.shows_totals(100, 50).tap("Keep_score_here 1 Bank")
    guest.shows_totals(200, 50)
    expect(owner.go("/scorebook").page.locator("a[href^='/game/']")).to_have_count(1)


def test_a_game_that_is_deleted_for_good_leaves_the_phone_too(phone):
    game = "/" + phone.start().tap("1 Bank").is_saved().page.url.split("#")[1]
    phone.go("/scorebook").tap("Delete").go(f"{game}/erase").tap("Delete_for_good").go("/")
    phone.page.wait_for_function("() => !Object.keys(localStorage).some((key) => key.startsWith('pocket:'))")
    assert phone.page.evaluate("(game) => fetch(`${game}/game.txt`).then(({ status }) => status)", game) == 404
