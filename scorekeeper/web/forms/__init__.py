"""The base of every form. Each feature declares its own, for its view and its template to share."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import request
from flask_wtf import FlaskForm
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import TooManyRequests
from wtforms import Field, FileField

from scorekeeper.errors import Erased, ScorekeeperError, Stale, Unavailable
from scorekeeper.notation.rulesets import Unplayable
from scorekeeper.words.formats import tr
from scorekeeper.words.sentences import explain


def status_of(error: ScorekeeperError) -> int:
    statuses = {Stale: 409, Erased: 410, Unavailable: 503}
    return next((status for kind, status in statuses.items() if isinstance(error, kind)), 400)


class PageForm(FlaskForm):  # type: ignore[misc]  # Flask-WTF has no types.
    """Filled from the body of a POST, or else from the link. Keyword arguments fill the fields that were not sent."""

    class Meta:
        csrf = False  # CSRFProtect has checked every write before its view runs.

        def wrap_formdata(self, form: "PageForm", _: object) -> object:
            if not form.is_submitted():
                return request.args
            # A file sent under the name of a text field must not reach it.
            takes_files = {field.name for field in form if isinstance(field, FileField)}
            files = {name: file for name, file in request.files.items() if name in takes_files}
            return MultiDict({**request.form.to_dict(), **files})

    _refused_with = 400

    @property
    def status(self) -> int:
        return self._refused_with if self.errors else 200

    def refuse(self, message: str, field: Field | None = None, status: int = 400) -> None:
        """Put a message beside `field`, or else above the whole form."""
        if field is None:
            self.form_errors.append(message)
        else:
            field.errors = [*field.errors, message]
        self._refused_with = status

    @contextmanager
    def checking(self, field: Field | None = None) -> Iterator[None]:
        """Put a refusal in this block beside the field that it names, or else `field`, and carry on after the block.

        One that is no fault of what was typed goes above the whole form.
        """
        try:
            yield
        except Stale as error:
            self.refuse(
                tr("{why} Nothing was changed. Check it, then send it again.", why=error), status=status_of(error)
            )
        except Unavailable as error:
            self.refuse(tr("{why} What you typed is still here, to send again.", why=error), status=status_of(error))
        except TooManyRequests as error:
            self.refuse(error.description or "", status=429)
        except Unplayable as error:
            self._refuse_rules(error, field)
        except ScorekeeperError as error:
            self.refuse(explain(error), self._fields.get(error.field, field))

    def _refuse_rules(self, error: Unplayable, field: Field | None) -> None:
        if field is not None:
            self.refuse(explain(error), field)
            return
        for option, problem in error.problems.items():
            self.refuse(problem, self._fields.get(option))
