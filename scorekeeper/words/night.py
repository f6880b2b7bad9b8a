"""What is said about a night of many tables outside its own pages."""

from scorekeeper.language import Message, messages

UNTITLED = Message("Game night")
"""Its English is what a night with no title is stored under."""

# At the top of a table's phone, before the night's title if it has one.
TABLE_TITLES = {
    **dict.fromkeys(("in_use", "earlier", "ended"), Message("Table {place} · Game {number}")),
    "handed_in": Message("Table {place} · Handed in"),
    "reseated": Message("Table {place} · Old seats"),
    "not_in_use": Message("Table {place} · Not in use"),
}
TABLE_NOTICES = messages(
    "table’s phone",
    {
        "in_use": "",
        "earlier": "This is game {number}. The night has moved on to game {newest}.",
        "ended": "The night has ended, so this game takes no more turns.",
        "handed_in": "The host has typed in this table’s totals, so this game takes no more turns.",
        "reseated": "The host has reseated this table, so this game takes no more turns.",
        "not_in_use": "Nobody sits at this table in game {newest}. Find your seat on the room’s screen.",
    },
)
NIGHT_IS_OVER = Message("The night has ended, and only its host can reopen it.")

TOO_MANY = Message("A night can have {most:one=# player|# players} at most.")


def title_of(stored: str) -> str:
    """A night with no title is said in each viewer's language."""
    return str(UNTITLED) if stored == UNTITLED.english else stored
