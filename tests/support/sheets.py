"""A game, written down in the ways that people keep a sheet and save it."""

import csv
import io
from itertools import zip_longest

import odf.opendocument
import odf.table
import odf.text
import openpyxl
import xlwt

from scorekeeper.importing.cells import as_text
from scorekeeper.importing.questions import Answers
from scorekeeper.importing.reading import check_text
from scorekeeper.notation.rulesets import read_rules

# A round, a turn, a total, notes, a winner, a player.
LANGUAGES = [
    ("Round", "Turn", "Total", "Notes", "Winner", "Player"),
    ("Manche", "Points", "Total", "Remarques", "Gagnant", "Joueur"),
    ("Runde", "Punkte", "Summe", "Bemerkungen", "Sieger", "Spieler"),
    ("Ronda", "Puntos", "Suma", "Notas", "Ganador", "Jugador"),
    ("Kolo", "Body", "Celkem", "Poznámky", "Vítez", "Hrác"),
]
COLUMNS = ["points", "totals", "captioned", "merged", "name, total", "name score, name total"]


def checked(rows, rules="", **answers):
    """Rows may be set apart by " / "."""
    return check_text(rows.replace(" / ", "\n"), read_rules(rules) if rules else None, Answers(**answers))


def opened(data, rules=None, **answers):
    return check_text(as_text(data), rules, Answers(**answers))


def turns_of(game):
    """Round by round, each player's points and total."""
    turns = [
        [each.outcome.points * (each.outcome.kind == "bank"), each.after.total(each.line.player)]
        for each in game.played
    ]
    count = len(game.names)
    return [turns[at : at + count] for at in range(0, len(turns), count)]


def laid_out(rng, names, rounds, finals, columns):
    """Rows of cells, with everything but the kind of columns left to chance."""
    word, turn, total, notes, winner, player = rng.choice(LANGUAGES)
    farkle = rng.choice([0, "F", "x", "-", "Farkle"])
    sideways = columns in ("points", "totals") and rng.random() < 0.3
    label = rng.choice([None, "{}", "{}", f"{word} {{}}"])
    figure = rng.choice([int, int, "{:,}".format, lambda points: f"{points:,}".replace(",", ".")])

    def boxes(points, so_far):
        points, so_far = figure(points) if points else farkle, figure(so_far)
        return {"points": [points], "totals": [so_far]}.get(columns, [points, so_far])

    def heads(name):
        pairs = {"name, total": [name, total], "name score, name total": [f"{name} {turn}", f"{name} {total}"]}
        return [name] if columns in ("points", "totals") else pairs.get(columns, [name, ""])

    top = [[player if sideways else rng.choice([word, "", "#"]), *(cell for name in names for cell in heads(name))]]
    top += [["", *[turn, total] * len(names)]] * (columns == "captioned")
    body = [
        [(label or "").format(number), *(cell for each in turns for cell in boxes(*each))]
        for number, turns in enumerate(rounds, 1)
    ]
    width = len(top[0])
    sums = [total, *(cell for each in finals for cell in [*[""] * (width > len(names) + 1), figure(each)])]
    if not sideways and rng.random() < 0.3:
        top[0].append(notes)
        body[0] += [*[""] * (width - len(body[0])), "2 dice fell off; rolled again"]
    if label and rng.random() < 0.3:
        body += [[label.format(len(body) + more)] for more in (1, 2)]
    where = rng.choice(["above", "below", ""]) if label else ""
    rows = [*top, *[sums] * (where == "above"), *body, *[sums] * (where == "below")]
    if sideways:
        rows = [list(row) for row in zip_longest(*rows, fillvalue="")][not label :]
    elif not label:
        rows = [row[1:] for row in rows]
    rows += [[winner, names[0]]] * (rng.random() < 0.3)
    margin = [""] * rng.choice([0, 0, 1])
    title = rng.choice([[], [["Friday at Gran’s"], []], [["Game night", "2026-01-02"]]])
    return [margin + row for row in title + rows]


def as_csv(rows, separator=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def _saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def as_xlsx(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append([None if cell == "" else cell for cell in row])
    return _saved(book)


def as_xls(rows):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Scores")
    for down, row in enumerate(rows):
        for across, cell in enumerate(row):
            sheet.write(down, across, cell)
    return _saved(book)


def as_ods(rows, repeated=1):
    book, table = odf.opendocument.OpenDocumentSpreadsheet(), odf.table.Table(name="Scores")
    for row in rows:
        table.addElement(line := odf.table.TableRow(numberrowsrepeated=repeated))
        for cell in row:
            kind = {"valuetype": "float", "value": cell} if isinstance(cell, int) else {"valuetype": "string"}
            line.addElement(box := odf.table.TableCell(**kind))
            box.addElement(odf.text.P(text=str(cell)))
    book.spreadsheet.addElement(table)
    return _saved(book)
