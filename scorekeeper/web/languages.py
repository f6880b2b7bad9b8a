"""Each request is answered in the language of the switch, or else in the browser's."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Request
from flask_babel import Babel

from scorekeeper.language import ENGLISH, LANGUAGES, locale_of, speaking, spoken

COOKIE = "language"


def asked_for(request: Request) -> str:
    """static/js/language.js chooses in the same way."""
    wanted = [request.cookies.get(COOKIE, ""), *request.accept_languages.values()]
    codes = (tag.replace("_", "-").partition("-")[0].lower() for tag in wanted)
    return next((code for code in codes if code in LANGUAGES), ENGLISH)


def language_names() -> dict[str, str]:
    """Each in its own words."""
    return {code: (locale_of(code).get_language_name() or code).capitalize() for code in LANGUAGES}


def speak_the_visitors_language(app: Flask) -> None:
    Babel(app, locale_selector=spoken, configure_jinja=False)  # Flask-WTF translates WTForms' own messages by it.
    answer = app.wsgi_app

    def translated(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        with speaking(asked_for(Request(environ, populate_request=False))):
            return answer(environ, start_response)

    app.wsgi_app = translated  # type: ignore[method-assign]
