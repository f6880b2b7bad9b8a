"""A game as text is a game file or a grid. Tell which, and read it."""

from scorekeeper.notation.game_file import GameFile, read_file
from scorekeeper.notation.grid import Cells, Grid, read_grid
from scorekeeper.notation.grid_rows import find_layout
from scorekeeper.notation.headers import find_header
from scorekeeper.notation.lines import split_lines
from scorekeeper.rules.options import Ruleset


def read_game(text: str, rules: Ruleset | None = None, cells: Cells | None = None) -> GameFile | Grid:
    """What is neither is read as a game file, whose refusal says what is missing."""
    lines = split_lines(text)
    headers = (find_header(" ".join(line.split())) for line in lines if ":" in line)
    is_game_file = any(header and header.name != "Date" for header in headers)
    layout = None if is_game_file else find_layout(lines)
    return read_grid(layout, rules or Ruleset(), cells, lines) if layout else read_file(text, rules)
