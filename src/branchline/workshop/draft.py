"""A board as someone gave it, in which any field may be wrong."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from typing import Any, Literal, get_args

from branchline.rules.errors import shorten
from branchline.rules.ticket_to_ride.board.file_format import MAX_NAME, TEXT_PATTERN, RouteColor
from branchline.visible_text import is_blank, visible
from branchline.workshop.faults import Subject
from branchline.workshop.spelling import COLOR_NAMES, folded

Kind = Literal["city", "route", "ticket"]
Entry = Mapping[str, Any]

LISTS: Mapping[Kind, str] = {"city": "cities", "route": "routes", "ticket": "tickets"}
DEFAULTS: Mapping[Kind, Entry] = {
    "city": {},
    "route": {"tunnel": False, "ferry": 0},
    "ticket": {"long": False},
}
_COLORS = {**{color: color for color in get_args(RouteColor)}, **COLOR_NAMES}


class Draft:
    """A board file that is not checked yet."""

    def __init__(self, given: Entry) -> None:
        self.document = _without_nulls(given)
        if isinstance(name := given.get("name"), str):
            self.document["name"] = _without_controls(name[: 4 * MAX_NAME])
        self.entries: dict[Kind, list[dict[str, Any]]] = {}
        """Whatever is not an object is an empty one here, so that the rest keep their numbers."""
        for kind, key in LISTS.items():
            if isinstance(listed := given.get(key), list):
                listed = self.document[key] = [_completed(kind, entry) for entry in listed]
            else:
                listed = []
            self.entries[kind] = [entry if isinstance(entry, dict) else {} for entry in listed]
        self.names: dict[str, str] = {}
        """By id, and safe to quote."""
        for city in self.entries["city"]:
            if isinstance(city.get("id"), str):
                self.names.setdefault(city["id"], _quoted(city.get("name")) or _quoted(city["id"]))
        self._respell_references()

    def _respell_references(self) -> None:
        """A route or ticket may give a city's name for its id, in any spelling that leaves no doubt."""
        meant: defaultdict[str, set[str]] = defaultdict(set)
        for city, name in self.names.items():
            meant[folded(_quoted(city))].add(city)
            meant[folded(name)].add(city)
        for entry in (*self.entries["route"], *self.entries["ticket"]):
            for end in "ab":
                if _quoted(entry.get(end)) and not self.knows(entry[end]):
                    cities = meant.get(folded(_quoted(entry[end])), set())
                    if len(cities) == 1:
                        (entry[end],) = cities

    def knows(self, city: object) -> bool:
        return isinstance(city, str) and city in self.names

    def ends(self, entry: Entry) -> tuple[str, str] | None:
        """A route's or ticket's two cities in order, if they are known and differ."""
        a, b = entry.get("a"), entry.get("b")
        if self.knows(a) and self.knows(b) and a != b:
            return min(entry["a"], entry["b"]), max(entry["a"], entry["b"])
        return None

    def subject(self, kind: Kind, number: int) -> Subject:
        entry = self.entries[kind][number]
        ids = [entry.get(end) for end in (("id",) if kind == "city" else ("a", "b"))]
        names = [self.names[city] if self.knows(city) else _quoted(city) for city in ids]  # type: ignore[index]
        if kind == "city":
            names = [_quoted(entry.get("name")) or names[0]]
        name = "–".join(name or "?" for name in names) if any(names) else f"#{number + 1}"
        return Subject(kind, name, number, [_quoted(city) for city in ids if self.knows(city)])


def whole(value: object) -> int | None:
    return value if isinstance(value, int) and not isinstance(value, bool) and abs(value) < 10**9 else None


def _quoted(text: object) -> str:
    return shorten(text, MAX_NAME).strip() if isinstance(text, str) else ""


def _without_nulls(entry: Entry) -> dict[str, Any]:
    return {key: value for key, value in entry.items() if value is not None}


def _completed(kind: Kind, entry: object) -> object:
    if not isinstance(entry, dict):
        return entry
    completed = {**DEFAULTS[kind], **_without_nulls(entry)}
    if isinstance(color := completed.get("color"), str):
        completed["color"] = _COLORS.get(folded(color[:MAX_NAME]), color)
    if isinstance(name := completed.get("name"), str):
        completed["name"] = unicodedata.normalize("NFC", _without_controls(name[: 4 * MAX_NAME]))
    return completed


def _without_controls(name: str) -> str:
    """A pasted name may hold direction controls, which the format refuses and nobody can see to remove."""
    return name if re.fullmatch(TEXT_PATTERN, name) or is_blank(name) else visible(name)
