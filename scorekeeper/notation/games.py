"""A game as text is a game file or a grid. Tell which, and read it."""

from scorekeeper.errors import Unreadable
from scorekeeper.notation.game_file import GameFile, read_file
from scorekeeper.notation.grid import Cells, Grid, read_grid
from scorekeeper.notation.grid_rows import find_layout
from scorekeeper.notation.headers import find_header
from scorekeeper.notation.lines import split_lines
from scorekeeper.rules.options import Ruleset


def read_game(text: str, rules: Ruleset | None = None, cells: Cells | None = None) -> GameFile | Grid:
    """What is neither is read as a game file, whose refusal says what is missing."""
    lines = split_lines(text)
    headers = {header.name for line in lines if ":" in line and (header := find_header(" ".join(line.split())))}
    layout = None if "Players" in headers else find_layout(lines)
    if not layout:
        return read_file(text, rules)
    if "Rules" in headers:
        raise Unreadable(
            "The players are missing, as a “Rules:” line makes this a game file. "
            "If it is a grid, take that line out and choose the rules on the page or with --rules."
        )
    return read_grid(layout, rules or Ruleset(), cells, lines)
