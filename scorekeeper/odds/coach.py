"""The move with the best chance of winning, for the player whose turn it is."""

from operator import attrgetter

import numpy as np

from scorekeeper.game.advice import CLOSE, Advice, Call, Choice, Reason
from scorekeeper.game.steps import FARKLE, PIGGYBACK, Bank, Kept
from scorekeeper.game.table import Table, Turn
from scorekeeper.game.turn import keeps_of, refusal, take_step
from scorekeeper.odds.finish import least_bank, may_end, progress, races_to_the_target, totals_after
from scorekeeper.odds.induction import TINY, best_play, induct, running_totals
from scorekeeper.odds.outlook import Outlook
from scorekeeper.odds.plans import long_run, pace
from scorekeeper.odds.rolls import Floats, Hand, rolls_for
from scorekeeper.odds.turn_ends import turn_ends
from scorekeeper.rules.dice import Dice

# With a chance this near to 0 or 1 the game is as good as decided, and points choose among moves that lose this little.
_DECIDED, _NEXT_TO_NOTHING = 0.005, 0.0005
# In average banks, beyond what the turn has already.
_HORIZON = 30
_EITHER = (Reason.EITHER_CALL, Reason.EITHER_KEEP)
_ROLLING = (Call.ROLL, Call.TAKE_OVER, Call.START_AFRESH)


