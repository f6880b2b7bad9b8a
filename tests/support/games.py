"""Positions in the product's own notation, and seeded legal play."""

import random
from dataclasses import replace

from hypothesis import strategies as st

from scorekeeper.game import turn
from scorekeeper.game.game import Game
from scorekeeper.game.log import Enter, Setup
from scorekeeper.game.steps import (
    END,
    END_OF_ROUND,
    FARKLE,
    JOINS,
    LEAVES,
    PASS,
    PIGGYBACK,
    Adjust,
    Bank,
    Joins,
    Kept,
    Line,
    PlayOn,
    Rolled,
    Total,
)
from scorekeeper.game.table import Table
from scorekeeper.game.turn import bank_minimum, keeps_of
from scorekeeper.importing.report import check
from scorekeeper.notation.game_file import read_file
from scorekeeper.notation.rulesets import change_rules
from scorekeeper.rules.combinations import unit
from scorekeeper.rules.conflicts import conflicts
from scorekeeper.rules.dice import FACES, rising
from scorekeeper.rules.options import OPTIONS, SCORING, WIN
from scorekeeper.rules.presets import PRESETS

EVERYTHING_ON = (
    "zilch, dice=7, three_pairs=0, two_triplets=2500, full_house=750, low_straight=500, high_straight=750, "
    "opening=500, roll_hot_dice=yes, roll_after_triple=yes, piggyback=on_board, carry_on_farkle=yes, "
    "negative_totals=no, finish=beat_the_leader"
)


def report(rules, *lines, players="Ann, Bo"):
    return check(read_file("\n".join([f"Rules: {rules}", f"Players: {players}", *lines])))


def table_in(game_file):
    return check(read_file(game_file)).game().table


def game(rules, *lines, players="Ann, Bo"):
    found = report(rules, *lines, players=players)
    assert not found.problems
    return found.game()


def play(rules, *lines, players="Ann, Bo"):
    return game(rules, *lines, players=players).table


def refusal(rules, *lines, players="Ann, Bo"):
    """Why the last line, and no other, is illegal."""
    (problem,) = report(rules, *lines, players=players).problems
    assert problem.line == len(lines) + 2
    return problem.message


def turn_entry(game, steps):
    """For the player whose turn it is."""
    return game.line_entry(Line(game.table.player.name, steps))


def totals(table):
    return [player.total for player in table.players]


def random_value(rng, option):
    if option.kind == "count":
        return rng.choice((option.default, 1, 2, 4, 6))
    return rng.choice(list(option.choices or (0, 300, 500, 1000, 1500, *[75, 120] * (option.group == SCORING))))


def random_rules(rng):
    """Any option may be changed, so a new one is played without being named here."""
    while True:
        changes = {name: random_value(rng, option) for name, option in OPTIONS.items() if rng.random() < 0.4}
        sets = [rising(rng.choices(FACES, k=rng.choice((1, 2, 3, 3, 4, 5)))) for _ in range(rng.choice((0, 0, 2, 8)))]
        own = {dice: WIN if len(dice) > 2 and rng.random() < 0.2 else rng.choice((0, 10, 150, 900)) for dice in sets}
        changes |= {"target": rng.choice((1000, 3000, 5000)), "own": tuple(own.items())}
        rules = replace(rng.choice(list(PRESETS.values())).rules, **changes)
        if rules.dice == 5:
            rules = replace(rules, straight=0, three_pairs=0, four_and_pair=0, two_triplets=0)
        if not any(conflicts(rules)):
            return change_rules(rules, {})


def throw(rng, count):
    return Rolled(tuple(rng.choices(range(1, 7), k=count)))


def dice_step(rng, table):
    """A step that only rolls, keeps, banks or piggybacks."""
    if table.turn.roll:
        return Kept(rng.choice(keeps_of(table, table.turn.roll)).dice)
    if table.piggyback and rng.random() < 0.5:
        return PIGGYBACK
    if not turn.refusal(table, Bank()) and rng.random() < 0.6:
        return Bank()
    return throw(rng, table.turn.dice)


def random_entry(rng, game):
    table, chance = game.table, rng.random()
    if table.turn.begun and chance < 0.005:
        return game.line_entry(Line("", (END,)))
    if not table.turn.begun:
        someone = rng.choice(table.playing)
        if chance < 0.02 and not table.last_round and len(table.players) < 12:
            name = rng.choice([f"Late {len(game.entries)}", *(each.name for each in table.players if each.left)])
            return game.line_entry(Line(name, (rng.choice([JOINS, Joins(someone.name)]),)))
        if 0.02 <= chance < 0.03:
            return game.line_entry(Line(someone.name, (LEAVES,)))
        if 0.03 <= chance < 0.06 and someone.total - 100 != table.rules.target:
            return game.line_entry(Line(someone.name, (Adjust(-100, 'said "oops"; twice'),)))
        if 0.06 <= chance < 0.065:
            return game.line_entry(Line("", (END,)))
        if 0.065 <= chance < 0.07 and not table.last_round:
            return game.line_entry(Line("", (END_OF_ROUND,)))
        if chance > 0.75:
            total = Total(max(bank_minimum(table)[0], table.turn.running) + unit(table.rules) * rng.randint(1, 20))
            return turn_entry(game, (rng.choice([total, total, total, FARKLE, FARKLE, PASS, Total(0)]),))
    return turn_entry(game, (dice_step(rng, table),))


def random_game(rng, names=("Ann", "Bo", "Cy"), entries=80):
    played = Game.from_log(Setup(random_rules(rng), tuple(names), "2026-01-02"))
    while len(played.entries) < entries:
        playing = [each.name for each in played.table.playing]
        if not played.table.over:
            played = played.add(random_entry(rng, played))
        elif playing and rng.random() < 0.5:
            named = tuple(rng.sample(playing, rng.randint(1, len(playing))))
            played = played.add(played.line_entry(Line("", (PlayOn(named),))))
        else:
            break
    return played


def rolled_game(rng, rules, names, turns):
    """Every turn entered roll by roll."""
    table, log = Table.start(rules, tuple(names)), []
    while table.lines < turns and not table.over:
        step = dice_step(rng, table)
        log.append(Enter(table.lines + 1, table.player.name, (step,)))
        table = turn.take_step(table, step)
    return Game.from_log(Setup(rules, tuple(names), "2026-01-02"), log)


rngs = st.integers(0, 2**32).map(random.Random)
