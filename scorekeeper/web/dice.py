"""Pictures of dice, for the screen and for paper, drawn from one table of pips."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from urllib.parse import quote

from markupsafe import Markup

from scorekeeper.words.formats import spaced, tr

# Each pip's column and row, in a grid of three by three.
_CENTRE = ((1, 1),)
_RISING = ((2, 0), (0, 2))
_CORNERS = (*_RISING, (0, 0), (2, 2))
_PIPS = {
    1: _CENTRE,
    2: _RISING,
    3: _RISING + _CENTRE,
    4: _CORNERS,
    5: _CORNERS + _CENTRE,
    6: (*_CORNERS, (0, 1), (2, 1)),
}
# From one pip to the next on the screen, in ems.
_SPACING = 0.42


def marked(dice: Sequence[int], kept: Sequence[int]) -> Iterator[tuple[int, bool]]:
    """Each die, and whether it was kept. Among dice that are alike, the first are."""
    to_mark = Counter(kept)
    for face in dice:
        to_mark[face] -= 1
        yield face, to_mark[face] >= 0


def pictured(draw: Callable[[int, bool], Markup], dice: Sequence[int], kept: Sequence[int] | None = None) -> Markup:
    """Dice in a row, each drawn `on_screen` or `on_paper`. Given `kept`, the others are left on the table."""
    pictures = Markup().join(draw(*die) for die in marked(dice, dice if kept is None else kept))
    label = tr("{roll:faces}, keeping {dice:faces}", roll=dice, dice=kept) if kept else spaced(dice)
    return Markup('<span class="dice" role="img" aria-label="{}">{}</span>').format(label, pictures)


@cache
def on_screen(face: int, kept: bool) -> Markup:
    """One empty element, which is cheap to change at each tap. `pip_styles` gives it its face."""
    return Markup('<i class="die d{}{}"></i>').format(face, "" if kept else " left")


def pip_styles() -> str:
    """The stylesheet puts a dot in the middle of a die. The other pips are its shadows, which are quick to paint."""
    rules = []
    for face, pips in _PIPS.items():
        shadows = [f"{(x - 1) * _SPACING:g}em {(y - 1) * _SPACING:g}em" for x, y in pips if (x, y) not in _CENTRE]
        middle = "currentcolor" if _CENTRE[0] in pips else "none"
        around = f";box-shadow:{','.join(shadows)}" if shadows else ""
        rules.append(f".d{face}::before{{background:{middle}{around}}}\n")
    return "".join(rules)


@cache
def on_paper(face: int, _kept: bool) -> Markup:
    """An image, since browsers leave backgrounds out when they print. No sheet shows dice that were left."""
    dots = "".join(f"M{6 + column * 5} {6 + row * 5}h.01" for column, row in _PIPS[face])
    pips = f"<path d='{dots}' stroke='#000' stroke-width='4.2' stroke-linecap='round'/>"
    outline = "<rect x='.7' y='.7' width='20.6' height='20.6' rx='4' fill='none' stroke='#000' stroke-width='1.2'/>"
    svg = f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 22 22'>{outline}{pips}</svg>"
    return Markup('<img class="die" alt="{}" src="data:image/svg+xml,{}">').format(face, quote(svg))
