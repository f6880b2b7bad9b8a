"""Reading back what was printed."""

from io import BytesIO
from itertools import combinations_with_replacement
from math import hypot
from typing import NamedTuple

from pypdf import PdfReader, mult

from tests.support.games import EVERYTHING_ON

_MILLIMETRES_A_POINT = 25.4 / 72
_SETS = ["".join(dice) for count in (4, 7) for dice in list(combinations_with_replacement("123456", count))[::count]]
CROWDED_RULES = ", ".join(
    [
        EVERYTHING_ON,
        "keep_all=yes, add_to_triple=yes, roll_after_five=yes, knock_back=yes, penalty_takes=everything",
        *(f"{dice}={('win', 0, 900, 12500)[place % 4]}" for place, dice in enumerate(_SETS[:100])),
        *(f'other_rule="If {count} dice fall off the table, tea is made."' for count in range(6)),
    ]
)
FAMILY_RULES = (
    "boxed, opening=1000, full_house=750, piggyback=anyone, farkle_penalty=1000, 2222=400, 3333=900, 111111=win, "
    'other_rule="A die on the floor is rolled again.", other_rule="Gran goes first.", name="Gran’s rules"'
)


def pages_of(data):
    """The text of each page, with its spacing evened out."""
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(data)).pages]


class Run(NamedTuple):
    """Some text, where it starts in millimetres from the bottom left corner, and its size in points."""

    text: str
    x: float
    y: float
    points: float
    bold: bool


class Page:
    def __init__(self, page):
        self.width, self.height = page.mediabox.width, page.mediabox.height
        self.runs, self.dashed_lines = [], 0
        self.text = " ".join(page.extract_text(visitor_text=self._read, visitor_operand_before=self._draw).split())

    def _read(self, text, cm, tm, font, size):
        across, up, _, _, x, y = mult(tm, cm)
        if text.strip():
            place = x * _MILLIMETRES_A_POINT, y * _MILLIMETRES_A_POINT
            self.runs.append(Run(" ".join(text.split()), *place, size * hypot(across, up), "Bold" in font["/BaseFont"]))

    def _draw(self, operator, operands, *_):
        self.dashed_lines += operator == b"d" and bool(operands[0])

    def find(self, words):
        return next(run for run in self.runs if words in run.text)

    @property
    def smallest_type(self):
        return min(run.points for run in self.runs)

    @property
    def numbers(self):
        """What stands down the side of each block of rounds."""
        margins = [run.x for run in self.runs if run.text.startswith(("Final", "So far"))] or [11]
        numbers = [run for run in self.runs if run.text.split()[0].isdecimal() and not run.bold]
        return [run for run in numbers if any(0 <= run.x - left < run.points / 2 for left in margins)]

    @property
    def rounds(self):
        return [int(run.text.split()[0]) for run in self.numbers]


def printed(html):
    """The pages of its PDF, which must have come with no warnings and with all its text on the paper."""
    from scorekeeper.printing.pdf import render

    pdf = render(html)
    assert pdf.warnings == []
    pages = [Page(page) for page in PdfReader(BytesIO(pdf.data)).pages]
    for page in pages:
        right, top = page.width * _MILLIMETRES_A_POINT - 9, page.height * _MILLIMETRES_A_POINT - 9
        assert [run for run in page.runs if not (9 < run.x < right and 3 < run.y < top)] == []
    return pages