class Coach:
    """The rest of one turn, solved for two aims: the chance of winning, and points."""

    def __init__(self, table: Table) -> None:
        rules, player, rolls = table.in_force, table.player, rolls_for(table.rules, every_keep=True)
        self._table, self._rolls, self._start = table, rolls, table.turn.running
        least = least_bank(rules, on_board=player.on_board)
        ahead = _HORIZON * pace(table.rules).bank + (table.piggyback.points if table.piggyback else 0)
        to_overshoot = (table.to_land or 0) - self._start + rolls.unit
        overshoots = rules.overshoot_ends_turn and to_overshoot <= ahead
        self._steps = steps = max(to_overshoot if overshoots else ahead, 0) // rolls.unit
        running = self._start + running_totals(rolls, steps)
        self._shares, points = _ends_of_the_turn(table, totals_after(rules, player.total, running, least))
        self._ends = np.column_stack([self._shares[0].clip(max=1 - TINY), points])  # Only a win is certain.
        banking = np.where(may_end(rules, player.total, running, least)[:, None], self._ends[:-1], -np.inf)
        if overshoots:
            self._worth = induct(rolls, steps, banking, banking[steps:, None], self._ends[-1])
        else:
            self._worth = best_play(table.rules, rolls, steps, banking, self._ends[-1])

    def reaching(self, running: int) -> "Coach":
        """One for the same turn, whose horizon is still well beyond this running total."""
        table = self._table
        if running - self._start < _HORIZON * pace(table.rules).bank / 2:
            return self
        return Coach(table._replace(turn=Turn(table.rules.dice, running, begun=True)))

    def choices(self, table: Table) -> list[Choice]:
        """Every legal move at this moment of the turn."""
        if roll := table.turn.roll:
            return [choice for keep in keeps_of(table, roll) for choice in self.after_keeping(table, keep.dice)]
        if table.piggyback:
            return [self._rolling(take_step(table, PIGGYBACK), Call.TAKE_OVER), self._rolling(table, Call.START_AFRESH)]
        if refusal(table, Bank()):
            return [self._rolling(table, Call.ROLL)]
        return [self.ending(take_step(table, Bank()))._replace(dice=table.turn.dice), self._rolling(table, Call.ROLL)]

    def after_keeping(self, table: Table, dice: Dice) -> list[Choice]:
        after = take_step(table, Kept(dice))
        choices = self.choices(after) if after.lines == table.lines else [self.ending(after)]
        return [choice._replace(keep=dice if table.turn.roll else ()) for choice in choices]

    def ending(self, after: Table) -> Choice:
        """The way in which the turn has just ended."""
        assert after.outcome
        chance, points = self._ends[self._end(after)].tolist()
        table = self._table
        # One who plays alone comes first however their last round goes, so that is no reason to stop.
        for_points = len(table.players) == 1 and table.last_round and after.outcome.kind != "win"
        wins = table.player.name in (after.winners or ()) and not for_points
        return Choice(Call(after.outcome.kind), (), after.outcome.points, 0, 1.0 if wins else chance, points, wins)

    def chances(self) -> dict[str, float]:
        """Each player's, if this one makes the best of the turn."""
        table = self._table
        best = max(self.choices(table), key=attrgetter("wins", "chance"))
        kept = take_step(table, Kept(best.keep)) if best.keep else table
        if best.wins:
            return chances(kept if kept.over else take_step(kept, Bank()))
        step = self._step(best.running)
        shares = self._shares[:, step]
        if best.call in _ROLLING:
            hand = Hand(best.dice, kept.turn.triples)
            banks, farkle = turn_ends(self._rolls, self._worth[step:, ..., :1], hand, self._steps - step)
            shares = self._shares[:, step:] @ np.append(banks, farkle)
        found = dict.fromkeys((player.name for player in table.players), 0.0)
        for player, share in zip((table.player, *table.rivals), shares.tolist(), strict=True):
            # Any lead can be passed by somebody with a turn to come, however far past the horizon it is.
            has_hope = not table.last_round or player.name in table.last_round.owed
            found[player.name] = min(max(share, TINY * has_hope), 1 - TINY * bool(table.rivals))
        return found

    def _end(self, after: Table) -> int:
        assert after.outcome
        return -1 if after.outcome.kind == "farkle" else self._step(after.outcome.points)

    def _step(self, running: int) -> int:
        return min((running - self._start) // self._rolls.unit, len(self._worth) - 1)

    def _rolling(self, table: Table, call: Call) -> Choice:
        turn = table.turn
        worth = self._worth[self._step(turn.running), 1, self._rolls.hands[Hand(turn.dice, turn.triples)]]
        return Choice(call, (), turn.running, turn.dice, *worth.tolist())


def _ends_of_the_turn(table: Table, banked: Floats) -> tuple[Floats, Floats]:
    """For each of these totals, and lastly for a farkle: every player's chance, and what it is worth in points."""
    player = table.player
    farkled = take_step(table._replace(turn=Turn(table.rules.dice)), FARKLE).players[table.seat]
    totals, racing = np.append(banked, farkled.total), races_to_the_target(table, player)
    standing = progress(table.in_force, np.append(totals, player.total), racing=racing)
    points = standing[:-1] - standing[-1]
    if not table.penalty_due:
        points[-1] = -long_run(table.rules)[player.farkles].cost
    if not table.rivals:
        return np.ones((1, len(totals))), points
    outlook = Outlook(table)
    shares = outlook.chances(totals, player._replace(on_board=True, farkles=0))
    if not table.last_round:  # An overshoot or a farkle puts nobody on the board.
        shares[:, totals == player.total] = outlook.chances(np.array([player.total]), player._replace(farkles=0))
        shares[:, -1:] = outlook.chances(totals[-1:], farkled)
    return shares, points


def chances(table: Table) -> dict[str, float]:
    """By name, in the order of the seats. They add up to 1, unless a win can be shared or nobody may score."""
    if table.ending:
        return {player.name: float(player.name in table.ending.winners) for player in table.players}
    return Coach(table).chances()


def _is_decided(chance: float) -> bool:
    return not _DECIDED <= chance < 1 - _DECIDED


def best_of(choices: list[Choice]) -> Choice:
    most = max(choice.chance for choice in choices)
    # Points never talk a player into giving up most of a small chance.
    enough = most - (min(_NEXT_TO_NOTHING, most / 2) if _is_decided(most) else TINY)
    good = (choice for choice in choices if choice.chance >= enough)
    return max(good, key=lambda each: (each.call is Call.WIN, each.wins, each.call is not Call.OVERSHOOT, each.points))


def advise(table: Table, roll: Dice = (), kept: Dice = ()) -> Advice:
    """What to do with `roll`; or, where only the dice kept are known, after `kept`; or else as the turn stands."""
    if roll and not keeps_of(table, roll):
        return Advice(Choice(Call.FARKLE), Reason.NO_KEEP, Choice(Call.FARKLE))
    if roll:
        table = table._replace(turn=table.turn._replace(roll=roll, begun=True))
    coach = Coach(table)
    choices = coach.after_keeping(table, kept) if kept else coach.choices(table)
    best = best_of(choices)
    others = (each for each in choices if each.call not in (best.call, Call.OVERSHOOT))
    other = max(others, key=attrgetter("chance", "points"), default=best)
    reason = _reason(table, choices, best, other)
    # A phone selects the keep of the most points by itself, and "either will do" must not seem to excuse that one.
    greedy = max(choices, key=lambda each: (each.keep == choices[0].keep, each.call is best.call))
    if reason in _EITHER and greedy.keep != other.keep and best.chance - greedy.chance >= CLOSE:
        return Advice(best, Reason.BETTER_KEEP, greedy)
    return Advice(best, reason, other)


def _reason(table: Table, choices: list[Choice], best: Choice, other: Choice) -> Reason:
    """`other` is the best move with another call, if there is one."""
    if best.wins:
        return Reason.WINS_NOW
    if best.call is Call.OVERSHOOT:
        return Reason.KEEP_OVERSHOOTS
    if other is best:
        return Reason.CANNOT_BANK if table.turn.keep or best.running > table.turn.running else Reason.FIRST_ROLL
    if not table.rivals:
        return Reason.MOST_POINTS
    if best.chance - other.chance >= CLOSE:
        return Reason.BETTER_CHANCE
    if _is_decided(max(choice.chance for choice in choices)):
        if best.points >= max(choice.points for choice in choices):
            return Reason.DECIDED
        return Reason.LAST_HOPE if best.chance < _DECIDED else Reason.SAFEST
    if other.chance < best.chance / 2:
        return Reason.LAST_HOPE
    return Reason.EITHER_CALL if other.keep == best.keep else Reason.EITHER_KEEP
