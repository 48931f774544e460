"""The heat map of the HTML file, as SVG."""

import math
from collections.abc import Mapping, Sequence
from html import escape

from branchline.rules.core.protocol import Json
from branchline.workshop.balance.schemas import RouteBalance

Place = complex
WIDTH, HEIGHT, MARGIN = 1300, 900, 70
STEPS = 5
ROUNDS = 150


def heat_map(board_file: Json, routes: Sequence[RouteBalance], heats: Mapping[str, Mapping[str, int]]) -> str:
    """The map as SVG.

    `heats` has each measure's step for each route. The page's styles choose which measure shows.
    """
    cities = board_file["cities"]
    drawn = all("x" in city and "y" in city for city in cities)
    scenery = board_file.get("scenery") if drawn else None
    if scenery:
        places = {city["id"]: complex(city["x"], city["y"]) for city in cities}
        size, parts = (
            f"{scenery['width']} {scenery['height']}",
            [f'<path class="land" d="{escape(scenery["land"])}"/>'],
        )
    else:
        places, size, parts = _fitted(_places(board_file)), f"{WIDTH} {HEIGHT}", []
    entries = {":".join(sorted((entry["a"], entry["b"]))): entry for entry in reversed(board_file["routes"])}
    for route in routes:
        line = _line(entries[route["id"]], places, bent=bool(scenery))
        steps = " ".join(
            f"{measure}-{heat[route['id']]}" for measure, heat in heats.items() if route["id"] in heat
        )
        parts.append(
            f'<g class="route {steps}"><title>{escape(route["name"])}</title>'
            f'<path class="edge" d="{line}"/><path d="{line}"/></g>'
        )
    for city in cities:
        place = places[city["id"]]
        label = (scenery and city.get("label")) or {"dx": 0, "dy": -14, "anchor": "middle"}
        parts.append(
            f'<circle cx="{place.real:.0f}" cy="{place.imag:.0f}" r="7"/>'
            f'<text x="{place.real + label["dx"]:.0f}" y="{place.imag + label["dy"]:.0f}" '
            f'text-anchor="{escape(label["anchor"])}">{escape(city["name"])}</text>'
        )
    kind = "map sea" if scenery else "map"
    return f'<svg class="{kind}" viewBox="0 0 {size}" role="img" aria-label="Heat map">{"".join(parts)}</svg>'


def _line(entry: Json, places: Mapping[str, Place], bent: bool) -> str:
    a, b = places[entry["a"]], places[entry["b"]]
    if bent and entry.get("via"):
        return "M" + " ".join(map(_point, [a, *(complex(*point) for point in entry["via"]), b]))
    bend = entry.get("bend", 0) if bent and a != b else 0
    control = (a + b) / 2 + (2j * bend * (b - a) / abs(b - a) if bend else 0)
    return f"M{_point(a)}Q{_point(control)} {_point(b)}"


def _point(place: Place) -> str:
    return f"{place.real:.0f} {place.imag:.0f}"


def _places(board_file: Json) -> dict[str, Place]:
    cities = board_file["cities"]
    if all("x" in city and "y" in city for city in cities):
        return {city["id"]: complex(city["x"], city["y"]) for city in cities}
    if all("lat" in city and "lon" in city for city in cities):
        narrowing = math.cos(math.radians(sum(city["lat"] for city in cities) / len(cities)))
        return {city["id"]: complex(city["lon"] * narrowing, -city["lat"]) for city in cities}
    return _by_distance([city["id"] for city in cities], board_file["routes"])


def _by_distance(cities: Sequence[str], routes: Sequence[Json]) -> dict[str, Place]:
    """For a board without coordinates: moves cities until they lie about as far apart as by rail."""
    far = sum(route["length"] for route in routes)
    apart = {a: {b: 0 if a == b else far for b in cities} for a in cities}
    for route in routes:
        apart[route["a"]][route["b"]] = apart[route["b"]][route["a"]] = route["length"]
    for via in cities:
        for a in cities:
            apart[a] = {b: min(direct, apart[a][via] + apart[via][b]) for b, direct in apart[a].items()}
    widest = 1 + max(
        trains for row in apart.values() for trains in row.values() if trains < far or not trains
    )
    places = {city: math.sqrt(n + 1) * math.e ** (2.4j * n) for n, city in enumerate(cities)}
    for _ in range(ROUNDS):
        for a in cities:
            pulls = [(b, min(trains, widest)) for b, trains in apart[a].items() if b != a]
            aims = (
                (places[b] + trains * (places[a] - places[b]) / (abs(places[a] - places[b]) or 1)) / trains**2
                for b, trains in pulls
            )
            places[a] = sum(aims) / sum(trains**-2 for _, trains in pulls)
    return places


def _fitted(places: Mapping[str, Place]) -> dict[str, Place]:
    xs, ys = [place.real for place in places.values()], [place.imag for place in places.values()]
    spread = max((max(xs) - min(xs)) / (WIDTH - 2 * MARGIN), (max(ys) - min(ys)) / (HEIGHT - 2 * MARGIN))
    middle = complex(max(xs) + min(xs), max(ys) + min(ys)) / 2
    return {
        city: (place - middle) / (spread or 1) + complex(WIDTH, HEIGHT) / 2 for city, place in places.items()
    }
