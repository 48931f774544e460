"""Features found afresh from a view and the tile file, by a flood fill that shares no code with the rules."""

from branchline.rules.carcassonne.tiles import built_in

KINDS = {entry["id"]: entry for entry in built_in().file["tiles"]}
SIDES = "nesw"
ORDER = [*SIDES, *(side + half for side in SIDES for half in "12")]
OFFSETS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}


def turned(port, rotation):
    return SIDES[(SIDES.index(port[0]) + rotation) % 4] + port[1:]


def across(x, y, port):
    dx, dy = OFFSETS[port[0]]
    return x + dx, y + dy, turned(port[0], 2) + {"": "", "1": "2", "2": "1"}[port[1:]]


def fits(tiles, kind, x, y, rotation):
    def terrain(kind, rotation, side):
        return KINDS[kind]["sides"][(SIDES.index(side) - rotation) % 4]

    at = {(tile["x"], tile["y"]): tile for tile in tiles}
    met = [(side, at[there[:2]], there[2]) for side in SIDES if (there := across(x, y, side))[:2] in at]
    agree = (
        terrain(kind, rotation, side) == terrain(o["tile"], o["rotation"], back) for side, o, back in met
    )
    return (x, y) not in at and bool(met) and all(agree)


def features(tiles):
    """Each is {kind, segments, tiles, pennants, complete, cities, points}."""
    segments, holder, squares = {}, {}, {(tile["x"], tile["y"]) for tile in tiles}
    found = []
    for tile in tiles:
        x, y, entry, names = tile["x"], tile["y"], KINDS[tile["tile"]], []
        for kind, parts in (("city", entry["cities"]), ("road", entry["roads"]), ("field", entry["fields"])):
            for part in parts:
                ports = [turned(port, tile["rotation"]) for port in part.get("edges") or part["halves"]]
                names.append(name := f"{x},{y},{min(ports, key=ORDER.index)}")
                cities = [names[index] for index in part.get("cities", [])]
                segments[name] = kind, x, y, ports, part.get("pennant", False), cities
                holder |= {(x, y, port): name for port in ports}
        if entry["monastery"]:
            size = sum((x + dx, y + dy) in squares for dx in (-1, 0, 1) for dy in (-1, 0, 1))
            monastery = {"kind": "monastery", "segments": {f"{x},{y},m"}, "tiles": size, "pennants": 0}
            found.append({**monastery, "complete": size == 9, "cities": set()})

    unseen = set(segments)
    while unseen:
        group, complete = [unseen.pop()], True
        for name in group:
            kind, x, y, ports, *_ = segments[name]
            for other in (holder.get(across(x, y, port)) for port in ports):
                complete &= other is not None
                if other in unseen:
                    unseen.remove(other)
                    group.append(other)
        found.append(
            {
                "kind": kind,
                "segments": set(group),
                "tiles": len({segments[name][1:3] for name in group}),
                "pennants": sum(segments[name][4] for name in group),
                "complete": complete and kind != "field",
                "cities": {city for name in group for city in segments[name][5]},
            }
        )
    finished = [feature["segments"] for feature in found if feature["kind"] == "city" and feature["complete"]]
    for feature in found:
        size = feature["tiles"] + feature["pennants"]
        fed = sum(not city.isdisjoint(feature["cities"]) for city in finished)
        feature["points"] = {"field": 3 * fed, "city": size * (1 + feature["complete"])}.get(
            feature["kind"], size
        )
    return found


def owners(feature, meeples):
    seats = [seat for name, seat in meeples.items() if name in feature["segments"]]
    return sorted({seat for seat in seats if seats.count(seat) == max(map(seats.count, seats))})
