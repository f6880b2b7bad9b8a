"""Sheets are read in every language, and files are written in none."""

import re
import unicodedata

import pytest

from scorekeeper.errors import Unreadable
from scorekeeper.importing.cells import as_text
from scorekeeper.importing.csv_export import export_csv
from scorekeeper.importing.reading import check_text
from scorekeeper.importing.vocabulary import is_heading, word_in
from scorekeeper.language import LANGUAGES, Message, speaking, spoken
from scorekeeper.notation.export import export
from scorekeeper.notation.figures import read_points
from scorekeeper.notation.rulesets import read_rules
from scorekeeper.rules.presets import PRESETS
from scorekeeper.words.formats import figure, fill, tr
from scorekeeper.words.paper import CAPTIONS, HEADINGS, MARGIN, about
from scorekeeper.words.sheet import BOXES
from tests.support.games import game, totals
from tests.support.sheets import checked

LAYOUTS = [
    "{round};Ann;Bo;{notes} / 1;600;{farkle};100 / 2;{passes};1050 {points} / {total};600;1050 / {winner};Bo",
    "{date}: 2026-01-02 / ;Ann;Bo / {round} 1;600;{farkle} / {round} 2;{passes};1050 / {total};600;{winner} 1050",
    "{player};1;2;{total} / Ann;600;{passes};600 / Bo;{farkle};1050;1050",
    "{round};Ann;;Bo / ;{points};{total};{points};{total} / 1;600;600;{farkle};0 / 2;{passes};600;1050;1050",
    "Ann;Ann {total};Bo;{total} Bo / 600;600;{farkle};0 / {passes};600;1050;1050",
]
FIELDS = ("round", "player", "points", "total", "winner", "rules", "date", "notes", "farkle", "passes")
WORDS = {
    "en": "Round Player points Sum Winner Rules Date Notes bust pass",
    "fr": "Manche Joueur points Résultat Vainqueur Règles Date Remarques Échec passé",
    "de": "Runde Spieler Punkte Summe Sieger Regeln Datum Notizen Niete ausgesetzt",
    "es": "Ronda Jugador puntos Suma Ganadora Reglas Fecha Observaciones fallo paso",
    "cs": "Kolo Hráč bodů Součet Vítěz Pravidla Datum Poznámky smůla vynechává",
}


def in_bare_capitals(text):
    return unicodedata.normalize("NFD", text).encode("ascii", "ignore").decode().upper()


@pytest.mark.parametrize("typed", [str, in_bare_capitals])
@pytest.mark.parametrize("language", WORDS)
def test_a_grid_in_one_language_is_read_on_a_page_in_any(language, typed):
    words = dict(zip(FIELDS, typed(WORDS[language]).split(), strict=True))
    for page in LANGUAGES:
        for layout in LAYOUTS:
            with speaking(page):
                found = checked(f"{layout} / {{rules}};boxed".format(**words))
            assert (found.problems, found.warnings, found.table.rules.preset) == ([], [], "boxed")
            assert (found.setup.names, totals(found.table)) == (("Ann", "Bo"), [600, 1050])
            assert [each.outcome.kind for each in found.played] == ["bank", "farkle", "pass", "bank"]


@pytest.mark.parametrize("labels", [("1re manche", "2ème manche"), ("1.ª ronda", "2ª ronda"), ("1. Runde", "2. Runde")])
def test_rounds_may_be_counted_as_a_language_counts(labels):
    assert totals(checked("Ann;Bo / {};600;F / {};300;1050".format(*labels)).table) == [900, 1050]


def test_words_that_earlier_exports_took_for_headings_still_are():
    """Such a name was exported with an apostrophe, which import takes off only before a heading."""
    words = """manche manches tour tours ronde runde runden zug durchgang ronda rondas turno turnos mano kolo kola tah
        pointage punkte punktzahl puntos puntuacion body bodu skore totaux somme cumul resultat summe gesamt gesamtsumme
        gesamtpunkte insgesamt endstand stand ergebnis endergebnis gesamtstand gesamtpunktzahl totales suma acumulado
        resultado celkem soucet celkove celkovy vysledek remarque remarques commentaire commentaires gagnant gagnante
        vainqueur notiz notizen bemerkung bemerkungen anmerkung anmerkungen kommentar datum sieger gewinner platz nota
        notas comentario comentarios observaciones fecha ganador ganadora poznamka poznamky komentar vitez poradi sous
        zwischensumme mezisoucet"""
    assert [word for word in words.split() if not is_heading(word)] == []


