import csv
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


def test_a_report_says_its_rules_and_quotes_each_wrong_line(client):
    said = words(client.send("/import", text=WRONG, rules='boxed, name="Gran’s"', do="check"))
    assert "Scored by Gran’s" in said
    assert "No problems" in said
    assert "(1,100). Ann: keep 1111; bank 1000" in words(client.send("/import", text=WRONG, do="check"))


def test_a_warning_is_shown_before_anything_is_kept(client):
    text = "Boxed rules\nPlayers: Ann\nAnn: 300"
    said = words(client.send("/import", text=text, do="keep"))
    assert "“Boxed rules” was skipped" in said
    assert "No problems" not in said
    assert client.totals(client.send("/import", text=text, do="import").location) == {"Ann": 300}


def test_a_grid_that_could_be_either_asks_which(client):
    text = "Ann\tBo\n500\t300\n600\t300\n900\t800"
    assert "Points or totals?" in words(client.send("/import", text=text, do="keep"))
    assert client.totals(client.send("/import", text=text, cells="totals", do="keep").location) == {
        "Ann": 900,
        "Bo": 800,
    }


def test_a_report_says_how_a_grids_cells_were_read(client):
    assert "read as totals" in words(client.send("/import", text="Ann,Bo\n500,300", cells="totals", do="check"))
    assert "read as each turn’s points" in words(client.send("/import", text="Ann,Bo\n500,300", do="check"))


def test_a_grids_first_wrong_cell_is_marked_and_the_game_can_be_kept_without_it(client):
    sent = {"text": "Ann,Bo\n500,450\n300,400\n0,600", "rules": "boxed"}
    page = client.send("/import", do="keep", **sent)
    assert (page.status_code, page.text.count("<mark>"), "<mark>450</mark>" in page.text) == (400, 1, True)
    assert client.totals(client.send("/import", do="overrule", **sent).location) == {"Ann": 800, "Bo": 600}


def test_a_paper_sheet_with_points_and_totals_has_its_adding_checked(client):
    sheet = {"name-1": "Ann", "name-3": "Bo", "rules": "traditional, target=1000"}
    for at, (points, total) in {"1-1": (350, 350), "1-3": ("F", 0), "2-1": (700, 1150), "2-3": (1100, "")}.items():
        sheet |= {f"points-{at}": points, f"total-{at}": total}
    page = client.send("/import/grid", do="check", **sheet)
    assert 'data-field="total-2-1"' in page.text
    assert "written as 1,150, but 350 and 700 make 1,050." in words(page)
    assert "Bo wins with 1,100." in words(page)


def test_totals_copied_in_as_points_draw_a_warning(client):
    rows = enumerate([(500, 300), (1500, 1300), (2500, 2800)], 1)
    boxes = {f"points-{number}-{column}": cell for number, row in rows for column, cell in enumerate(row, 1)}
    page = client.send("/import/grid", do="check", **{"name-1": "Ann", "name-2": "Bo"}, **boxes)
    assert "as totals do" in words(page)


def test_a_paper_sheet_that_cannot_be_read_names_the_box(client):
    for sheet, box in [({"name-1": "Ann", "points-2-1": "5o"}, "points-2-1"), ({"total-1-2": "50"}, "name-2")]:
        page = client.send("/import/grid", do="check", **sheet)
        assert (page.status_code, f'data-field="{box}"' in page.text) == (400, True)


def test_a_game_exports_as_csv_by_every_door_with_its_names_as_text(client, stranger):
    game = client.game("", "=1+1: 500", "@Bo: farkle", players="=1+1, @Bo")
    exported = client.get(f"{game}/game.csv")
    rows = list(csv.reader(exported.data.decode("utf-8-sig").splitlines()))
    assert rows == [["Round", "'=1+1", "'@Bo"], ["1", "500", "0"], ["Total", "500", "0"]]
    assert {stranger.get(f"{client.link(game, door)}/game.csv").data for door in ("watch", "score")} == {exported.data}
    kept = stranger.send("/import", file=(BytesIO(exported.data), "game.csv"), do="keep").location
    assert stranger.totals(kept) == {"=1+1": 500, "@Bo": 0}


def test_a_report_puts_house_rules_in_words(client):
    said = words(client.send("/import", text="Rules: boxed, 3333=900\nPlayers: Ann\nAnn: 500", do="check"))
    assert "Scored by Boxed, with 1 change" in said
    assert "Four 3s: 900." in said
