import pytest

from scorekeeper.reports.type_widths import lines, width


def test_an_accent_takes_no_room():
    assert width("éüñčřůíÉŽ") == width("euncruiEZ")


@pytest.mark.parametrize("space", ["\N{NO-BREAK SPACE}", "\N{NARROW NO-BREAK SPACE}"])
def test_a_line_does_not_break_at_a_no_break_space(space):
    room = width("10 10 10") + 0.1
    assert (lines("10 10 10 10 10 10", room), lines(f"10{space}10 10{space}10 10{space}10", room)) == (2, 3)
