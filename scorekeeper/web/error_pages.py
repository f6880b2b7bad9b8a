"""Every refusal that a view leaves to the edge becomes a page that says what to do, or JSON for a screen."""

from collections.abc import Callable
from typing import TypeVar

from flask import Flask, Response, current_app, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError, generate_csrf
from werkzeug.exceptions import HTTPException, InternalServerError

from scorekeeper.errors import ScorekeeperError, Unavailable
from scorekeeper.language import messages
from scorekeeper.web.address import is_host
from scorekeeper.web.forms import status_of
from scorekeeper.web.jobs import Busy
from scorekeeper.web.per_app import app_database
from scorekeeper.words.formats import tr
from scorekeeper.words.sentences import explain

View = TypeVar("View", bound=Callable[..., ResponseReturnValue])

_TITLES = messages(
    "error page",
    {
        403: "Not with this link",
        404: "Not found",
        413: "Too large",
        429: "Slow down a little",
        503: "Not just now",
    },
)
_MESSAGES = messages(
    "error page",
    {
        404: "There is nothing at this address. If you typed it, check the spelling.",
        405: "That address does not work that way. Go back and use the page’s own buttons.",
        413: "That is too much to send. A game file can be 1 MB at most.",
        500: "Scorekeeper hit a fault of its own. Go back and try again.",
    },
)


def for_a_screen(view: View) -> View:
    """Mark a view that scripts call, so that its refusals come as JSON too. One that is sent JSON needs no mark."""
    vars(view)["for_a_screen"] = True
    return view


def _from_a_screen() -> bool:
    return request.is_json or hasattr(current_app.view_functions.get(request.endpoint or ""), "for_a_screen")


def _answer(status: int, message: str, **more: object) -> ResponseReturnValue:
    if _from_a_screen():
        return {"message": message, **more}, status
    title = _TITLES.get(status) or tr("That did not work")
    return render_template("error.html", title=title, message=message, **more), status


def _refusal(error: ScorekeeperError) -> ResponseReturnValue:
    return _answer(status_of(error), explain(error), retry=isinstance(error, Busy))


def _http_error(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    # Werkzeug's own descriptions are in English, and not for players.
    ours = error.description if error.description != type(error).description and status != 413 else ""
    return _answer(status, ours or str(_MESSAGES.get(status, _MESSAGES[405])))


def _fault(error: InternalServerError) -> ResponseReturnValue:
    """Garbled data can trip any code that reads it, so look at the file before taking the blame."""
    try:
        app_database().verify()
    except Unavailable as trouble:
        return _refusal(trouble)
    return _http_error(error)


def _refuse_a_bad_host() -> Response | None:
    """In plain text, since a page's links are made from the host."""
    if is_host(request.host):
        return None
    return Response(tr("That is not a computer’s name. Check the address.") + "\n", 400, mimetype="text/plain")


def _expired(_: CSRFError) -> ResponseReturnValue:
    message = tr("This page had expired, so nothing was changed. Scorekeeper needs cookies to be allowed.")
    if _from_a_screen():
        return _answer(400, message, token=generate_csrf())
    # Offering to send again what another site had put in a form would undo the protection.
    ours = request.origin == request.host_url.rstrip("/")
    fields = [(name, value) for name, value in request.form.items(multi=True) if name != "csrf_token"]
    return _answer(400, message, resend=fields if ours else None)


def explain_errors(app: Flask) -> None:
    app.before_request_funcs.setdefault(None, []).insert(0, _refuse_a_bad_host)  # Ahead of any other refusal.
    app.register_error_handler(InternalServerError, _fault)
    app.register_error_handler(ScorekeeperError, _refusal)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(CSRFError, _expired)
