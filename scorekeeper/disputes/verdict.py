"""Settle what some dice are worth, with no game behind them. A claim is wrong only if no legal turn could make it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from scorekeeper.disputes.mistakes import mistakes, split_lower
from scorekeeper.disputes.readings import Reading, Readings
from scorekeeper.errors import Unreadable
from scorekeeper.facts import Fact
from scorekeeper.game.steps import Bank
from scorekeeper.game.table import Table, Turn
from scorekeeper.game.turn import refusal
from scorekeeper.notation.handfuls import Handful
from scorekeeper.rules.options import Ruleset
from scorekeeper.rules.refusals import Refused
from scorekeeper.words.verdicts import Ground, Ruling, Trouble, tell

_MOST_KEEPS_IN_A_SENTENCE = 6
_RESULTS = {"points": Ruling.WORTH, "farkle": Ruling.A_FARKLE, "overshoot": Ruling.AN_OVERSHOOT, "win": Ruling.A_WIN}


class Finding(NamedTuple):
    right: bool | None
    """None where nothing was claimed, or where it depends on something that the dice do not show."""
    headline: list[Fact]
    reasons: list[Fact]
    reading: Reading
    """The one that gives the claim, or else the best."""


class Verdict(NamedTuple):
    right: bool | None
    headline: list[Fact]
    reasons: list[Fact]
    reading: Reading
    elsewhere: dict[str, Reading | None]
    """The best under each other ruleset; None where the dice do not fit it."""


def judge(rules: Ruleset, handfuls: Sequence[Handful], claim: int | None, others: Mapping[str, Ruleset]) -> Verdict:
    """`others` are keyed by how they read in a sentence, such as "the boxed rules"."""
    if claim is not None and claim < 0:
        raise Unreadable(tell(Fact(Trouble.NEGATIVE_CLAIM)), field="claim")
    readings = _likeliest(rules, handfuls)
    right, headline, reasons, reading = _find(readings, handfuls, claim)
    elsewhere = {name: _best_under(other, handfuls) for name, other in others.items()}
    agree = [name for name, best in elsewhere.items() if best and _legally_scores(best, claim)]
    if agree and claim != readings.best.points:
        reasons.append(Fact(Ground.RIGHT_ELSEWHERE, claim=claim, rulesets=agree))
    return Verdict(right, headline, [*_troubles(reading), *reasons, *_notes(reading)], reading, elsewhere)


# Where the turn began


def _start(rules: Ruleset, in_hand: int, taken_over: int = 0) -> Table:
    return Table.start(rules, ("",))._replace(turn=Turn(in_hand, taken_over, taken_over))


def _with_fewer_dice(rules: Ruleset, handfuls: Sequence[Handful]) -> Iterator[Readings]:
    """The legal readings as the later part of a turn, or as a turn that took over the last player's dice."""
    first = len(handfuls[0].dice)
    for in_hand in range(first, rules.dice):
        if in_hand == first or rules.allows_taking_over:
            with suppress(Unreadable):
                if not (readings := Readings(_start(rules, in_hand), handfuls)).faults:
                    yield readings


def _likeliest(rules: Ruleset, handfuls: Sequence[Handful]) -> Readings:
    """A turn is taken to begin with the full set, unless it is legal only with fewer dice."""
    try:
        whole = Readings(_start(rules, rules.dice), handfuls)
    except Unreadable:
        if fewer := next(_with_fewer_dice(rules, handfuls), None):
            return fewer
        raise
    return next(_with_fewer_dice(rules, handfuls), whole) if whole.faults else whole


def _best_under(rules: Ruleset, handfuls: Sequence[Handful]) -> Reading | None:
    try:
        return _likeliest(rules, handfuls).best
    except Unreadable:
        return None


# The ruling


def _worth(reading: Reading) -> Fact:
    if reading.result == "points" and _has_refused_keep(reading):
        return Fact(Ruling.WORTH_BUT_REFUSED, points=reading.points)
    return Fact(_RESULTS[reading.result], points=reading.points)


def _has_refused_keep(reading: Reading) -> bool:
    return any(move.refusal and move.handful.kept and move.keep for move in reading.moves)


def _legally_scores(reading: Reading, points: int | None) -> bool:
    return reading.result != "win" and reading.points == points and not _has_refused_keep(reading)


def _find(readings: Readings, handfuls: Sequence[Handful], claim: int | None) -> Finding:
    best = readings.best
    if claim is None:
        several = readings.differ and len(handfuls) > 1
        return Finding(None, [_worth(best)], [Fact(Ground.BEST_READING)] if several else [], best)
    giving = readings.giving(claim)
    if giving and _has_refused_keep(giving):
        return Finding(False, [_worth(giving)], [], giving)
    if claim == best.points and best.result != "win":
        return Finding(True, [Fact(Ruling.RIGHT), _worth(giving or best)], [], giving or best)
    if giving:
        return _by_other_keeps(Ruling.A_WIN_AT_BEST if best.result == "win" else Ruling.WORTH_AT_BEST, best, giving)
    if best.result == "win":
        return Finding(None, [_worth(best)], [], best)
    if claim == 0:
        return Finding(None, [Fact(Ruling.WORTH_IF_BANKED, points=best.points)], [Fact(Ground.NOTHING_IF_LOST)], best)
    return _if_begun_otherwise(readings, handfuls, claim) or _wrong(best, claim)


