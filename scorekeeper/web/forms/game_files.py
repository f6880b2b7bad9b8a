"""A game file, pasted or uploaded."""

from flask_wtf.file import FileField
from wtforms import Field
from wtforms.validators import StopValidation
from wtforms.widgets import TextArea

from scorekeeper.notation.game_file import decode, read_file
from scorekeeper.web.forms import PageForm
from scorekeeper.web.forms.fields import ReadField, TextField


def _plain_line_ends(text: str) -> str:
    """A browser sends each line end as two bytes, which must not push a file over the limit."""
    return text.replace("\r\n", "\n")


class ImportForm(PageForm):
    do = TextField()
    # Fields are validated in this order, and the file replaces the text.
    file = FileField("Or choose a file", description="Plain UTF-8 text, up to 1 MB. It replaces the text above.")
    text = ReadField(
        "Paste or type the game",
        read_file,
        filters=[_plain_line_ends],
        widget=TextArea(),
        render_kw={"rows": 10, "spellcheck": "false", "autocapitalize": "off"},
    )

    def validate_file(self, file: Field) -> None:
        if file.data:
            with self.checking(file):
                self.text.data = decode(file.data.read())

    def validate_text(self, text: TextField) -> None:
        if self.file.errors:
            raise StopValidation
        if not text.data.strip():
            raise StopValidation("Paste a game here, or choose a file.")
