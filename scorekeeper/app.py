"""Put the app together."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, session
from flask_compress import Compress
from flask_wtf import CSRFProtect

from scorekeeper.coaching import views as coaching
from scorekeeper.db.database import Database
from scorekeeper.errors import Unavailable
from scorekeeper.games import scoring, share, watching
from scorekeeper.house_rules import views as house_rules
from scorekeeper.importing import views as importing
from scorekeeper.nights import paper_views, room_views
from scorekeeper.nights import views as nights
from scorekeeper.paths import TEMPLATES
from scorekeeper.pocket import api
from scorekeeper.pocket import views as pocket
from scorekeeper.pocket.shell import make_assets
from scorekeeper.printing import views as printing
from scorekeeper.scorebook import player_views
from scorekeeper.scorebook import views as scorebook
from scorekeeper.web import visitor
from scorekeeper.web.address import Address
from scorekeeper.web.assets import serve_assets
from scorekeeper.web.connections import MAX_REQUEST
from scorekeeper.web.error_pages import explain_errors
from scorekeeper.web.languages import speak_the_visitors_language
from scorekeeper.web.per_app import make_all
from scorekeeper.web.templating import prepare_templates

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_BLUEPRINTS = (
    api.blueprint,
    coaching.blueprint,
    house_rules.blueprint,
    importing.blueprint,
    nights.blueprint,
    paper_views.blueprint,
    player_views.blueprint,
    pocket.blueprint,
    printing.blueprint,
    room_views.blueprint,
    scorebook.blueprint,
    scoring.blueprint,
    share.blueprint,
    watching.blueprint,
)


def create_app(database: Database, address: Address) -> Flask:
    app = Flask(__name__, template_folder=TEMPLATES, static_folder=None)
    app.config.update(
        DATABASE=database,
        ADDRESS=address,
        SECRET_KEY=database.setting("secret"),
        WTF_CSRF_TIME_LIMIT=None,  # The default would expire in the middle of a game.
        SESSION_COOKIE_NAME="scorekeeper",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=address.public_url.startswith("https:"),
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=visitor.LIFETIME,
        MAX_CONTENT_LENGTH=MAX_REQUEST,
        MAX_FORM_MEMORY_SIZE=MAX_REQUEST,
        COMPRESS_ALGORITHM="gzip",
        COMPRESS_MIN_SIZE=500,
    )
    make_all(app)
    Compress(app)
    CSRFProtect(app)
    prepare_templates(app)
    speak_the_visitors_language(app)
    explain_errors(app)
    app.before_request(visitor.replace_a_revoked_key)
    app.after_request(visitor.renew_cookie)
    app.after_request(_protect)
    for blueprint in _BLUEPRINTS:
        app.register_blueprint(blueprint)
    app.add_url_rule("/healthz", "healthz", lambda: _health(database))
    serve_assets(app, make_assets())
    if address.public_url:
        app.wsgi_app = _at_public_url(app.wsgi_app, address.public_url)  # type: ignore[method-assign, assignment]
    return app


def _health(database: Database) -> Response:
    try:
        database.check_health()
    except Unavailable as error:
        return Response(f"{error}\n", 503, mimetype="text/plain")
    return Response("ok\n", mimetype="text/plain")


def _protect(response: Response) -> Response:
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers.setdefault("Cache-Control", "no-store")
    if response.mimetype == "text/html":
        response.headers["Content-Security-Policy"] = _POLICY
        # This keeps links out of referrers. With no referrer at all, Flask-WTF would refuse every write over https.
        response.headers["Referrer-Policy"] = "strict-origin"
        # So much as a look at the session would make a page that is kept for good vary with the cookie.
        if not response.cache_control.immutable and session.modified:
            session.permanent = True
    return response


def _at_public_url(app: WSGIApplication, url: str) -> WSGIApplication:
    """Take every request to have come to `url`, whichever headers the proxy passes on."""
    scheme, host = url.split("://")

    def wrapped(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        return app({**environ, "wsgi.url_scheme": scheme, "HTTP_HOST": host}, start_response)

    return wrapped
