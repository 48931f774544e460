"""Age of Steam. Each step of a turn is its type, and then its fields."""

from collections.abc import Sequence
from typing import get_args

from branchline.rl.encoding import Encoding, Parts, Shapes, Spelling, numbered, words_for
from branchline.rules.age_of_steam.board import COLORS, EDGES, Board
from branchline.rules.age_of_steam.state import Phase, SpecialAction
from branchline.rules.core.protocol import Json

_PHASES, _ACTIONS, _COLORS = numbered(get_args(Phase)), numbered(get_args(SpecialAction)), numbered(COLORS)
_TYPES = (
    *("issue", "bid", "wait", "drop", "choose", "begin", "lay", "finish", "back", "restation"),
    *("pass", "load", "go", "improve", "restock"),
)
_NUMBERS = range(200)
_SCALES = {
    **{"cash": 40, "shares": 25, "income": 40, "links": 6, "capacity": 3, "out": 1, "bid": 20},
    **{"action_used": 1, "improvements": 1, "bill": 40, "sections": 30, "score": 100},
}


class AgeOfSteamEncoding(Encoding[Board]):
    def words(self) -> Sequence[str]:
        most = max(capacity for _, capacity in self.board.upkeep)
        return [
            *_TYPES,
            *words_for("number", _NUMBERS),
            *words_for("action", _ACTIONS),
            *(f"hex {q},{r}" for q, r in self.board.file["hexes"]),
            *words_for("edge", EDGES),
            *words_for("town", (False, True)),
            *words_for("city", self.board.colors),
            *words_for("what", ("links", "capacity")),
            *(f"cubes {count} {color}" for color in COLORS for count in range(1, most + 1)),
        ]

    def spell(self, action: Json, view: Json) -> Spelling:
        words = [
            action["type"],
            *(f"number {action[name]}" for name in ("count", "amount") if name in action),
        ]
        words += [
            f"{name} {action[name]}" for name in ("action", "city", "what", "edge", "town") if name in action
        ]
        if "hex" in action:
            words.append("hex {},{}".format(*action["hex"]))
        cubes = (f"cubes {count} {color}" for color, count in action.get("cubes", {}).items())
        return Spelling(tuple(words), frozenset(cubes))

    def shapes(self) -> Shapes:
        hexes, colors, seats = len(self.board.file["hexes"]), len(COLORS), self.seats
        return {
            "phase": (len(_PHASES),),
            "table": (6,),  # The turn, turns left, the round, discs, steps taken back, cubes to restock.
            "players": (seats, len(_SCALES)),
            "order": (seats, 4),  # Place in the order, in the queue and in the new order; may wait.
            "actions": (seats, len(_ACTIONS)),
            "supply": (len(self.board.classes),),
            "cities": (hexes, 1 + len(self.board.colors) + colors),  # A city, its name, its colour.
            "cubes": (hexes, 1 + self.board.numbers["cubes_per_column"], colors),  # There, and in its column.
            # By edge: each seat's, nobody's or drafted; and the edge that it leads to, or its own for a town.
            "track": (hexes, len(EDGES), seats + 2 + len(EDGES)),
            "draft": (hexes, 4),  # On the route, its head, a delivery's source, may be restocked.
            "delivery": (colors + 6 * len(EDGES),),  # Its cubes, and the edge by which it left each stop.
        }

    def observe(self, view: Json, parts: Parts) -> None:
        restock = view["restock"] or {"cities": (), "cubes": 0}
        parts["phase"][_PHASES[view["phase"]]] = 1
        turns = view["turn"] / 10, (view["turns"] - view["turn"]) / 10, view["round"] / 2
        parts["table"][:] = *turns, view["discs"] / 8, view["backs"] / 20, restock["cubes"] / 3
        parts["supply"][:] = [min(view["supply"].get(kind, 0), 5) / 5 for kind in self.board.classes]
        for seat, player in enumerate(view["players"]):
            row, lists = self.relative(seat), (view["order"], view["queue"], view["placed"])
            parts["players"][row] = [player[name] / scale for name, scale in _SCALES.items()]
            places = ((seats.index(seat) + 1) / self.seats if seat in seats else 0 for seats in lists)
            parts["order"][row] = *places, seat == view["may_wait"]
            if player["action"]:
                parts["actions"][row, _ACTIONS[player["action"]]] = 1
        names = numbered(self.board.colors)
        for city in view["cities"]:
            at = self.board.hex_at(city["hex"])
            parts["cities"][at, 0] = 1
            if city["name"]:
                parts["cities"][at, [1 + names[city["name"]], 1 + len(names) + _COLORS[city["color"]]]] = 1
            parts["cubes"][at, 0] = [city["cubes"].get(color, 0) / 3 for color in COLORS]
            for depth, color in enumerate(city["column"], 1):
                parts["cubes"][at, depth, _COLORS[color]] = 1
            parts["draft"][at, 3] = city["name"] in restock["cities"]
        self._observe_track(view, parts)
        if delivery := view["delivery"]:
            parts["draft"][self.board.hex_at(delivery["hex"]), 2] = 1
            parts["delivery"][: len(COLORS)] = [delivery["cubes"].get(color, 0) for color in COLORS]
            for stop, edge in enumerate(delivery["edges"]):
                parts["delivery"][len(COLORS) + stop * len(EDGES) + edge] = 1

    def _observe_track(self, view: Json, parts: Parts) -> None:
        route = view["route"] or {"hexes": [], "tiles": []}
        for tiles, drafted in ((view["tiles"], False), (route["tiles"], True)):
            for tile in tiles:
                track = parts["track"][self.board.hex_at(tile["hex"])]
                for section in tile["sections"]:
                    edges, owner = section["edges"], section["owner"]
                    column = self.seats if owner is None else self.relative(owner)
                    track[edges, self.seats + 1 if drafted else column] = 1
                    track[edges, [self.seats + 2 + edge for edge in reversed(edges)]] = 1
        hexes = [self.board.hex_at(place) for place in route["hexes"]]
        parts["draft"][hexes, 0] = parts["draft"][hexes[-1:], 1] = 1


ENCODING = AgeOfSteamEncoding
