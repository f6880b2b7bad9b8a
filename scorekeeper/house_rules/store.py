"""A scorebook's saved rulesets, and the rules that it used last."""

from scorekeeper.db.database import Database
from scorekeeper.errors import Unreadable
from scorekeeper.game.players import name_key
from scorekeeper.notation.rulesets import read_rules, write_rules
from scorekeeper.rules.options import Ruleset
from scorekeeper.web.per_app import PerApp, app_database
from scorekeeper.words.formats import tr

MAX_RULESETS = 100


class SavedRules:
    def __init__(self, database: Database) -> None:
        self._database = database

    def last_rules(self, scorebook: int | None) -> Ruleset:
        rows = self._database.read("SELECT last_rules FROM scorebooks WHERE id = ?", scorebook)
        return read_rules(rows[0][0] or "") if rows else Ruleset()

    def set_last_rules(self, scorebook: int, rules: Ruleset) -> None:
        text = write_rules(rules.for_a_new_game)
        self._database.write("UPDATE scorebooks SET last_rules = ? WHERE id = ?", text, scorebook)

    def rulesets(self, scorebook: int | None) -> dict[str, Ruleset]:
        rows = self._database.read("SELECT name, rules FROM rulesets WHERE scorebook = ? ORDER BY name", scorebook)
        return {name: read_rules(text) for name, text in rows}

    def save_ruleset(self, scorebook: int, name: str, rules: Ruleset | None) -> None:
        """Replaces one of the same name. With no rules, that is deleted."""
        with self._database.writing() as connection:
            names = {name_key(each): each for each in self.rulesets(scorebook)}
            old = names.pop(name_key(name), name)
            if rules and len(names) >= MAX_RULESETS:
                raise Unreadable(
                    tr("A scorebook can hold {most} rulesets at most. Delete one first.", most=MAX_RULESETS)
                )
            connection.execute("DELETE FROM rulesets WHERE scorebook = ? AND name = ?", (scorebook, old))
            if rules:
                text = write_rules(rules.for_a_new_game, whole=True)
                connection.execute("INSERT INTO rulesets VALUES (?, ?, ?)", (scorebook, name, text))


saved_rules = PerApp(lambda: SavedRules(app_database()))