@pytest.mark.parametrize("name", ["Nada", "Nic", "Fin", "Victoria", "Victoire", "Media", "N", "E"])
def test_a_common_name_is_a_player(name):
    for rows in (f"Friday / {name},Bo / 500,300 / 350,1050", f"#,Name,R1,R2 / 1,{name},500,350 / 2,Bo,300,1050"):
        found = checked(rows)
        assert (found.setup.names, totals(found.table)) == ((name, "Bo"), [850, 1350])


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_our_sheet_prints_in_a_box_means_the_same_in_every_language(language):
    with speaking(language):
        assert {key: word_in(str(box)) for key, box in BOXES.items()} == {key: key for key in BOXES}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_catalogue_lists_the_words_that_its_own_sheet_prints(language):
    rows = (
        ";Ann;;Bo / {board};x {on_board};;x / ;{turn};{total};{turn};{total} / 1;500;500;300;300 / "
        "{so_far};;500;;300 / 2;1500;2000;100;400 / {final};{won};;450 / {winner};Ann / {date};2026-01-02"
    )
    with speaking(language):
        found = checked(rows.format(**MARGIN, **CAPTIONS, won=fill(HEADINGS["winner"], total=2000)))
    assert (totals(found.table), [line for line, _ in found.problems]) == ([2000, 400], [7])


def test_what_a_corrected_box_used_to_hold_is_passed_over_in_any_words():
    assert totals(checked("#;Ann;Bo / 1;1 500 BC avant : 350;Farkle C statt 1.000").table) == [1500, 0]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_line_under_our_sheets_heading_sets_its_preset_and_never_hides_other_rules(language):
    def under(rules):
        with speaking(language):
            return f"{about(rules, titled=True)} / Ann;Bo / 1000;1000"

    for name, preset in PRESETS.items():
        assert checked(under(preset.rules)).table.rules.preset == name
    for rules in ("boxed, opening=1000", 'opening=1000, name="Gran"'):
        with pytest.raises(Unreadable, match="speaks of the rules"):
            checked(under(read_rules(rules)))


@pytest.mark.parametrize("between", [",", ".", " ", "\N{NO-BREAK SPACE}", "\N{NARROW NO-BREAK SPACE}"])
def test_a_figure_is_read_as_any_language_shows_it(between):
    points, fall = f"1{between}500", f"−1{between}000"
    assert (read_points(points), read_points(fall)) == (1500, -1000)
    rules = f"farkle_penalty=1{between}000, target=10{between}000"
    for text in (
        f"Round;Ann / 1;{points} / 2;F / 3;F / 4;{fall} / 5;F / 6;F / 7;{fall} / 8;adjust {fall} x / Total;−{points}",
        f"Players: Ann / Ann: {points} / Ann: adjust −3{between}000 x",
    ):
        found = checked(text, f"{rules}, negative_totals=yes")
        assert (found.problems, totals(found.table)) == ([], [-1500])


def test_exports_and_what_an_import_stores_are_the_same_whatever_is_spoken(monkeypatch):
    def written():
        played = game(
            'boxed, target=20000, 3333=1200, name="Gran’s"',
            *("Ann: keep 1111; bank", 'Total: adjust -1500 "floor"', "Total: farkle", "Cy: joins after Ann"),
            *("Ann: 12500", "Cy: pass", "Total: leaves", "End"),
            players="Ann, Total",
        )
        imported = checked("Round;Ann;Bo / 1;1500;Farkle / ;−1000 A; / 2;Pass;2000").game()
        return [write(each) for each in (played, imported) for write in (export, export_csv)]

    english, translate = written(), Message.__str__
    monkeypatch.setattr(Message, "__str__", lambda self: f"¿{self.english}" if spoken() == "de_DE" else translate(self))
    with speaking("de_DE"):
        assert (tr("Rules"), figure(-1500)) == ("¿Rules", "−1.500")
        assert written() == english
    assert re.search(r"adjust (.*)", english[2])[1] == '-1000 "−1000 A"'


@pytest.mark.parametrize("encoding", ["cp1250", "utf-8"])
def test_a_czech_page_reads_what_a_czech_spreadsheet_saves(encoding):
    with speaking("cs"):
        assert as_text("Jiří;Běta\n500;smůla".encode(encoding)) == "Jiří;Běta\n500;smůla"


@pytest.mark.parametrize("name", ["Rang", "Nota", "Place", "Gana"])
def test_a_player_whose_name_is_a_heading_is_never_dropped_without_a_word(name):
    rounds = "\n1,500,600\n2,300,450\n3,1000,350"
    with pytest.raises(Unreadable, match=f"write '{name}"):
        check_text(f"Round,Ann,{name}{rounds}")
    assert check_text(f"Round,Ann,'{name}{rounds}").setup.names == ("Ann", name)


@pytest.mark.parametrize("heading", ["Lead", "Écart", "Differenz", "Promedio", "Rozdíl"])
def test_a_column_of_other_figures_is_passed_over(heading):
    assert check_text(f"Round,Ann,Bo,{heading}\n1,500,600,100\n2,300,450,250\n3,50,350,550").setup.names == (
        "Ann",
        "Bo",
    )
