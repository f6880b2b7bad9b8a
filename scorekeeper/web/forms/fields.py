"""Fields and validators that several forms use."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar, cast

from wtforms import Field, SelectChoice, SelectField, StringField
from wtforms.validators import StopValidation

from scorekeeper.language import Message
from scorekeeper.web.forms import PageForm

T = TypeVar("T")
F = TypeVar("F", bound=type[PageForm])

NUMERIC = {"inputmode": "numeric"}


class TextField(StringField):
    """Text as it was typed, which is empty if it was not sent."""

    data: str

    def process_data(self, value: str | None) -> None:
        self.data = value or ""


class ReadField(TextField, Generic[T]):
    """Text that is read through a function, such as `read_points`, unless a validator stops first.

    `data` stays as it was typed, to be shown again. `value` is what it reads as, or None if it was not read.
    """

    value: T | None = None

    def __init__(self, label: Message | str, read: Callable[[str], T], **more: Any) -> None:
        super().__init__(label, **more)
        self.read = read

    def post_validate(self, form: Any, validation_stopped: bool) -> None:
        if not validation_stopped:
            with form.checking(self):
                self.value = self.read(self.data)


class ChoiceField(SelectField):
    """A list to choose from. Its form judges the choice, since a link may spell one in more ways than are listed."""

    data: str

    def pre_validate(self, form: Any) -> None:
        pass


def listing(labels: Mapping[str, Message | str]) -> list[SelectChoice]:
    """A message stays one until it is drawn, since a form is declared once for every language."""
    return [SelectChoice(value, cast(str, label)) for value, label in labels.items()]


def only_when(button: str, value: str) -> Callable[[Any, Field], None]:
    """Pass a field over unless the form was sent with this button."""

    def validator(form: PageForm, _: Field) -> None:
        if form[button].data != value:
            raise StopValidation

    return validator


def with_fields(fields: Mapping[str, Field]) -> Callable[[F], F]:
    """Declare fields whose names are worked out."""

    def declare(form: F) -> F:
        for name, field in fields.items():
            setattr(form, name, field)
        return form

    return declare
