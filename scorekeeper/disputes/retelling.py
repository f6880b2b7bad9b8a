"""The steps of a turn that is corrected by its dice."""

from collections.abc import Sequence
from typing import NamedTuple

from scorekeeper.disputes.readings import Reading, Readings
from scorekeeper.errors import Unreadable
from scorekeeper.facts import Fact
from scorekeeper.game.steps import FARKLE, Bank, Steps
from scorekeeper.game.table import Table
from scorekeeper.notation.handfuls import Handful
from scorekeeper.words.verdicts import Trouble, tell


class Retelling(NamedTuple):
    steps: Steps
    guessed: bool
    """Whether other keeps, which nobody ruled out, would have scored differently."""


def retell(table: Table, handfuls: Sequence[Handful], *, farkled: bool, claim: int | None = None) -> Retelling:
    """The reading that gives the claim or, without one, the best. `farkled` is about the roll after the last handful.

    Whether the turn may end as it does is left to the game, which judges every correction.
    """
    readings = Readings(table, handfuls)
    _refuse_faults(readings.best)
    if farkled and claim:
        raise Unreadable(tell(Fact(Trouble.FARKLE_WITH_POINTS, claim=claim)), field="claim")
    if farkled or claim == 0:
        # An overshoot scores nothing too, but it is no farkle: it may bring a gift, and never brings a penalty.
        likeliest = ("farkle", "points", "overshoot", "win") if farkled else ("farkle", "overshoot", "points", "win")
        reading = min(readings, key=lambda each: likeliest.index(each.result))
        return Retelling((*reading.steps, FARKLE) if reading.result == "points" else reading.steps, guessed=False)
    reading = _banked(readings) if claim is None else _claimed(readings, claim)
    steps = (*reading.steps, Bank()) if reading.result == "points" else reading.steps
    return Retelling(steps, guessed=claim is None and readings.differ)


def _refuse_faults(reading: Reading) -> None:
    for roll in range(1, len(reading.moves) + 1):
        if why := reading.refusal_at(roll):
            raise Unreadable(tell(why))
    if reading.cut_short:
        raise Unreadable(tell(reading.cut_short))


def _banked(readings: Readings) -> Reading:
    """As at the table: a keep that wins comes before one with more points."""
    landing = readings.giving(readings.table.to_land) if readings.table.to_land else None
    if landing and landing.can_bank and readings.best.result != "win":
        return landing
    return next((each for each in readings if each.result == "win" or each.can_bank), readings.best)


def _claimed(readings: Readings, claim: int) -> Reading:
    if reading := readings.giving(claim):
        return reading
    raise Unreadable(tell(Fact(Trouble.NO_SUCH_READING, claim=claim, points=readings.best.points)), field="claim")
