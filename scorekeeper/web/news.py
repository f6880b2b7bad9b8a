"""What the screens announce, in a player's words."""

from scorekeeper.game.game import Game
from scorekeeper.game.table import Table
from scorekeeper.words.formats import dice_count, figure, listed
from scorekeeper.words.turns import line_words, result_words


def turn_note(table: Table) -> str:
    """What this player must know all through their turn."""
    if table.over:
        return ""
    rules, player, notes = table.rules, table.player, []
    if table.last_round:
        notes.append(f"Last round: {figure(table.to_lead)} to lead." if table.to_lead else "Last round.")
    if table.to_land is not None:
        over = player.total > rules.target
        notes.append(f"{'Over: banks subtract. ' if over else ''}Exactly {figure(table.to_land)} wins.")
    if rules.farkle_penalty and player.farkles == 2:
        notes.append(f"A third farkle costs {figure(rules.farkle_penalty)}.")
    return " ".join(notes)


def latest_news(game: Game) -> dict[str, str] | None:
    """What has just happened, until the next turn begins."""
    table = game.table
    if game.in_play or not game.played:
        return None
    played = game.played[-1]
    words = [] if played.problem and table.over else line_words(played)
    if table.over:
        winners = table.winners or ()
        title = f"{listed(winners)} win{'s' * (len(winners) == 1)}!" if winners else "Game over"
        return {"kind": "win", "title": title, "text": " ".join([result_words(table), *words])}
    outcome, turn = played.outcome, table.turn
    kind, title = "plain", ""
    if played.starts_last_round:
        kind, title = "last", "Last round!"
    elif outcome and any(change.why.code == "penalty" for change in outcome.changes):
        kind, title = "penalty", f"Three farkles! {figure(outcome.changes[0].points)}"
    elif outcome and outcome.kind in ("farkle", "overshoot"):
        kind, title = outcome.kind, f"{outcome.kind.title()}!"
    if turn.taken_over:
        words.append(f"{table.player.name} must carry on with {figure(turn.running)} and {dice_count(turn.dice)}.")
    return {"kind": kind, "title": title, "text": " ".join(words)}
