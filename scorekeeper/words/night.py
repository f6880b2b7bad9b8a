"""What is said about a night of many tables."""

from collections.abc import Mapping, Sequence

from scorekeeper.words.formats import fill
from scorekeeper.words.turns import TURNS

# At the top of a table's phone, which has room for only the first few words.
TABLE_TITLES = {
    **dict.fromkeys(("in_use", "earlier", "ended"), "Table {place} · Game {number} · {title}"),
    "handed_in": "Table {place} · Handed in · {title}",
    "reseated": "Table {place} · Old seats · {title}",
    "not_in_use": "Table {place} · Not in use · {title}",
}
TABLE_NOTICES = {
    "in_use": "",
    "earlier": "This is game {number}. The night has moved on to game {newest}.",
    "ended": "The night has ended, so this game takes no more turns.",
    "handed_in": "The host has typed in this table’s totals, so this game takes no more turns.",
    "reseated": "The host has reseated this table, so this game takes no more turns.",
    "not_in_use": "Nobody sits at this table in game {newest}. Find your seat on the room’s screen.",
}
NIGHT_IS_OVER = "The night has ended, and only its host can reopen it."
CARD_TITLE = "Table {place} · {title} · Game {number}"
UNTITLED = "Game night"

RANKED_BY_POINTS = "Ranked by total points. Ties go to more wins, then to the best single game, and are then shared."
RANKED_BY_WINS = "Ranked by wins. Ties go to more total points, then to the best single game, and are then shared."

SHARED_PLACE = "A shared place."
# By what settled it.
TIES = {
    "wins": "Level on points with {names:and}, and ahead on wins.",
    "points": "Level on wins with {names:and}, and ahead on points.",
    "best": "Level with {names:and}, and ahead by a best game of {best}.",
}

TABLE_STATUS = {
    "waiting": "Not started",
    "playing": "Round {round}",
    "last_round": "Last round",
    "behind": "Behind: offline",
    "over": "Finished",
    "no_score": "No score",
    "handed_in": "Handed in",
}

TOO_FEW = "A night needs at least two players."
TOO_MANY = "A night can have {most} players at most."
TOO_LONG_A_LIST = "That is too long for a list of {most} names."
LISTED_TWICE = "{name} is in the list twice. Add an initial to tell two people apart."
ALREADY_HERE = "{name} is already playing tonight. If this is someone else, add an initial."
ALREADY_HERE_AS = "{name} is already playing tonight, as {now}. If this is someone else, add an initial."
NOT_A_TABLE_SIZE = "Type a number from 2 to {most}."
NOT_MINUTES = "Type a whole number of minutes, from 1 to {most}."
ONE_LEFT_ALONE = "With {players} players at tables of two, someone would sit alone. Allow three to a table."
TOO_MANY_GAMES = "A night can have {most} games at most. Start a new night."
UNFINISHED = (
    "Game {number} is unfinished at {tables}, so nobody was reseated. Wait, ring the bell, or type in the totals."
)
ALREADY_BEGUN = "Play has begun at {tables}, so nobody was reseated."
NOTHING_TO_TIME = "Game {number} is over, so there is nothing to time. Draw the next game first."
CHOOSE_TWO = "Choose two different players."
CHOOSE_ONE = "Choose a player."
NO_ROUNDS = "A game needs at least one round."
NO_NAME = "Type a name."
CHANGED_MEANWHILE = "The night was changed at that very moment."
MOVED_ON = "The night has moved on since that page was shown, so nothing more was changed. This is how it stands."
PLAYERS_CHANGED = "The players at this table have changed since that page was shown."
TOTALS_CHANGED = "This table’s totals have changed since that page was shown. They are now {totals:and}."
A_TOTAL = "{name} {total}"
FAR_ABOVE = "Is {total} right? The next highest tonight is {near}."
FAR_BELOW = "Is {total} right? The next lowest tonight is {near}."
NO_ROOM = "This link does not work. It may have been revoked, or its night deleted. Ask the host."
NO_SUCH_CODE = "No night has that address. Check its six letters against the host’s page."
NO_RESULTS_YET = "The results are here once the host has ended the night."

TWO_SEATS = (
    "{name} has more than one seat in game {number}, at {tables}, and every total counts. "
    "If they are different people, rename whoever joined, on that table’s phone."
)
NAME_IN_USE = (
    "In game {number}, a seat at table {place} is called {name}, a name that belongs to another seat. "
    "Its points count for {was}. If the two have changed places, rename the other seat too."
)
LEFT_BUT_SEATED = "Left, but still seated: {names:and}. Swap seats, or redraw this game, under “Next game”."
LEFT_UNFINISHED = "Game {number} is unfinished at {tables}. Points count as they stand, and nobody there has a win."
NOT_TOLD = "{told} The phone at {tables} is out of touch, so tell its players."
SEVERAL_NOT_TOLD = "{told} The phones at {tables} are out of touch, so tell their players."
NEW_TABLE = "{told} Print the card for {tables}, which is new."
NEW_TABLES = "{told} Print the cards for {tables}, which are new."

DRAWN = "The tables are drawn for game {number}."
SWAPPED = "{one} and {other} have swapped seats."
ARRIVED = "{names:and} will have a seat at the next draw."
LEFT = "{name} stays on the leaderboard, and will have no seat at the next draw."
BELL_RUNG = "The bell has rung. Each table ends with the round that it is in."
BELL_TAKEN_BACK = "The bell is off. Each table that has not finished plays on."
CLOCK_STARTED = "The clock is set, and the bell rings by itself."
TIME_ADDED = "The time is added."
ENDED = "The night has ended, and the room’s screen shows the podium."
REOPENED = "The night is open again."
SETTLED = "The title and the ranking are saved."
ROOM_REVOKED = "The old link to the room’s screen no longer works. The one below is new."
TOTALS_SAVED = "The totals of table {place} in game {number} are saved."
TOTALS_DROPPED = "Table {place} counts by its phone again in game {number}."

HANDED_IN = "These totals were handed in and typed by the host, so there are no turns to show."
NO_WINNER = "Nobody scored, so nobody wins."


def tables_named(places: Sequence[int]) -> str:
    return fill("tables {places:and}" if len(places) > 1 else "table {places:and}", places=places)


def handed_in_result(totals: Mapping[str, int], winners: Sequence[str]) -> str:
    if not winners:
        return NO_WINNER
    return fill(TURNS["share" if len(winners) > 1 else "wins"], winners=winners, total=totals[winners[0]])
