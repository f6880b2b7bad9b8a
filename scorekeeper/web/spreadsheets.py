"""A table of results, as a file that a spreadsheet opens."""

from io import BytesIO

from flask import Response, send_file


def send_csv(text: str, name: str) -> Response:
    response = send_file(BytesIO(text.encode()), "text/csv", True, name)
    response.headers["Cache-Control"] = "no-store"
    return response
