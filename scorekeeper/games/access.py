"""The three ways in to a game: its scorebook's own address, the scoring link and the watch link."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any

from flask import Blueprint, abort, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from scorekeeper.game.game import Game
from scorekeeper.games.store import GameRow, LinkKind, Log, game_store
from scorekeeper.language import Message
from scorekeeper.web import visitor
from scorekeeper.words.formats import tr

WATCHERS: tuple[LinkKind, ...] = ("game", "score", "watch")
SCORERS: tuple[LinkKind, ...] = ("game", "score")
OWNER: tuple[LinkKind, ...] = ("game",)

View = Callable[..., ResponseReturnValue]

_NOT_YOURS = Message(
    "This game is not in this browser’s scorebook. That address works only on the phone that started the game: "
    "there, tap Share for a link to watch or to keep score."
)
_NO_LINK = Message(
    "This link does not work. It may have been revoked, or its game deleted. Ask the scorekeeper for a new one."
)


@dataclass
class Visit:
    """One request's way in to one game."""

    link_kind: LinkKind
    key: str
    row: GameRow

    @cached_property
    def log(self) -> Log:
        return game_store().load(self.row.id, self.row.revision)

    @property
    def game(self) -> Game:
        return self.log.game

    @property
    def can_score(self) -> bool:
        return self.link_kind in SCORERS

    @property
    def is_owner(self) -> bool:
        return self.link_kind in OWNER

    def url(self, endpoint: str = "scoring.screen", **values: Any) -> str:
        return url_for(endpoint, link_kind=self.link_kind, key=self.key, **values)


def game_url(game_id: str) -> str:
    return url_for("scoring.screen", link_kind="game", key=game_id)


def _admit(link_kind: LinkKind, key: str, *, deleted: bool) -> GameRow:
    row = game_store().find(link_kind, key)
    if row is None or (link_kind == "game" and row.scorebook != visitor.scorebook()):
        raise NotFound(str(_NOT_YOURS if link_kind == "game" else _NO_LINK))
    if row.deleted and not deleted:
        raise NotFound(
            tr("This game was deleted. Your scorebook can bring it back.") if link_kind == "game" else str(_NO_LINK)
        )
    return row


def game_route(
    blueprint: Blueprint, rule: str, allowed: tuple[LinkKind, ...], methods: str = "GET", *, deleted: bool = False
) -> Callable[[View], View]:
    """Register a view of one game. It is called with a `Visit`, and only for those whose way in is `allowed`."""

    def register(view: View) -> View:
        @blueprint.route(f"/<any(game, score, watch):link_kind>/<key>{rule}", methods=methods.split())
        @wraps(view)
        def guarded(link_kind: LinkKind, key: str, **values: Any) -> ResponseReturnValue:
            visit = Visit(link_kind, key, _admit(link_kind, key, deleted=deleted))
            if link_kind not in allowed:
                if "score" in allowed:
                    abort(403, tr("Only a phone that keeps score can do that."))
                abort(403, tr("Only the scorebook that started the game can do that."))
            return view(visit, **values)

        return view

    return register
