"""Carcassonne. A turn is a gap, a rotation and then, with the tile in view, a meeple.

The table has no edge, so the empty squares beside it are numbered row by row: `gap n` is row n of `gaps`.
"""

from collections.abc import Sequence
from typing import get_args

from branchline.rl.encoding import Encoding, Parts, Shapes, Spelling, numbered, words_for
from branchline.rules.carcassonne.geometry import PORTS, Spot, Square, coordinates, square_at
from branchline.rules.carcassonne.land import Feature, Land
from branchline.rules.carcassonne.saving import ViewReader
from branchline.rules.carcassonne.state import MEEPLES, Phase
from branchline.rules.carcassonne.tiles import SEGMENTS_PER_TILE, FeatureKind, TileSet
from branchline.rules.core.protocol import Json

_PHASES, _KINDS, _SPOTS = (numbered(get_args(names)) for names in (Phase, FeatureKind, Spot))
_FEATURE = len(_KINDS) + 6
"""Its kind, tiles, pennants or cities, open squares, your meeples, the leading rival's, and quarantine."""
_SCALE = 10
"""Squares from the start tile."""


class CarcassonneEncoding(Encoding[TileSet]):
    def __init__(self, board: TileSet, options: Json, seats: int, seat: int) -> None:
        super().__init__(board, options, seats, seat)
        counts = board.counts(options["roads_of_europe"])
        self._kinds, self._tiles = numbered(counts), sum(counts.values())
        self._most_gaps = 2 * self._tiles + 2
        self._reader = ViewReader(board, options)
        self._view: Json = {}
        self._land = Land()
        self._gaps: dict[Square, int] = {}

    def _read(self, view: Json) -> None:
        if view is not self._view:
            self._view, self._land = view, self._reader.state(view).land
            self._gaps = numbered(sorted(self._land.gaps))

    def words(self) -> Sequence[str]:
        words = [*words_for("gap", range(self._most_gaps)), *words_for("rotation", range(4))]
        words += [*words_for("meeple", ("none", *_SPOTS)), "draw_tile"]
        if self.options["roads_of_europe"]:
            words += [*words_for("thief_of", range(self.seats)), *words_for("tile", range(self._tiles))]
            words += words_for("city", PORTS[:4])
        return words

    def spell(self, action: Json, view: Json) -> Spelling | None:
        self._read(view)
        match action["type"]:
            case "place_tile":
                if "meeple" in action or self.board.tiles[view["tile"]].faces[action["rotation"]].repeat:
                    return None
                gap = self._gaps[square_at(action["x"], action["y"])]
                return Spelling((f"gap {gap}", f"rotation {action['rotation']}"))
            case "place_meeple":
                return Spelling((f"meeple {action['meeple'] or 'none'}",))
            case "relocate":
                x, y, edge = action["city"].split(",")
                tile = self._land.at[square_at(int(x), int(y))]
                return Spelling(
                    (f"thief_of {self.relative(action['owner'])}", f"tile {tile}", f"city {edge}")
                )
        return Spelling((action["type"],))

    def shapes(self) -> Shapes:
        kinds = len(self._kinds)
        return {
            "phase": (len(_PHASES),),
            "table": (3,),  # The stack; a bonus turn earned, or being played.
            "players": (self.seats, 4),  # On turn, score, meeples in supply, displaced thieves.
            "kinds": (kinds, 2),  # Drawn, and left in the stack.
            "tiles": (self._tiles, 3 + 4 + kinds),  # Laid, x, y, rotation, kind.
            "gaps": (self._most_gaps, 3),  # Open, x, y.
            "ports": (self._most_gaps, len(PORTS), _FEATURE),  # What faces each gap's edges and halves.
            "meeples": (self.seats, MEEPLES, 3 + _FEATURE),  # On the table, x, y, its feature.
            "spots": (len(_SPOTS), _FEATURE),  # The features of the newest tile.
        }

    def observe(self, view: Json, parts: Parts) -> None:
        self._read(view)
        bonus = view["bonus_turn"]
        parts["phase"][_PHASES[view["phase"]]] = 1
        parts["table"][:] = view["stack"] / self._tiles, bonus == "earned", bonus == "playing"
        for seat, player in enumerate(view["players"]):
            counts = player["score"] / 100, player["meeples"] / MEEPLES, view["displaced"].count(seat)
            parts["players"][self.relative(seat)] = seat == view["turn"], *counts
        parts["kinds"][:] = [(kind == view["tile"], view["remaining"][kind] / 4) for kind in self._kinds]
        for row, (square, face, _) in zip(parts["tiles"], self._land.placed, strict=False):
            row[:3] = _place(square)
            row[3 + face.rotation] = row[7 + self._kinds[face.tile]] = 1
        self._observe_features(parts)

    def _observe_features(self, parts: Parts) -> None:
        land = self._land
        described = {number: self._describe(feature) for number, feature in land.features.items()}
        for square, number in self._gaps.items():
            parts["gaps"][number] = _place(square)
            for port, segment in land.gaps[square].meets:
                parts["ports"][number, port] = described[land.feature_of[segment]]
        placed = [0] * self.seats
        for segment, seat in sorted(meeple for each in land.features.values() for meeple in each.meeples):
            square = land.placed[segment // SEGMENTS_PER_TILE].square
            feature = described[land.feature_of[segment]]
            parts["meeples"][self.relative(seat), placed[seat]] = *_place(square), *feature
            placed[seat] += 1
        for own, number in zip(land.placed[-1].face.segments, land.on_newest(), strict=True):
            parts["spots"][_SPOTS[own.spot]] = described[number]

    def _describe(self, feature: Feature) -> list[float]:
        numbers, meeples = [0.0] * len(_KINDS), [0] * self.seats
        numbers[_KINDS[feature.kind]] = 1
        for meeple in feature.meeples:
            meeples[self.relative(meeple.seat)] += 1
        extras = feature.pennants + len({self._land.feature_of[city] for city in feature.cities})
        sizes = feature.size / 8, extras / 4, len(feature.gaps) / 4
        return [*numbers, *sizes, meeples[0], max(meeples[1:]), feature.quarantined]


def _place(square: Square) -> tuple[float, float, float]:
    x, y = coordinates(square)
    return 1, x / _SCALE, y / _SCALE


ENCODING = CarcassonneEncoding
