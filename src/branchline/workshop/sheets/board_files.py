"""A board in and out of a file, in any format."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from branchline.rules.core.protocol import Json
from branchline.rules.errors import Malformed, shorten
from branchline.workshop import checks
from branchline.workshop.sheets import from_sheets, to_sheets
from branchline.workshop.sheets.csv_text import read_csv, write_csv
from branchline.workshop.sheets.encodings import SPREADSHEETS, decode
from branchline.workshop.sheets.grid import MAX_COLUMNS
from branchline.workshop.sheets.json_text import parse_json, write_json
from branchline.workshop.verdict import MOST_FAULTS, BoardFault, Severity, Sheet, Verdict

MAX_FILE_BYTES = 2 * 1024 * 1024

Format = Literal["json", "csv", "xlsx"]
MEDIA_TYPES: dict[Format, str] = {
    "json": "application/json",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# A CSV file may begin with a title such as "[Cities]".
_JSON = re.compile(r'\s*(```\w*\s*|(//[^\n]*\n|/\*.{0,999}?\*/)\s*)?(\{|\[\s*[\]\[{"\d]|\[\s*$)', re.DOTALL)


class File(NamedTuple):
    data: bytes
    name: str = ""
    """For faults, where several files make one board."""


def read_board(files: Sequence[File], players: int | None = None) -> Verdict:
    """Tells the format from the contents. A file that cannot be read is a fault like any other."""
    sheets: list[Sheet] = []
    warnings: list[BoardFault] = []
    verdict = None
    for file in files:
        try:
            contents = _contents(file, warnings)
            if isinstance(contents, str):
                if len(files) > 1:
                    raise Malformed("json_among_others", "A JSON file is a whole board. Give it alone.")
                verdict = checks.check(parse_json(contents), players)
            else:
                sheets += contents
        except Malformed as refusal:
            return Verdict.unreadable(_fault(refusal, "error", file.name))
    warnings += (_too_wide(sheet) for sheet in sheets if sheet.columns_left_out)
    verdict = verdict or from_sheets.check_sheets(sheets, players)
    return verdict._replace(faults=[*verdict.faults, *warnings][:MOST_FAULTS])


def _contents(file: File, warnings: list[BoardFault]) -> str | list[Sheet]:
    """JSON as text, or else sheets."""
    if len(file.data) > MAX_FILE_BYTES:
        most = MAX_FILE_BYTES >> 20
        raise Malformed("file_too_large", f"A board file may hold {most} MB at most.", most=most)
    if file.data.startswith((_ZIP, _OLD_EXCEL)):
        # Imported here, as openpyxl takes longer to load than a board does to check.
        from branchline.workshop.sheets.workbook import other_format, read_workbook

        if file.data.startswith(_OLD_EXCEL):
            raise other_format()
        return read_workbook(file.data)
    text, guess = decode(file.data, SPREADSHEETS)
    if not text.strip():
        raise Malformed("empty_file", "The file is empty.")
    if guess:
        detail = f"The file was read as {guess}. If names look wrong, save it as UTF-8."
        warnings.append(_fault(Malformed("guessed_encoding", detail, encoding=guess), "warning", file.name))
    return text if _JSON.match(text) else [read_csv(text, file.name)]


def _too_wide(sheet: Sheet) -> BoardFault:
    detail = f"Only the first {MAX_COLUMNS} columns that hold anything are read. The rest are left out."
    return _fault(Malformed("too_many_columns", detail, most=MAX_COLUMNS), "warning", sheet.name)


def _fault(refusal: Malformed, severity: Severity, sheet: str) -> BoardFault:
    fault: BoardFault = {
        "code": refusal.code,
        "detail": refusal.detail,
        "params": refusal.params,
        "severity": severity,
        "cities": [],
    }
    if sheet:
        fault["sheet"] = shorten(sheet)
    return fault


def write_board(board: Json, format: Format) -> bytes:
    if format == "json":
        return write_json(board)
    if format == "csv":
        return write_csv(to_sheets.as_sheets(board))
    from branchline.workshop.sheets.workbook import write_workbook

    return write_workbook(to_sheets.as_sheets(board))
