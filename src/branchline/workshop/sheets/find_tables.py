"""Finding the tables in sheets: one to a sheet, one under another, or side by side."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count, pairwise
from typing import NamedTuple

from branchline.rules.errors import shorten
from branchline.workshop.draft import LISTS, Kind
from branchline.workshop.faults import fault
from branchline.workshop.sheets import cells
from branchline.workshop.sheets.headings import (
    AMONG_CITIES,
    BOARD_NAME,
    FIELDS,
    NEEDED,
    kind_named,
    kind_of,
    meaning_of,
)
from branchline.workshop.spelling import folded
from branchline.workshop.verdict import BoardFault, Cell, Sheet

MOST_TABLES = 100

Line = Mapping[int, Cell]
"""The cells of a row that hold something, by column."""


class Place(NamedTuple):
    sheet: str
    row: int

    def mark(self, found: BoardFault) -> BoardFault:
        if self.sheet:
            found["sheet"] = self.sheet
        found["row"] = self.row
        return found


class Row(NamedTuple):
    place: Place
    cells: dict[str, Cell]
    """By meaning, for each column that the table has."""


class _Heading(NamedTuple):
    column: int
    text: str
    meaning: str | None


class _Table(NamedTuple):
    kind: Kind
    columns: dict[str, int]
    span: range
    complete: bool

    def cells_of(self, line: Line) -> dict[str, Cell]:
        found = {meaning: line.get(column) for meaning, column in self.columns.items()}
        if self.kind != "city" and self.columns["a"] == self.columns["b"]:
            found["a"], found["b"] = cells.two_cities(found["a"])
        return found


@dataclass
class Contents:
    name: str | None = None
    tables: int = 0
    rows: dict[Kind, list[Row]] = field(default_factory=dict)
    """It has a key for each kind of table that was found."""
    faults: list[BoardFault] = field(default_factory=list)


def read_tables(sheets: Sequence[Sheet]) -> Contents:
    contents = Contents()
    for sheet in sheets:
        _read_sheet(sheet, contents)
    return contents


def _read_sheet(sheet: Sheet, contents: Contents) -> None:
    filled = ({column: cell for column, cell in enumerate(row) if cell is not None} for row in sheet.rows)
    name, numbers = shorten(sheet.name), sheet.numbers or count(1)
    lines = [(Place(name, number), line) for number, line in zip(numbers, filled, strict=False) if line]
    tables: list[_Table] = []
    named, titled, last_row = kind_named(sheet.name), False, 0
    for index, (place, line) in enumerate(lines):
        after_gap, last_row = place.row > last_row + 1, place.row
        first, *rest = line.values()
        if len(rest) == 1 and folded(str(first)) == folded(BOARD_NAME):
            contents.name = cells.text(rest[0])
            continue
        # Under a header, a lone "Station" is a city.
        groups = _header(line, named) if rest or titled or not tables else []
        following = lines[index + 1][1] if index + 1 < len(lines) else {}
        if not groups and not rest and (after_gap or kind_named(first)) and _is_title(first, following):
            named, titled = kind_named(first), True
            continue
        titled = False
        contents.tables += len(groups)
        if contents.tables > MOST_TABLES:
            return
        for kind, group in groups:
            table = _open(kind, group, place, contents)
            tables = [*(other for other in tables if not set(other.span) & set(table.span)), table]
        line = {at: cell for at, cell in line.items() if not any(at in _span(group) for _, group in groups)}
        for table in tables:
            if table.complete and any(column in line for column in table.columns.values()):
                contents.rows[table.kind].append(Row(place, table.cells_of(line)))
                beyond = table.span.stop
                if cells.is_number(line.get(beyond)) and not any(beyond in other.span for other in tables):
                    contents.faults.append(place.mark(fault("stray_cells", value=shorten(str(line[beyond])))))


def _is_title(cell: Cell, following: Line) -> bool:
    """Whether a lone cell is a table's title.

    In a list of bare names, the last city also stands alone above a header.
    """
    groups = _header(following, None)
    return bool(groups) and (len(following) > 1 or kind_named(cell) == "city")


def _header(line: Line, named: Kind | None) -> list[tuple[Kind, list[_Heading]]]:
    """The headings of each table that starts on this line."""
    headings = [_Heading(column, str(cell), meaning_of(cell)) for column, cell in line.items()]
    if not any(heading.meaning for heading in headings):
        return []
    for number, (left, right) in enumerate(pairwise(headings)):
        if left.meaning == right.meaning == "name" and left.text == right.text:  # "City, City"
            headings[number : number + 2] = left._replace(meaning="a"), right._replace(meaning="b")
    # A number beside them shows that "A, B" or "Start, End" are cities.
    runs = list(_runs(headings))
    headings = [each for run in runs if not any(cells.is_number(line[h.column]) for h in run) for each in run]
    if len(headings) < len(line) and sum(bool(heading.meaning) for heading in headings) < 3:
        return []
    groups = []
    while kind_of([heading.meaning for heading in headings], named):
        cut = next((cut for cut in range(1, len(headings)) if _parts(headings, cut)), len(headings))
        group, headings = headings[:cut], headings[cut:]
        if kind := kind_of([heading.meaning for heading in group], named):
            groups.append((kind, group))
    return groups


def _runs(headings: list[_Heading]) -> Iterator[list[_Heading]]:
    start = 0
    for end in range(1, len(headings) + 1):
        if end == len(headings) or headings[end].column > headings[end - 1].column + 1:
            yield headings[start:end]
            start = end


def _parts(headings: list[_Heading], cut: int) -> bool:
    """Whether one table ends here and another begins."""
    left, right = ([heading.meaning for heading in side] for side in (headings[:cut], headings[cut:]))
    kind = kind_of(left, None)
    if not kind or not kind_of(right, None) or right == ["name"] or left == ["name"] == right[:1]:
        return False
    if headings[cut].column > headings[cut - 1].column + 1:
        return True
    # With no gap between them, a lone "Name" is a column of the routes.
    if left == ["name"] or right[0] not in ("a", "name"):
        return False
    return kind == "city" or right[0] in left or bool({"lat", "x"} & set(right))


def _span(group: list[_Heading]) -> range:
    return range(group[0].column, group[-1].column + 1)


def _open(kind: Kind, group: list[_Heading], place: Place, contents: Contents) -> _Table:
    taken: dict[str, _Heading] = {}
    faults = []
    placed = kind == "city" and any(heading.meaning == "lat" for heading in group)
    for heading in group:
        meaning = AMONG_CITIES.get(heading.meaning, heading.meaning) if placed else heading.meaning
        if meaning is None:
            faults.append(fault("unknown_column", field=shorten(heading.text)))
        elif meaning in taken:
            first, second = shorten(taken[meaning].text), shorten(heading.text)
            faults.append(fault("repeated_column", first=first, second=second))
        elif meaning in FIELDS[kind]:
            taken[meaning] = heading
    pair = next((heading for heading in group if heading.meaning == "pair"), None)
    if pair and kind != "city" and not taken.keys() & {"a", "b"}:
        taken |= {"a": pair, "b": pair}
    missing = [title for meaning, title in NEEDED[kind].items() if meaning not in taken]
    faults += [fault("missing_column", what=LISTS[kind], field=title) for title in missing]
    contents.faults += map(place.mark, faults)
    contents.rows.setdefault(kind, [])
    return _Table(kind, {meaning: each.column for meaning, each in taken.items()}, _span(group), not missing)
