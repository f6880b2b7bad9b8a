"""A table of results, as a file that a spreadsheet opens."""

from io import BytesIO

from flask import Response, send_file


def send_csv(text: str, name: str) -> Response:
    # Without the byte order mark, Excel misreads accents.
    response = send_file(BytesIO(text.encode("utf-8-sig")), "text/csv", True, name)
    response.headers["Cache-Control"] = "no-store"
    return response
