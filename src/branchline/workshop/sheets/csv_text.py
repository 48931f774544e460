"""CSV, with whatever separator the spreadsheet's language gave it."""

import csv
import io
import re
from collections.abc import Iterator, Sequence

from branchline.rules.errors import Malformed
from branchline.workshop.sheets.encodings import not_text
from branchline.workshop.sheets.grid import MAX_CELL, tidy_sheet
from branchline.workshop.verdict import Cell, Sheet

_SEPARATORS = ",;\t|"
_SAMPLE = 100_000
# A spreadsheet takes these for formulas, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*\s*[-=+@]")


def read_csv(text: str, name: str) -> Sheet:
    text = text.rstrip()
    if stated := re.match(r'"?sep=(.)"?[,;\t]*(?=[\r\n])', text):  # Excel's own hint.
        separator, text = stated[1], text[stated.end() :].removeprefix("\r").removeprefix("\n")
    else:
        separator = None
    if separator not in tuple(_SEPARATORS):
        sample = text.lstrip(f"{_SEPARATORS}\r\n")[:_SAMPLE]
        separator = max(_SEPARATORS, key=lambda each: _cells_found(sample, each))
    assert separator is not None
    cells = (
        (number, column, _unguarded(cell))
        for number, row in enumerate(_rows(text, separator), 1)
        if any(row)
        for column, cell in enumerate(row, 1)
        if cell
    )
    return tidy_sheet(name, cells)


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    number, lines = 1, 0
    try:
        for row in reader:
            # A quote that is never closed swallows the rows after it.
            if reader.line_num > lines + 1 and any(
                cell.count("\n") > 1 and cell.count(separator) > 3 * cell.count("\n") // 2 for cell in row
            ):
                detail = f"Row {number} has a quotation mark that is never closed."
                raise Malformed("open_quote", detail, row=number)
            yield row
            number, lines = number + 1, reader.line_num
    except csv.Error:  # A cell of over 128 KB.
        raise not_text() from None


def _cells_found(text: str, separator: str) -> int:
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    return sum(sum(map(bool, row)) for row in rows)


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell[:MAX_CELL]) else cell


def _guarded(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def write_csv(sheets: Sequence[Sheet]) -> bytes:
    """The sheets as one CSV file.

    Each sheet is a section under its name. Excel needs the byte order mark to read UTF-8.
    """
    text = io.StringIO()
    writer = csv.writer(text)
    for sheet in sheets:
        rows = [list(map(_guarded, row)) for row in sheet.rows]
        header = max((number for number, row in enumerate(rows) if not row), default=-1) + 1
        writer.writerows([*rows[:header], [sheet.name], *rows[header:], []])
    return text.getvalue().encode("utf-8-sig")
