import csv
import re
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.client import words
from tests.support.sheets import as_xlsx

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
    assert client.listed() == []


def test_a_wrongly_written_bank_can_be_imported_at_the_rules_figure(client):
    assert client.totals(client.send("/import", text=WRONG, do="overrule").location) == {"Ann": 1100}


@pytest.mark.parametrize(
    "data", ["Zoë;Bo\n500;300".encode("cp1252"), as_xlsx([["Zoë", "Bo"], [500, 300]])], ids=["csv", "xlsx"]
)
def test_what_a_spreadsheet_saves_can_be_uploaded(client, data):
    assert client.totals(client.send("/import", file=(BytesIO(data), "a"), do="keep").location) == {
        "Zoë": 500,
        "Bo": 300,
    }


HOSTILE = ["[" * 100_000, "9" * 5000, "1e999", "\\ud800", '"' * 99_999, "," * 99_999 + "1", "a " * 50_000, "\0"]


@pytest.mark.parametrize("odd", HOSTILE, ids=lambda text: repr(text[:6]))
def test_no_input_breaks_either_page(client, odd):
    for shape in ("@", "Players: Ann\nAnn: @", "Rules: @\nPlayers: Ann", "Round,Ann\n@,50", "Ann,@\n50,@", "Ann,50,@"):
        assert client.send("/import", text=shape.replace("@", odd), do="keep").status_code in (303, 400)
    for field in ("name-1", "points-1-1", "total-0-1", "rules", "started", "starts", f"points-{odd[:5000]}-1"):
        sent = {"name-1": "Ann", "points-1-1": "50", field: odd}
        assert client.send("/import/grid", do="keep", **sent).status_code in (303, 400)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_nor_does_half_a_character(client, encoding):
    data = "Players: A\ud800\nA\ud800: 50".encode(encoding, "surrogatepass")
    assert client.send("/import", file=(BytesIO(data), "a.txt"), do="check").status_code in (200, 400)


def test_both_ways_in_start_with_the_same_rules(client):
    for query, expected in [("", []), ("?rules=zilch", ["zilch"])]:
        for path in ("/import", "/import/grid"):
            assert re.findall(r'<option value="([^"]*)" selected', client.get(path + query).text) == expected


def test_too_much_is_refused(client):
    assert "1 MB at most" in client.send("/import", text="#" * (2**20 + 1)).text
    assert client.send("/import", text="#" * 5 * 2**20).status_code == 413


@given(st.text())
def test_arbitrary_text_gets_a_page(client, text):
    assert client.send("/import", text=f"Players: Ann\nAnn: {text}", do="check").status_code in (200, 400)


def test_a_report_says_its_rules_and_quotes_each_wrong_line(client):
    said = words(client.send("/import", text=WRONG, rules='boxed, name="Gran’s"', do="check"))
    assert "Scored by Gran’s" in said
    assert "No problems" in said
    assert "(1,100). Ann: keep 1111; bank 1000" in words(client.send("/import", text=WRONG, do="check"))


def test_a_warning_is_shown_before_anything_is_kept(client):
    text = "# Boxed rules\nPlayers: Ann\nAnn: 300"
    said = words(client.send("/import", text=text, do="keep"))
    assert "“# Boxed rules” is only a comment" in said
    assert "No problems" not in said
    assert client.totals(client.send("/import", text=text, do="import").location) == {"Ann": 300}


def test_a_grid_that_could_be_either_asks_which(client):
    text = "Ann\tBo\n500\t300\n600\t300\n900\t800"
    assert "Points or totals?" in words(client.send("/import", text=text, do="keep"))
    assert client.totals(client.send("/import", text=text, cells="totals", do="keep").location) == {
        "Ann": 900,
        "Bo": 800,
    }


def test_a_report_shows_the_sheet_as_it_was_read_and_offers_the_other_reading(client):
    text = "Ann,Bo\n500,F\n900,300"
    assert "1 500 500 Farkle 0 2 900 1,400 300 300 Read the figures as totals" in words(
        client.send("/import", text=text)
    )
    assert "2 400 900 300 300 Read the figures as points" in words(client.send("/import?cells=totals", text=text))


