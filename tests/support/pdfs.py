from io import BytesIO

from pypdf import PdfReader


def pages_of(data):
    """The text of each page, with its spacing evened out."""
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(data)).pages]