def _by_other_keeps(ruling: Ruling, best: Reading, giving: Reading) -> Finding:
    claim, keeps = giving.points, [move.keep.dice for move in giving.moves if move.keep]
    if len(keeps) == 1:
        how, reason = Ruling.A_SMALLER_KEEP, Fact(Ground.KEEPING_ONLY, dice=keeps[0], claim=claim)
    elif len(keeps) <= _MOST_KEEPS_IN_A_SENTENCE:
        how, reason = Ruling.OTHER_KEEPS, Fact(Ground.KEEPING_IN_TURN, keeps=keeps, claim=claim)
    else:
        how, reason = Ruling.OTHER_KEEPS, Fact(Ground.KEEPING_AS_SHOWN, claim=claim)
    return Finding(None, [Fact(ruling, points=best.points), Fact(how, claim=claim)], [reason], giving)


def _if_begun_otherwise(likeliest: Readings, handfuls: Sequence[Handful], claim: int) -> Finding | None:
    """The claim may still be right if the first dice were a whole roll, or if the turn took points over."""
    rules, best = likeliest.table.rules, likeliest.best
    fewer = list(_with_fewer_dice(rules, handfuls))
    # Somebody who calls 1 1 1 1 "1,000" has counted all four, so that is no sign that one was rolled again.
    for readings in fewer if rules.allows_taking_over or not split_lower(best, claim) else ():
        if giving := readings.giving(claim):
            return _by_other_keeps(Ruling.WORTH_IF_ALL_KEPT if claim < best.points else Ruling.WORTH, best, giving)
    for readings in (likeliest, *fewer) if rules.allows_taking_over and not likeliest.faults else ():
        taken_over = claim - readings.most_under(claim)
        with suppress(Unreadable):
            if giving := Readings(_start(rules, readings.table.turn.dice, taken_over), handfuls).giving(claim):
                reasons = [Fact(Ground.WITH_TAKEN_OVER, taken_over=taken_over, claim=claim), *mistakes(best, claim)]
                return Finding(None, [_worth(best), Fact(Ruling.NEEDS_TAKING_OVER, claim=claim)], reasons, giving)
    return None


def _wrong(best: Reading, claim: int) -> Finding:
    reasons = list(mistakes(best, claim))
    first = best.moves[0]
    if first.taken_as_kept and split_lower(best, claim):
        reasons.append(Fact(Ground.READ_AS_KEPT, dice=first.handful.dice))
    headline = [Fact(Ruling.WRONG, claim=claim), Fact(_RESULTS[best.result], points=best.points)]
    return Finding(False, headline, reasons, best)


# What else a reading needs said


def _troubles(reading: Reading) -> Iterator[Fact]:
    for number, move in enumerate(reading.moves, 1):
        if move.handful.kept and (refused := reading.refusal_at(number)):
            yield refused
        if move.dice_missing:
            yield Fact(Trouble.DICE_MISSING, roll=number, count=len(move.handful.dice), in_hand=move.in_hand)
    if reading.cut_short:
        yield reading.cut_short


def _notes(reading: Reading) -> Iterator[Fact]:
    rules, first = reading.before.rules, reading.moves[0]
    if first.in_hand < rules.dice and (len(reading.moves) > 1 or (not first.handful.kept and _all_score(reading))):
        yield Fact(Ground.BEGUN_WITH_FEWER, in_hand=first.in_hand)
    if rules.add_to_triple and first.in_hand <= rules.dice - 3:
        yield Fact(Ground.NO_EARLIER_TRIPLE)
    if reading.result == "overshoot":
        yield Fact(Ground.BOUND_TO_OVERSHOOT, target=rules.target, running=reading.running)
    elif reading.result == "win":
        yield Fact(Ground.NEVER_BANKED)
    elif reading.result == "points" and (why := _bank_refusal(reading.after)):
        yield why


def _all_score(reading: Reading) -> bool:
    """Whether the first handful could as well have been the dice kept."""
    first = reading.moves[0]
    return any(len(keep.dice) == len(first.handful.dice) for keep in first.keeps)


def _bank_refusal(table: Table) -> Fact | None:
    """Nobody said whether the player is on the board, so what would stop any player comes first."""
    on_board = table.with_player(table.player._replace(on_board=True))
    why = refusal(on_board, Bank()) or refusal(table, Bank())
    if why is None:
        return None
    shortfalls = {Refused.UNDER_MINIMUM: Ground.SHORT_OF_MINIMUM, Refused.UNDER_OPENING: Ground.SHORT_OF_OPENING}
    if isinstance(why.code, Refused) and why.code in shortfalls:
        return Fact(shortfalls[why.code], least=why["least"])
    return Fact(Ground.MUST_ROLL_ON, why=why)
