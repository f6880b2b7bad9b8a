"""In a real WebKit. On Back it shows a page as it was left, even one sent with no-store, and resets its fields."""

import pytest

from tests.support.webkit import SET, webkit_at


@pytest.fixture(scope="module")
def webkit(server):
    with webkit_at(f"http://127.0.0.1:{server.port}") as webkit:
        yield webkit


def test_home_has_what_was_typed_and_then_the_game_just_started(webkit):
    typed = {"player1": "Ann", "player2": "Bo", "starts": "2", "opening": "350", "rules": "zilch"}
    webkit.go("/")
    webkit.until(lambda: webkit.run("return document.querySelectorAll('#players button').length") == 3)
    for field in typed.items():
        webkit.run(SET, *field)
    webkit.visit_and_come_back("#more-rules")
    webkit.holds(**typed)
    webkit.says("six dice always score")
    webkit.visit_and_come_back(".primary")
    webkit.says("Carry on: Bo and Ann")


def test_a_rules_picker_agrees_with_its_page(webkit):
    webkit.go("/how-to-play?rules=traditional")
    webkit.run(SET, "rules", "boxed")
    webkit.says("Your first bank must be 500")
    webkit.run("history.back()")
    webkit.holds(rules="traditional")
    for words in ("Three 1s are 1,000 and a straight", "Compare the presets"):
        webkit.says(words)


def test_a_whole_game_is_played_and_saved_with_the_server_gone_half_way(own_server):
    with webkit_at(f"http://127.0.0.1:{own_server.port}") as webkit:

        def tap(*keys):
            for key in keys:
                webkit.tap(f"#keypad [data-key='{key}']")

        webkit.go("/?rules=boxed,target=1000")
        for field in (("player1", "Ann"), ("player2", "Bo")):
            webkit.run(SET, *field)
        webkit.tap("#new-game .primary")
        tap(*(f"face {face}" for face in "555234"), "bank")
        webkit.says("Ann banks 500.")
        webkit.until(lambda: webkit.run("return document.documentElement.dataset.stored"))
        game = "/" + webkit.run("return location.hash.slice(1)")
        own_server.kill()
        tap("face 1", "farkle")
        webkit.says("only on this phone")
        webkit.go("/pocket")
        webkit.says("Ann leads with 500")
        webkit.go(game)
        tap("pad points", "digit 6", "digit 00", "bank", "digit 5", "digit 50", "bank")
        webkit.says("Ann wins!")
        own_server.start()
        webkit.until(lambda: webkit.run("return !document.getElementById('unsent').textContent"))
        webkit.go(f"{game}/sheet")
        webkit.says("Ann wins with 1,100.")


def test_the_print_page_has_what_was_typed(webkit):
    typed = {"title": "Tea", "columns": "3", "rounds": "12", "paper": "a4", "player1": "Ann"}
    webkit.go("/print?paper=letter")
    for field in typed.items():
        webkit.run(SET, *field)
    webkit.says("3 players, 12 rounds.")
    webkit.run("document.getElementById('preview-words').replaceChildren()")
    webkit.visit_and_come_back("[formaction]")
    webkit.says(" rounds.")  # The fields are reset a moment after the page shows, but before its preview is back.
    webkit.holds(**typed)