def test_a_grids_wrong_cells_are_marked_and_the_game_can_be_kept_without_them(client):
    sent = {"text": "Ann,Bo\n500,450\n300,400\n0,600", "rules": "boxed"}
    page = client.send("/import", do="keep", **sent)
    assert (page.status_code, page.text.count("<mark>"), "<mark>450</mark>" in page.text) == (400, 2, True)
    assert client.totals(client.send("/import", do="overrule", **sent).location) == {"Ann": 800, "Bo": 600}


def test_a_paper_sheet_with_points_and_totals_has_its_adding_checked(client):
    sheet = {"name-1": "Ann", "name-3": "Bo", "rules": "traditional, target=1000"}
    for at, (points, total) in {"1-1": (350, 350), "1-3": ("F", 0), "2-1": (700, 1150), "2-3": (1100, "")}.items():
        sheet |= {f"points-{at}": points, f"total-{at}": total}
    page = client.send("/import/grid", do="check", **sheet)
    assert 'data-field="total-2-1"' in page.text
    assert "written as 1,150, but 350 and 700 make 1,050." in words(page)
    assert "Bo wins with 1,100." in words(page)


def test_totals_copied_in_as_points_are_asked_about(client):
    rows = enumerate([(500, 300), (1500, 1300), (2500, 2800)], 1)
    boxes = {f"points-{number}-{column}": cell for number, row in rows for column, cell in enumerate(row, 1)}
    page = client.send("/import/grid", do="check", **{"name-1": "Ann", "name-2": "Bo"}, **boxes)
    assert "Points or totals?" in words(page)


def test_a_paper_sheet_has_its_final_totals_checked_and_says_who_started(client):
    sheet = {"name-1": "Ann", "name-2": "Bo", "points-1-2": 500, "total-0-1": 0, "total-0-2": 550, "started": 2}
    page = client.send("/import/grid", do="check", **sheet)
    assert re.findall('data-field="(.*?)"', page.text) == ["total-0-2"]
    assert list(client.totals(client.send("/import/grid", do="overrule", **sheet).location)) == ["Bo", "Ann"]


def test_a_paper_sheet_goes_on_for_as_long_as_a_game_can(client):
    boxes = {f"points-{number}-1": "F" if number < 201 else 50 for number in range(1, 202)}
    assert client.totals(client.send("/import/grid", do="keep", **{"name-1": "Ann"}, **boxes).location) == {"Ann": 50}


def test_a_paper_sheet_that_cannot_be_read_names_the_box(client):
    for sheet, box in [({"name-1": "Ann", "points-2-1": "5o"}, "points-2-1"), ({"total-1-2": "50"}, "name-2")]:
        page = client.send("/import/grid", do="check", **sheet)
        assert (page.status_code, f'data-field="{box}"' in page.text) == (400, True)


def test_a_game_exports_as_csv_by_every_door_with_its_names_as_text(client, stranger):
    game = client.game("", "=1+1: 500", "@Bo: farkle", players="=1+1, @Bo")
    exported = client.get(f"{game}/game.csv")
    rows = list(csv.reader(exported.data.decode("utf-8-sig").splitlines()))
    assert rows == [["Round", "'=1+1", "'@Bo"], ["1", "500", "0"], ["Total", "500", "0"], ["Rules", "traditional"]]
    assert {stranger.get(f"{client.link(game, link_kind)}/game.csv").data for link_kind in ("watch", "score")} == {
        exported.data
    }
    kept = stranger.send("/import", file=(BytesIO(exported.data), "game.csv"), do="keep").location
    assert stranger.totals(kept) == {"=1+1": 500, "@Bo": 0}


def test_a_report_puts_house_rules_in_words(client):
    said = words(client.send("/import", text="Rules: boxed, 3333=900\nPlayers: Ann\nAnn: 500", do="check"))
    assert "Scored by Boxed, with 1 change" in said
    assert "Four 3s: 900." in said
