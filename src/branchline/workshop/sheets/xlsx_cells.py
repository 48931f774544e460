"""The cells of an xlsx file, in time that grows only with the size of its XML.

openpyxl makes every empty row and column on the way to a far cell, and an object for every style and rule,
so it takes minutes over a few kilobytes. It still turns cells' addresses and dates into values here.
"""

import posixpath
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat
from zipfile import ZipFile

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

from branchline.rules.errors import Malformed
from branchline.workshop.sheets.grid import MAX_CELL, Placed

MAX_UNZIPPED_MEGABYTES = 8
MOST_ELEMENTS = 1_000_000
"""More than a spreadsheet program writes in so many megabytes."""
LONGEST_FORMAT = 255
"""Of a number format, as in Excel."""


class Xlsx:
    """A reader of an xlsx file. A damaged file raises nearly any exception."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._bytes = self._elements = self._characters = 0
        # zipfile gives no more of a member than its stated size.
        _check_size(sum(member.file_size for member in archive.infolist()))
        overrides = self._xml("[Content_Types].xml").findall("Override")
        self._parts = {each.attrib["ContentType"]: each.attrib["PartName"][1:] for each in overrides}
        self._path = self._part(".main+xml") or "xl/workbook.xml"
        self._book = self._xml(self._path)
        settings = self._book.find("workbookPr")
        from_1904 = settings is not None and settings.get("date1904") in ("1", "true")
        self._epoch = MAC_EPOCH if from_1904 else WINDOWS_EPOCH

    def worksheets(self) -> Iterator[tuple[str, str, bool]]:
        """Each worksheet's name, its path in the archive, and whether it is visible."""
        folder, file = posixpath.split(self._path)
        links = {link.get("Id"): link for link in self._xml(posixpath.join(folder, "_rels", f"{file}.rels"))}
        members = set(self._archive.namelist())
        for sheet in self._book.iterfind("sheets/sheet"):
            link_id = next((value for key, value in sheet.items() if key.endswith(":id")), None)
            if link_id and "chartsheet" not in links[link_id].attrib["Type"]:
                path = posixpath.normpath(posixpath.join(folder, links[link_id].attrib["Target"])).lstrip("/")
                if path in members:
                    yield sheet.attrib["name"], path, sheet.get("state", "visible") == "visible"

    def cells(self, path: str) -> Iterator[Placed]:
        """The cells that have a value. A row or cell that does not give its place follows the one before."""
        number = 0
        for row in self._xml(path).iterfind("sheetData/row"):
            number, column = int(float(row.get("r", number + 1))), 0
            for cell in row:
                column = coordinate_to_tuple(place)[1] if (place := cell.get("r")) else column + 1
                if len(cell) and (value := self._value(cell)) is not None:
                    yield number, column, value

    def _value(self, cell: Element) -> object:
        kind = cell.get("t", "n")
        if kind == "inlineStr":
            return None if (inline := cell.find("is")) is None else _text(inline)
        if not (saved := cell.findtext("v")):
            return None
        if kind == "s":
            text = self._strings[int(saved)]
            self._characters += len(text)  # One shared string can fill every cell.
            _check_size(self._characters)
            return text
        if kind == "b":
            return bool(int(saved))
        if kind != "n":
            return saved
        number = float(saved) if "." in saved or "e" in saved.lower() else int(saved)
        if int(cell.get("s") or 0) not in self._date_styles:
            return number
        with suppress(OverflowError, ValueError):
            return from_excel(number, self._epoch)
        return "#VALUE!"

    @cached_property
    def _strings(self) -> list[str]:
        table = self._xml(self._part(".sharedStrings+xml") or "xl/sharedStrings.xml")
        return [_text(item).replace("x005F_", "")[:MAX_CELL] for item in table.findall("si")]

    @cached_property
    def _date_styles(self) -> set[int]:
        """The styles that show dates.

        A spreadsheet turns "3.4" into a date, which must not be read as the number 45,385.
        """
        if "xl/styles.xml" not in self._archive.namelist():
            return set()
        styles = self._xml("xl/styles.xml")
        own = {
            int(each.attrib["numFmtId"]): each.attrib["formatCode"] for each in styles.iterfind("numFmts/*")
        }
        dates = {
            key for key, code in (BUILTIN_FORMATS | own).items() if is_date_format(code[:LONGEST_FORMAT])
        }
        formats = (int(style.get("numFmtId", 0)) for style in styles.iterfind("cellXfs/xf"))
        return {number for number, key in enumerate(formats) if key in dates}

    def _part(self, content_type: str) -> str | None:
        return next((path for kind, path in self._parts.items() if kind.endswith(content_type)), None)

    def _xml(self, path: str) -> Element:
        """Parses one part of the archive.

        Its tags have no namespace. A part is counted each time, since many sheets can name one.
        """
        data = self._archive.read(path)
        self._bytes += len(data)
        self._elements += data.count(b"<") - data.count(b"</")
        _check_size(self._bytes)
        if self._elements > MOST_ELEMENTS:
            raise ValueError("Too many elements")
        builder, parser = TreeBuilder(), expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _refuse_doctype
        parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
        parser.CharacterDataHandler = builder.data
        parser.Parse(data, True)
        root = builder.close()
        for element in root.iter():
            element.tag = element.tag.rpartition(":")[2]
        return root


def _refuse_doctype(*_: object) -> NoReturn:
    raise ValueError("A document type can declare entities, which expand without limit")


def _check_size(size: int) -> None:
    if size > MAX_UNZIPPED_MEGABYTES << 20:
        detail = f"A workbook may hold {MAX_UNZIPPED_MEGABYTES} MB at most once it is unzipped."
        raise Malformed("workbook_too_large", detail, most=MAX_UNZIPPED_MEGABYTES)


def _text(item: Element) -> str:
    """A cell's text, plain or in formatted runs. A phonetic guide is no part of it."""
    return "".join(part.findtext("t", "") for part in (item, *item.findall("r")))
