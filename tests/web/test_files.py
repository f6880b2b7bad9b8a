from io import BytesIO

from hypothesis import given
from hypothesis import strategies as st

from tests.support.client import words

WRONG = "Players: Ann\nAnn: keep 1111; bank 1000"


def test_an_exported_game_can_be_uploaded_and_played_on(client, stranger):
    exported = client.get(f"{client.game('boxed', 'Ann: 500', 'Bo: keep 555')}/game.txt").data
    game = stranger.send("/import", file=(BytesIO(exported), "game.txt"), do="import").location
    stranger.enter(game, "bank")
    assert stranger.totals(game) == {"Ann": 500, "Bo": 500}


def test_a_failed_import_keeps_the_text_and_stores_nothing(client):
    for text, problem in [(WRONG, "Line 2: Ann’s bank is written as 1,000"), ("Players: Ann\nAnn: kep 1", "“keep”")]:
        response = client.send("/import", text=text, do="import")
        assert (response.status_code, text in response.text, problem in words(response)) == (400, True, True)
    assert "No games yet" in words(client.get("/scorebook"))


def test_a_wrongly_written_bank_can_be_imported_at_the_rules_figure(client):
    assert client.totals(client.send("/import", text=WRONG, do="overrule").location) == {"Ann": 1100}


def test_an_upload_that_is_not_utf8_says_how_to_save_it(client):
    assert "choose UTF-8" in client.send("/import", file=(BytesIO("Players: Zoë".encode("cp1252")), "a.txt")).text


def test_too_much_is_refused(client):
    assert "1 MB at most" in client.send("/import", text="#" * (2**20 + 1)).text
    assert client.send("/import", text="#" * 5 * 2**20).status_code == 413


@given(st.text())
def test_arbitrary_text_gets_a_page(client, text):
    assert client.send("/import", text=f"Players: Ann\nAnn: {text}", do="check").status_code in (200, 400)
