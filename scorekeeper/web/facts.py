"""What the screens are told. The rules live in Python alone: a browser only looks up, adds and compares."""

from functools import lru_cache
from itertools import islice, takewhile
from typing import Any

from scorekeeper.game.game import Game
from scorekeeper.game.log import Enter, Standing
from scorekeeper.game.replay import play_line
from scorekeeper.game.steps import Kept, Rolled, Total
from scorekeeper.game.table import Table
from scorekeeper.game.turn import bank_minimum
from scorekeeper.notation.figures import packed
from scorekeeper.notation.rulesets import write_rules
from scorekeeper.reports.working import throws
from scorekeeper.rules.dice import Dice
from scorekeeper.rules.keeps import keep_table, must_roll
from scorekeeper.rules.options import Ruleset
from scorekeeper.rules.refusals import Why
from scorekeeper.store.games import Log
from scorekeeper.web.news import latest_news, turn_note
from scorekeeper.words.keeps import keep_name
from scorekeeper.words.sentences import SENTENCES
from scorekeeper.words.turns import offer_words

Facts = dict[str, Any]
_UNDONE_OFFLINE = 24


@lru_cache(maxsize=32)
def keep_facts(rules: Ruleset) -> Facts:
    """Each keep's points and words, then the rule that forbids a bank after it: with dice left, and as hot dice."""
    return {
        packed(dice): [
            keep.points,
            keep_name(keep).capitalize(),
            *(
                SENTENCES.get(must_roll(rules, keep, hot=hot) or Why.GAME_OVER, "")
                * bool(must_roll(rules, keep, hot=hot))
                for hot in (False, True)
            ),
        ]
        for dice, keep in sorted(keep_table(rules).items())
    }


def _board(log: Log) -> Facts:
    game, table = log.game, log.game.table
    players = [
        {
            "name": player.name,
            "total": player.total,
            "off": bool(table.rules.opening) and not player.on_board,
            "farkles": player.farkles if table.rules.farkle_penalty else 0,
            "left": player.left,
            "won": player.name in (table.winners or ()),
        }
        for player in table.players
    ]
    return {
        "head": log.head,
        "status": table.status,
        "players": players,
        "seat": table.seat,
        "note": turn_note(table),
        "news": latest_news(game),
        # Changes when the turn in play does, and not for a rename or an adjustment.
        "position": f"{table.seat} {sum(each.turns for each in game.tallies.values())} {table.turn[:2]}",
    }


def scorer_facts(log: Log, *, coach: bool) -> Facts:
    table = log.game.table
    least, purpose = bank_minimum(table)
    # From before the turn, so that an Undo with no network can offer it again.
    offer = (log.game.in_play.before if log.game.in_play else table).piggyback
    return {
        **_board(log),
        "rules": write_rules(table.rules),
        "coach": coach,
        "dice": table.rules.dice,
        "stack": _stack(log.game),
        "least": least,
        "purpose": "to get on the board" if purpose is Why.UNDER_OPENING else "for the minimum bank",
        "land": table.to_land,
        "overshootEnds": table.rules.overshoot_ends_turn,
        "offer": offer and {"running": offer.points, "dice": offer.dice, "words": f"Take over {offer_words(offer)}"},
    }


def watcher_facts(log: Log, loose: Dice, kept: Dice) -> Facts:
    """`loose` dice have been tapped in, and are not yet part of an entry."""
    game, turn = log.game, log.game.table.turn
    keep = keep_table(game.rules).get(kept)
    earlier = [throw for throw in throws(game.in_play) if throw.keep] if game.in_play else []
    rolls = [(throw.roll or throw.keep.dice, throw.keep.dice) for throw in earlier[-3:] if throw.keep]
    if loose or turn.roll:
        rolls.append((loose or turn.roll, keep.dice if keep else ()))
    hot = len(keep.dice) == turn.dice if keep else bool(earlier and earlier[-1].hot and not loose)
    return {**_board(log), "running": turn.running + (keep.points if keep else 0), "rolls": rolls, "hot": hot}


def _stack(game: Game) -> list[Facts]:
    """The turn after each of its latest entries, so that the phone can undo them by itself."""
    in_play, entries = game.in_play, game.entries
    if in_play is None:
        return [_position(game.table, entries[-1] if entries else None)]
    latest = islice(reversed(entries), _UNDONE_OFFLINE)
    own = list(takewhile(lambda entry: isinstance(entry, Enter) and entry.number == in_play.number, latest))
    stack, steps = [], in_play.line.steps
    for back in range(len(own) + 1):
        entry = entries[-1 - back] if back < len(entries) else None
        table = play_line(in_play.before, in_play.line._replace(steps=steps)).after if steps else in_play.before
        stack.append(_position(table, entry))
        if isinstance(entry, Enter):
            steps = steps[: -len(entry.steps)]
    return stack[::-1]


def _position(table: Table, entry: Standing | None) -> Facts:
    turn = table.turn
    return {
        "running": turn.running,
        "dice": turn.dice,
        "begun": turn.begun,
        "kept": turn.keep is not None,
        "must": SENTENCES[why]
        if turn.keep and (why := must_roll(table.rules, turn.keep, hot=turn.dice == table.rules.dice))
        else "",
        "roll": turn.roll,
        "undo": entry and _undo(entry),
    }


def _undo(entry: Standing) -> Facts:
    """The entry's name, and the taps that made it, to put back in the slots."""
    facts: Facts = {"words": "entry"}
    if isinstance(entry, Enter):
        facts["chained"] = True
        for step in entry.steps:
            match step:
                case Rolled(dice):
                    facts["slots"] = dice
                case Kept(dice):
                    facts.setdefault("slots", dice)
                    facts["keep"] = packed(tuple(sorted(dice)))
                case Total(points):
                    facts["total"] = points
    return facts
