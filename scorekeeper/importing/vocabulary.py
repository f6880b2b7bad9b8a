"""What people write on a score sheet, in English, French, German, Spanish and Czech."""

import re
import unicodedata
from typing import Literal

Part = Literal["points", "total"]

# In lower case and without accents, a language to a line.
_ROUND = """round rounds rnd rd turn turns hand
    manche manches tour tours ronde
    runde runden zug durchgang
    ronda rondas turno turnos mano
    kolo kola tah"""
_POINTS = """score scores points pts
    pointage
    punkte punktzahl
    puntos puntuacion
    body bodu skore"""
_TOTAL = """total totals sum final running cumulative result results overall tally tot
    totaux somme cumul resultat
    summe gesamt gesamtsumme gesamtpunkte insgesamt endstand stand ergebnis endergebnis
        gesamtstand gesamtpunktzahl
    totales suma acumulado resultado
    celkem soucet celkove celkovy vysledek"""
_ASIDE = """note notes comment comments remarks date winner winners rank place average best farkles
        board scorekeeper lead leader diff difference high highest target
    remarque remarques commentaire commentaires gagnant gagnante vainqueur
    notiz notizen bemerkung bemerkungen anmerkung anmerkungen kommentar datum sieger gewinner platz
    nota notas comentario comentarios observaciones fecha ganador ganadora
    poznamka poznamky komentar vitez poradi"""
ROUND, POINTS, TOTAL, ASIDE = (frozenset(words.split()) for words in (_ROUND, _POINTS, _TOTAL, _ASIDE))
"""An `ASIDE` heads a row or a column that is passed over."""
ALSO_NAMES = frozenset(["best", "winner", "gagnant", "sieger", "ganador", "vitez"])
"""The asides that somebody might be called."""
_SO_FAR = frozenset(["far", "subtotal", "sous", "zwischensumme", "mezisoucet"])
PLAYER = frozenset(["player", "players", "name", "joueur", "nom", "spieler", "jugador", "nombre", "hrac", "jmeno"])
RULES = frozenset(["rules", "regles", "regeln", "reglas", "pravidla"])
_NUMBER = frozenset(["#", "no", "nr", "number"])
_FILLERS = frozenset(["grand", "general", "game", "on", "the", "so", "de", "des"])

FARKLE_MARKS = ("f", "x", "farkle", "farkled", "bust", "-", "–", "—", "−", "×", "✗")
_FIGURE = re.compile(r"([-+−–]? ?(?:\d+|\d{1,3}(?:[,.'’ ]\d{3})+))(?:[.,]00?)?(?: ?(?:points?|pts?)\.?)?", re.I)
_ENTRY = re.compile(
    r"[-+−–]? ?\d|(?:adjust|keep|joins)\b|play on:|(?:pass|leaves|end|end of round|overshot|wins|void)\b\W*\w?$", re.I
)
_ROUND_NUMBER = re.compile(r"(\D*)(\d{1,9})(?:[.,]00?)?(\D*)")
_BETWEEN_WORDS = re.compile(r"(?:['’]s)?[\s_(:–-]+")
_LONGEST_HEADING = 60


def _words(text: str) -> set[str]:
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text[:_LONGEST_HEADING].casefold()))
    return set(re.findall(r"[^\W\d_]+|#", plain))


def says(text: str, words: frozenset[str], also: frozenset[str] = frozenset()) -> bool:
    """Whether a heading has one of these words, and no other but those in `also`. An apostrophe makes it a name."""
    found = _words(text)
    return bool(found & words) and not found - words - also - _FILLERS and not text.startswith("'")


def heads_rounds(text: str) -> bool:
    return says(text, ROUND | _NUMBER) and round_number(text) is None


def heads_totals(text: str) -> bool:
    return says(text, TOTAL | POINTS | _SO_FAR)


def is_aside(text: str) -> bool:
    """Such as "Notes" or "Winner: Ann"."""
    return says(text.partition(":")[0], ASIDE, TOTAL)


def mentions_rules(text: str) -> bool:
    return not RULES.isdisjoint(_words(text))


def heads_subtotals(text: str) -> bool:
    """Such as "So far"."""
    return says(text, _SO_FAR, TOTAL)


def round_number(text: str) -> int | None:
    """Of a label such as "3", "Round 3", "R3" or "3. kolo"."""
    found = _ROUND_NUMBER.fullmatch(text)
    known = found and _words(f"{found[1]} {found[3]}") <= ROUND | _NUMBER | {"r", "st", "nd", "th", "er", "e"}
    return int(found[2]) if found and known else None


def part_of(caption: str) -> Part | None:
    """Which of a player's two figures stands under this caption."""
    if any(map(str.isdecimal, caption[:_LONGEST_HEADING])):
        return None
    if says(caption, TOTAL | _SO_FAR, POINTS):
        return "total"
    return "points" if says(caption, ROUND | POINTS, TOTAL) else None


def split_heading(text: str) -> tuple[str, Part | None]:
    """Whose column it heads, and which figure: "Ann total" and "Total (Ann)" are Ann's, and "Total" is nobody's."""
    if (part := part_of(text)) or text.startswith("'"):
        return "" if part else text, part
    gaps = [(text[: gap.start()], text[gap.end() :]) for gap in _BETWEEN_WORDS.finditer(text[:_LONGEST_HEADING])]
    for name, caption in [*gaps, *((after, before) for before, after in reversed(gaps))]:
        if name and (part := part_of(caption)):
            return name.removesuffix(")") if "(" not in name else name, part
    return text, None


def is_heading(text: str) -> bool:
    """Whether a player of this name could be taken for a heading."""
    return bool(split_heading(text)[1]) or is_aside(text)


def figure_in(text: str) -> str:
    """Without any ".00" or "points" after it. Empty if this is no figure."""
    found = _FIGURE.fullmatch(text)
    return found[1] if found else ""


def is_score(text: str) -> bool:
    return bool(figure_in(text)) or text.casefold() in FARKLE_MARKS


def is_entry(text: str) -> bool:
    """Whether this was meant as a turn, even if it is mistyped."""
    return bool(_ENTRY.match(text)) or text.casefold() in FARKLE_MARKS or text.casefold().startswith("farkle ")
