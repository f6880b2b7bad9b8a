"""Text that a browser saves as a file."""

from flask import Response


def download(text: str, mimetype: str, name: str) -> Response:
    """`name` goes into a header as it is, so it must hold nothing that a visitor typed."""
    return Response(text, mimetype=mimetype, headers={"Content-Disposition": f'attachment; filename="{name}"'})
