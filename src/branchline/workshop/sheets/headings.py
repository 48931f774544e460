"""What map makers call their columns and tables."""

import re
from collections.abc import Collection, Mapping
from functools import lru_cache

from branchline.workshop.draft import Kind
from branchline.workshop.spelling import folded
from branchline.workshop.verdict import Cell

_SYNONYMS = {
    "a": "from, a, city a, city 1, from city, city from, start, start city, origin, source, first city, "
    "destination a, destination 1, von, de",
    "b": "to, b, city b, city 2, to city, city to, end, end city, destination, target, second city, "
    "destination b, destination 2, nach, vers",
    "pair": "route, connection, ticket, from to, strecke",
    "length": "length, len, route length, cars, trains, spaces, wagons, carriages, segments, cost, distance, "
    "weight, size, number of trains, number of cars, train cars, länge, longueur",
    "color": "colour, color, colours, colors, colour 1, color 1, route colour, route color, farbe, couleur",
    "color2": "colour 2, color 2, second colour, second color",
    "tracks": "tracks, double, double route, is double, parallel",
    "tunnel": "tunnel, tunnels, is tunnel",
    "ferry": "ferry, ferries, is ferry, fähre",
    "locomotives": "locomotives, locomotive, locos, loco, engines, wilds, ferry locomotives, ferry locos",
    "bridge": "bridge, bridges, is bridge, brücke, pont",
    "type": "type, kind, special, route type, ticket type",
    "bend": "bend, curve",
    "via": "via",
    "points": "points, point, pts, value, score, point value, worth, vp, victory points, punkte",
    "long": "long, is long, long ticket, long route",
    "name": "name, city, city name, town, place, station, stadt, ville",
    "id": "id, city id, code, key",
    "lat": "lat, latitude, breite, breitengrad",
    "lon": "lon, lng, longitude, längengrad",
    "x": "x, pos x, x position",
    "y": "y, pos y, y position",
    "dx": "label x, label dx",
    "dy": "label y, label dy",
    "anchor": "label anchor",
    "ring": "london ring, ring",
    "note": "note, notes, comment, comments, remarks, description, #, no, nr, number, country, region",
}
_MEANINGS = {folded(word): meaning for meaning, words in _SYNONYMS.items() for word in words.split(", ")}
_TITLES: Mapping[Kind, str] = {
    "city": "cities|towns|places|stations|städte|villes",
    "route": "routes|connections|tracks|links|strecken",
    "ticket": "tickets|destinations|zielkarten",
}

FIELDS: Mapping[Kind, Collection[str]] = {
    "city": ("name", "id", "lat", "lon", "x", "y", "dx", "dy", "anchor", "ring"),
    "route": (
        *("a", "b", "length", "color", "color2", "tracks", "tunnel", "ferry", "locomotives", "bridge"),
        *("type", "bend", "via"),
    ),
    "ticket": ("a", "b", "points", "long", "type"),
}
NEEDED: Mapping[Kind, Mapping[str, str]] = {
    "city": {"name": "Name"},
    "route": {"a": "From", "b": "To", "length": "Length", "color": "Colour"},
    "ticket": {"a": "From", "b": "To", "points": "Points"},
}
AMONG_CITIES: Mapping[str | None, str] = {"long": "lon", "length": "lon"}
"""What "Long" and "Länge" mean beside a latitude."""
BOARD_NAME = "Board name"


@lru_cache(4096)
def meaning_of(cell: Cell) -> str | None:
    """The field that a column's heading names. A remark in brackets does not count: "Length (cars)"."""
    return _MEANINGS.get(folded(re.sub(r"[(\[].*", "", cell[:60]))) if isinstance(cell, str) else None


def kind_named(title: Cell) -> Kind | None:
    """What a sheet's name, or a line above a table, says that it holds."""
    text = str(title)[:200].casefold()
    named = [kind for kind, words in _TITLES.items() if re.search(words, text)]
    return named[0] if len(named) == 1 else None


def kind_of(meanings: Collection[str | None], named: Kind | None) -> Kind | None:
    """What a table with these columns holds. Routes may list their points, and tickets their length."""
    paired = "pair" in meanings and ("length" in meanings or "points" in meanings)
    if paired or ("a" in meanings and "b" in meanings):
        if "color" in meanings or ("length" in meanings and "points" not in meanings):
            return "route"
        if "points" in meanings and "length" not in meanings:
            return "ticket"
        return named if named in ("route", "ticket") else "ticket" if "points" in meanings else "route"
    if "length" in meanings and "color" in meanings:
        return "route"
    if "points" in meanings and ("a" in meanings or "b" in meanings):
        return "ticket"
    return "city" if "name" in meanings or ("lat" in meanings and "lon" in meanings) else None
