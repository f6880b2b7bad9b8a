"""A line of a game, and how the game stands, in words."""

from scorekeeper.game.outcomes import Termination
from scorekeeper.game.replay import Played
from scorekeeper.game.table import Table
from scorekeeper.language import messages
from scorekeeper.words.formats import fill
from scorekeeper.words.sentences import say

TURNS = messages(
    "turn",
    {
        "not_counting": "Not counting.",
        "in_play": "{player}’s turn is still in play, at {running}.",
        "total": "Total {total}.",
        "typed": "(typed)",
        "to_play": "It is {player}’s turn.",
        "to_play_last": "Last round. It is {player}’s turn.",
        "to_play_extra": "Extra round. It is {player}’s turn.",
        "wins": "{winners:and} wins with {total}.",
        "wins_by_dice": "{winners:and} wins with a single roll.",
        "wins_tie": "{winners:and} wins with {total}. Tied with {tied:and}, and a tie goes to the first to get there.",
        "wins_listed": "{winners:and} wins with {total}. Tied with {tied:and}, and a tie goes to the first listed.",
        "share": "{winners:and} share the win with {total}.",
        "nobody_wins": "Everyone has left, so nobody wins.",
        "nobody_scored": "Nobody scored, so nobody wins.",
    },
)


def line_words(played: Played) -> list[str]:
    """What happened, then each rule that had a say."""
    if played.problem:
        return [fill(TURNS["not_counting"]), say(played.problem)]
    if played.outcome:
        return [say(fact) for fact in played.outcome.facts]
    return [fill(TURNS["in_play"], player=played.line.player, running=played.after.turn.running)]


def turn_report(played: Played) -> str:
    """A line in a list of them: what happened, the total after it, and whether any dice back it up."""
    words, player = line_words(played), played.line.player
    if player and played.outcome:
        words.append(fill(TURNS["total"], total=played.after.total(player)))
    if played.line.is_typed:
        words.append(fill(TURNS["typed"]))
    return " ".join(words)


def result_words(table: Table) -> str:
    """Who won, or nothing while the game goes on."""
    if table.ending is None:
        return ""
    why, winners, tied = table.ending
    if not winners:
        return fill(TURNS["nobody_wins" if why is Termination.EVERYONE_LEFT else "nobody_scored"])
    winner = next(player for player in table.players if player.name == winners[0])
    if why is Termination.WINNING_DICE:
        way = "wins_by_dice"
    elif tied:
        way = "wins_tie" if winner.reached_at else "wins_listed"
    else:
        way = "share" if len(winners) > 1 else "wins"
    return fill(TURNS[way], winners=winners, total=winner.total, tied=tied)


def status_words(table: Table) -> str:
    way = "to_play_extra" if table.extra_rounds else "to_play_last" if table.last_round else "to_play"
    return result_words(table) or fill(TURNS[way], player=table.player.name)
