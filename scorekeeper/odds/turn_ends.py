"""How a turn that is played as well as it can be may end, and the chance of each end."""

from typing import NamedTuple

import numpy as np

from scorekeeper.odds.rolls import Floats, Hand, Rolls

# Once a turn is this unlikely to be still going, it is taken to end where it stands.
_NEGLIGIBLE = 1e-5


class TurnEnds(NamedTuple):
    """The first axis of each is the aim that the turn is played for."""

    banks: Floats
    """The chance of ending on each running total, whether it is banked or has overshot."""
    farkle: Floats


def turn_ends(rolls: Rolls, worth: Floats, hand: Hand, steps: int | None = None) -> TurnEnds:
    """From a roll of `hand` at the first running total of `worth`, which is what `induct` made of so many steps."""
    hands, aims, reach = len(rolls.hands), worth.shape[-1], int(rolls.gain.max()) + 1
    reached = np.zeros(worth.shape)
    reached[0, 1, rolls.hands[hand]] = 1
    farkle, going, loops = np.zeros(aims), np.ones(aims), not rolls.gain.all()
    leads_to, kinds = rolls.leads_to, np.arange(rolls.gain.shape[1])[:, None]
    positions, choices = np.unique(leads_to.T, return_inverse=True)
    banks = np.zeros((len(worth), aims))
    for step in range(len(worth) - reach if steps is None else steps):
        if not len(live := (going > _NEGLIGIBLE).nonzero()[0]):
            break
        ahead = worth[step : step + reach].reshape(-1, aims)[positions][:, live]
        best = leads_to[ahead.T.take(choices, axis=1).argmax(axis=2).T, kinds]
        places, stops = (best * aims + live).ravel(), worth[step, 0][:, live] > worth[step, 1][:, live]
        while True:  # A keep of no points leads back to this running total.
            free, forced = reached[step][..., live]
            reached[step][..., live] = 0
            banked, rolling = (free * stops).sum(axis=0), free * ~stops + forced
            farkled = rolls.farkle @ rolling
            banks[step, live] += banked
            farkle[live] += farkled
            going[live] -= banked + farkled
            np.add.at(reached.reshape(-1)[step * 2 * hands * aims :], places, (rolls.chance.T @ rolling).ravel())
            if not loops or reached[step][..., live].sum() < _NEGLIGIBLE:
                break
    return TurnEnds((banks + reached.sum(axis=(1, 2))).T, farkle)
