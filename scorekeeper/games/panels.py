"""Addresses that open a game with one of its panels showing, for the computer's pages to link to."""

from urllib.parse import urlencode

from flask import Blueprint, redirect
from flask.typing import ResponseReturnValue

from scorekeeper.games.access import WATCHERS, Visit, game_route

blueprint = Blueprint("panels", __name__)


@game_route(blueprint, "/sheet", WATCHERS)
def sheet(visit: Visit) -> ResponseReturnValue:
    return _open(visit, panel="sheet")


@game_route(blueprint, "/turn/<int:number>", WATCHERS)
def turn(visit: Visit, number: int) -> ResponseReturnValue:
    return _open(visit, panel="working", value=number)


def _open(visit: Visit, **query: object) -> ResponseReturnValue:
    screen = f"/#{visit.link_kind}/{visit.key}" if visit.can_score else f"{visit.url()}#"
    return redirect(f"{screen}?{urlencode(query)}")
