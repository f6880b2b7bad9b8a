"""Links that are meant for another phone, and their QR codes."""

from typing import NamedTuple

import segno
from flask import request
from markupsafe import Markup

from scorekeeper.web.address import is_local
from scorekeeper.web.per_app import app_address
from scorekeeper.words.formats import tr

_MOST_IN_A_QR_CODE = 1000


class Link(NamedTuple):
    url: str

    @property
    def travels(self) -> bool:
        return not is_local(self.url)

    @property
    def qr_code(self) -> Markup:
        """Empty where a phone could not follow it, or could not read it."""
        if not self.travels or len(self.url) > _MOST_IN_A_QR_CODE:
            return Markup()
        code = segno.make_qr(self.url, mask=2)  # Trying all eight masks takes ten times as long.
        return Markup(code.svg_inline(omitsize=True, border=3, light="#fff", title=tr("QR code")))


def link_to(path: str) -> Link:
    """At the address that this visitor used, unless that only works on the computer itself."""
    address, origin = app_address(), request.host_url.rstrip("/")
    if address.public_url or (is_local(origin) and address.reachable):
        origin = address.origin
    return Link(origin + path)
