"""A program that turns the workbook on its standard input into CSV.

It has a process to itself, since a file of 5 KB can make calamine ask for gigabytes, and abort when they are refused.
"""

import csv
import io
import sys
from zipfile import ZipFile, is_zipfile

MAX_UNPACKED = 20 * 2**20
MAX_CELLS = 500_000
_MAX_MEMORY = 256 * 2**20


def _as_csv(file: io.BytesIO) -> str:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    if is_zipfile(file) and sum(part.file_size for part in ZipFile(file).infolist()) > MAX_UNPACKED:
        sys.exit(1)
    file.seek(0)
    book = CalamineWorkbook.from_filelike(file)
    shown = (each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible)
    sheet = book.get_sheet_by_name(next(shown), load_merged_cells=False)
    if sheet.end and (sheet.end[0] + 1) * (sheet.end[1] + 1) > MAX_CELLS:
        sys.exit(1)
    text = io.StringIO()
    # With its empty rows, and no line break in a cell, so that a line's number is the row's.
    rows = sheet.to_python(skip_empty_area=False)
    csv.writer(text, lineterminator="\n").writerows(map(_written, row) for row in rows)
    return text.getvalue()


def _written(cell: object) -> str:
    return f"{cell:.12g}" if isinstance(cell, float) else " ".join(str(cell).split())


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY, _MAX_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    sys.stdout.buffer.write(_as_csv(io.BytesIO(sys.stdin.buffer.read())).encode())
