"""A board from the sheets that a map maker keeps."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from branchline.rules.errors import shorten
from branchline.rules.ticket_to_ride.board.file_format import VERSION
from branchline.rules.ticket_to_ride.board.limits import MAX_CITIES, MAX_PARALLEL_TRACKS
from branchline.workshop import checks, shape
from branchline.workshop.draft import LISTS, Kind, whole
from branchline.workshop.faults import Subject, fault
from branchline.workshop.sheets import cells
from branchline.workshop.sheets.city_names import CityIndex, usual_spellings, with_code
from branchline.workshop.sheets.find_tables import MOST_TABLES, Contents, Place, Row, read_tables
from branchline.workshop.sheets.headings import NEEDED
from branchline.workshop.spelling import caseless, folded, nearest
from branchline.workshop.verdict import BoardFault, Cell, Sheet, Verdict

_BETWEEN_WORDS = re.compile(r" ?[/+&,;|] ?| and ")
_ORDINARY = ("normal", "regular", "standard", "plain", "short", "land", "rail", "single")
_TYPES: dict[Kind, tuple[str, ...]] = {"route": ("tunnel", "ferry", "bridge", "double"), "ticket": ("long",)}
_COLUMNS = {"a": "From", "b": "To", "color": "Colour", "lat": "Latitude", "lon": "Longitude"}
_LIKELY_MISSPELT = 0.8


def check_sheets(sheets: Sequence[Sheet], players: int | None = None) -> Verdict:
    contents = read_tables(sheets)
    if contents.tables > MOST_TABLES:
        return Verdict.unreadable(fault("too_many_tables", most=MOST_TABLES))
    kinds: tuple[Kind, ...] = ("route", "ticket")
    for kind in kinds:
        if kind not in contents.rows:
            contents.faults.append(
                fault("no_table", what=LISTS[kind], columns=", ".join(NEEDED[kind].values()))
            )
    if "route" not in contents.rows or any(each["code"] == "missing_column" for each in contents.faults):
        return Verdict.unreadable(*contents.faults)  # Any other fault would only follow from these.
    if floods := list(_floods(contents)):
        return Verdict.unreadable(*floods)
    reading = _Reading(contents, cells.decimal_marks(sheets))
    verdict = checks.check(reading.document(), players, by_name=True)
    faults = [*contents.faults, *filter(reading.is_news, map(reading.placed, verdict.faults))]
    unsure = any(each["severity"] == "error" for each in contents.faults)
    # The tracks of a double share a row, and so their faults.
    faults = list({(each["detail"], each.get("sheet"), each.get("row")): each for each in faults}.values())
    faults.sort(key=lambda each: (each["severity"], each.get("sheet", ""), each.get("row", 0)))
    return Verdict(None if unsure else verdict.board, faults, verdict.suggested)


def _floods(contents: Contents) -> Iterator[BoardFault]:
    """Faults for tables with too many rows.

    Told before any name is matched. A row with both its cities is at least one route or ticket.
    """
    for kind in _TYPES:
        count, most = sum(all(_ends(row)) for row in contents.rows.get(kind, [])), shape.MOST[LISTS[kind]]
        if count > most:
            yield fault("too_many", what=LISTS[kind], count=count, most=most)


class _Reading:
    def __init__(self, contents: Contents, decimal_marks: set[str]) -> None:
        self._contents, self._marks = contents, decimal_marks
        self._places: dict[Kind, list[Place]] = {kind: [] for kind in LISTS}
        self._ring: list[tuple[float, str]] = []
        mentions = [name for row in contents.rows["route"] if all(_ends(row)) for name in _ends(row)]
        self._city_rows = self._listed(mentions) if contents.rows.get("city") else self._implied(mentions)
        self._city_index = CityIndex(
            [(cells.text(row.cells["name"]), cells.text(row.cells.get("id"))) for row in self._city_rows]
        )

    def document(self) -> dict[str, Any]:
        document: dict[str, Any] = {"version": VERSION, "name": self._contents.name}
        document["cities"] = list(map(self._city, self._city_rows, self._city_index.ids))
        document["routes"] = [track for row in self._entries("route") for track in self._tracks(row)]
        document["tickets"] = [self._ticket(row) for row in self._entries("ticket")]
        document["london"] = [city for _, city in sorted(self._ring, key=lambda stop: stop[0])] or None
        return document

    def placed(self, found: BoardFault) -> BoardFault:
        if found["code"] in ("missing_field", "bad_value"):
            found = _with_column(found)
        for kind, places in self._places.items():
            if kind in found:
                places[found[kind]].mark(found)
        return found

    def is_news(self, found: BoardFault) -> bool:
        return found["code"] != "too_few_tickets" or "ticket" in self._contents.rows

    def _tell(self, row: Row, code: str, kind: Kind | None = None, **params: Any) -> None:
        name = cells.text(row.cells["name"]) if "name" in row.cells else "–".join(_ends(row))
        about = Subject(kind or "board", shorten(name, 81) if kind else "")
        self._contents.faults.append(row.place.mark(fault(code, about, **params)))

    def _skip(self, row: Row) -> None:
        filled = (str(cell) for cell in row.cells.values() if cell is not None)
        self._tell(row, "skipped_row", value=shorten(", ".join(filled)))

    def _listed(self, mentions: list[str]) -> list[Row]:
        """The rows of the list of cities that are cities.

        Among cities that have positions, a bare name that no route uses is a heading or a footnote.
        """
        rows, used, kept = self._contents.rows["city"], set(map(folded, mentions)), []
        bare = [all(cell is None for key, cell in row.cells.items() if key != "name") for row in rows]
        for row, is_bare in zip(rows, bare, strict=True):
            name = cells.text(row.cells["name"])
            heading = is_bare and sum(bare) * 2 < len(rows)
            units = not name and not any(map(cells.is_number, row.cells.values()))
            spellings = (name, with_code(name, cells.text(row.cells.get("id"))))
            if used.isdisjoint(map(folded, spellings)) and (heading or units or _is_total(name)):
                self._skip(row)
            else:
                kept.append(row)
        return kept

    def _implied(self, mentions: list[str]) -> list[Row]:
        """The cities that routes mention, where no list is given.

        With no list to hold it to, a misspelt city is just a city that is mentioned once.
        """
        first = {folded(name): row for row in reversed(self._contents.rows["route"]) for name in _ends(row)}
        counts, rows = usual_spellings(mentions), []
        usual = [name for name, count in counts.items() if count > 1] if len(counts) <= MAX_CITIES else []
        for name, count in counts.items():
            rows.append(Row(first[folded(name)].place, {"name": name}))
            if count == 1 and (other := nearest(name, usual, _LIKELY_MISSPELT)):
                self._tell(rows[-1], "similar_cities", "city", other=shorten(other))
        return rows

    def _entries(self, kind: Kind) -> list[Row]:
        kept = []
        for row in self._contents.rows.get(kind, []):
            names = [name for name in _ends(row) if name]
            alone = sum(cell is not None for cell in row.cells.values()) == 1
            if len(names) == 2 or (
                names and (self._city_index.find(names[0]) or not (alone or _is_total(names[0])))
            ):
                kept.append(row)
            elif any(
                cells.flag(cell) is not False for cell in row.cells.values()
            ):  # Not just unticked boxes.
                self._skip(row)
        return kept

    def _city(self, row: Row, city_id: str) -> dict[str, Any]:
        self._places["city"].append(row.place)
        given = _given(row)
        city: dict[str, Any] = {"id": city_id, "name": cells.text(row.cells["name"]) or None}
        city |= {axis: cells.degrees(given.get(axis)) for axis in ("lat", "lon")}
        city |= {axis: self._coordinate(row, "city", axis) for axis in ("x", "y")}
        if any(part in given for part in ("dx", "dy", "anchor")):
            shift = {part: cells.number(given.get(part, 0)) for part in ("dx", "dy")}
            city["label"] = {**shift, "anchor": caseless(str(given.get("anchor", "middle")))}
        if cells.flag(given.get("ring")) is not False:
            stop = cells.number(given["ring"])
            self._ring.append((stop if isinstance(stop, int | float) else 0, city_id))
        return city

    def _tracks(self, row: Row) -> list[dict[str, Any]]:
        given, types = _given(row), self._types(row, "route")
        route = self._pair(row, "route") | {
            "length": cells.number(given.get("length")),
            "tunnel": "tunnel" in types or cells.flag(given.get("tunnel"), "tunnel"),
            "ferry": _count(given.get("locomotives"), 1)
            or _count(given.get("ferry"), 1, "ferry")
            or int("ferry" in types),
            "bend": self._coordinate(row, "route", "bend"),
            "via": cells.points(given["via"]) if "via" in given else None,
        }
        if "bridge" in row.cells or "bridge" in types:
            route["bridge"] = "bridge" in types or cells.flag(given.get("bridge"), "bridge")
        colors = _words(given.get("color")) or ["grey"]
        colors += _words(given.get("color2"))
        tracks = 2 if "double" in types else _count(given.get("tracks"), 2, "double")
        if whole(tracks) is None:
            self._tell(
                row,
                "bad_value",
                "route",
                field="Tracks",
                value=shape.shown(tracks),
                wanted="yes_or_no",
                limit="",
            )
        elif isinstance(tracks, int) and tracks > 1 and tracks != len(colors):
            if colors == [colors[0]] and caseless(colors[0]) in ("grey", "gray", "any"):
                colors *= min(tracks, MAX_PARALLEL_TRACKS + 1)
            else:
                self._tell(row, "ambiguous_tracks", "route", count=tracks)
        colors = colors[: MAX_PARALLEL_TRACKS + 1]
        self._places["route"] += [row.place] * len(colors)
        return [{**route, "color": color} for color in colors]

    def _ticket(self, row: Row) -> dict[str, Any]:
        self._places["ticket"].append(row.place)
        given = _given(row)
        long = None if caseless(cells.text(given.get("long"))) in _ORDINARY else given.get("long")
        return self._pair(row, "ticket") | {
            "points": cells.number(given.get("points")),
            "long": "long" in self._types(row, "ticket") or cells.flag(long, "long"),
        }

    def _pair(self, row: Row, kind: Kind) -> dict[str, Any]:
        pair: dict[str, Any] = {}
        for end, name in zip("ab", _ends(row), strict=True):
            found = self._city_index.find(name) if name else {}
            if len(found) > 1:
                first, second, *_ = map(shorten, found.values())
                self._tell(row, "ambiguous_city", kind, city=shorten(name), first=first, second=second)
            pair[end] = next(iter(found), name or None)
        return pair

    def _types(self, row: Row, kind: Kind) -> list[str]:
        words = _words(_given(row).get("type"))
        if any(word not in (*_TYPES[kind], *_ORDINARY) for word in words):
            value, choices = shape.shown(row.cells["type"]), ", ".join(("regular", *_TYPES[kind]))
            self._tell(row, "bad_value", kind, field="Type", value=value, wanted="choice", limit=choices)
        return words

    def _coordinate(self, row: Row, kind: Kind, field: str) -> Cell:
        cell = cells.given(row.cells.get(field))
        try:
            return cells.coordinate(cell, self._marks)
        except cells.Ambiguous as readings:
            first, second = map(str, readings.args)
            self._tell(
                row,
                "ambiguous_number",
                kind,
                field=field.capitalize(),
                value=cell,
                first=first,
                second=second,
            )
            return cells.number(cell)


def _with_column(found: BoardFault) -> BoardFault:
    """Calls a field as the template's columns do."""
    field = found["params"]["field"]
    column = _COLUMNS.get(field, field.capitalize())
    before, _, after = found["detail"].rpartition(f'"{field}"')
    return {**found, "detail": f'{before}"{column}"{after}', "params": {**found["params"], "field": column}}


def _ends(row: Row) -> tuple[str, str]:
    return cells.text(row.cells["a"]), cells.text(row.cells["b"])


def _given(row: Row) -> dict[str, Cell]:
    return {meaning: cell for meaning, cell in row.cells.items() if cells.given(cell) is not None}


def _words(cell: Cell) -> list[str]:
    return [word for word in _BETWEEN_WORDS.split(caseless(cells.text(cell))) if word]


def _count(cell: Cell, if_yes: int, *also_yes: str) -> Cell:
    if cells.is_number(cell):
        return cells.number(cell)
    ticked = cells.flag(cell, *also_yes)
    return if_yes if ticked is True else 0 if ticked is False else cell


def _is_total(name: str) -> bool:
    return bool(re.match(r"(grand )?(totals?|sum|count)\b", caseless(name)))
