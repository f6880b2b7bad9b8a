"""How much room text will take, in ems, before any font is at hand. The guesses are for Arial, and generous."""

from string import ascii_uppercase
from unicodedata import combining, east_asian_width, normalize

_WIDTHS = {
    **dict.fromkeys(ascii_uppercase, 0.73),
    **dict.fromkeys(" !',./:;Ifijlt’·\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}", 0.29),
    **dict.fromkeys("()-r¡„“”", 0.35),
    **dict.fromkeys("MWmw@%…æœ", 0.95),
    **dict.fromkeys("×−«»–", 0.59),
    **dict.fromkeys("ßď¿", 0.62),
    **dict.fromkeys("ÆŒ", 1),
    "ť": 0.38,
}
_USUAL = 0.56
_UNFAMILIAR = 0.8
_WIDE = 1.25
BOLD = 1.1
"""How much wider bold type is."""


def _width_of(letter: str) -> float:
    if letter in _WIDTHS:
        return _WIDTHS[letter]
    if letter.isascii():
        return _USUAL
    if combining(letter):
        return 0
    if (unaccented := normalize("NFD", letter)[0]).isascii():
        return _width_of(unaccented)
    return _WIDE if east_asian_width(letter) in "WF" else _UNFAMILIAR


def width(text: str) -> float:
    return sum(map(_width_of, text))


def lines(text: str, room: float) -> int:
    """How many lines `text` wraps to. A word that is wider than a line is broken."""
    count, used = 1, 0.0
    for word in text.split(" "):  # And not at a no-break space.
        if used and used + width(word) > room:
            count, used = count + 1, 0
        for letter in word:
            if used and used + _width_of(letter) > room:
                count, used = count + 1, 0
            used += _width_of(letter)
        used += _width_of(" ")
    return count
