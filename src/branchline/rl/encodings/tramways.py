"""Tramways. Each step of a turn is its type, and then its fields.

The modules differ from game to game, so a site is named by its first space, and a link by its first tile.
"""

from collections.abc import Iterator, Sequence
from typing import Any, get_args

from branchline.rl.encoding import Encoding, Parts, Shapes, Spelling, numbered, words_for
from branchline.rules.core.protocol import Json
from branchline.rules.tramways.board import TYPES, Board
from branchline.rules.tramways.layout import SIDES
from branchline.rules.tramways.play.decisions import Asked
from branchline.rules.tramways.state import Phase

_PHASES, _ASKED = numbered(get_args(Phase)), numbered(get_args(Asked))
_BUILDINGS, _SIDES = numbered(TYPES), numbered(SIDES)
_TYPES = (
    *(
        "pick",
        "discard",
        "pass",
        "bid",
        "pay",
        "take_cash",
        "lay",
        "stop",
        "upgrade_link",
        "upgrade_building",
    ),
    *("construct", "ride", "go", "visit", "bonus", "buy", "tower", "place", "convert", "play", "end"),
)
_FIELDS = (
    *("card", "link", "site", "space", "end", "from", "to", "building", "rider", "icon", "worker", "take"),
    *("amount", "hp", "height"),
)
_NUMBERS = range(200)
_SCALES = {
    **{"cash": 20, "hp": 50, "stress": 6, "workers": 3, "tiles": 24, "discs": 8, "red_discs": 2},
    **{"hand_limit": 7, "hand_size": 7, "pile_size": 10, "bid": 10, "sunk": 20},
}
_SITE = ("passengers", "workers", "upgraded", "red_disc")


class TramwaysEncoding(Encoding[Board]):
    def __init__(self, board: Board, options: Json, seats: int, seat: int) -> None:
        super().__init__(board, options, seats, seat)
        self._height, self._width = 2 * board.file["size"], seats * board.file["size"]
        self._cards, self._terrain = numbered(board.cards), numbered(board.file["terrain"])
        self._words = numbered(self.words())
        self._owners: dict[str, int] = {}

    def see(self, event: Json) -> None:
        if event["type"] in ("dealt", "picked", "constructed"):
            self._owners |= dict.fromkeys(event.get("cards") or [event["card"]], event["seat"])

    def words(self) -> Sequence[str]:
        return [
            *_TYPES,
            *words_for("number", _NUMBERS),
            *(f"space {x},{y}" for y in range(self._height) for x in range(self._width)),
            *(f"{name} {side}" for name in ("from", "to") for side in SIDES),
            *words_for("building", TYPES),
            *words_for("rider", ("passenger", "worker")),
            *words_for("worker", (False, True)),
            *words_for("take", ("cash", "cards")),
            *words_for("card", self._cards),
            *(f"slot {name} {slot.name}" for name, card in self.board.cards.items() for slot in card.slots),
        ]

    def spell(self, action: Json, view: Json) -> Spelling:
        # The word "done" ends a payment, in every title.
        words = ["end" if action["type"] == "done" else action["type"]]
        words += (word for name in _FIELDS if name in action for word in _field(name, action[name], view))
        slots = (
            [(action["card"], n) for n in action["slots"]]
            if action["type"] == "play"
            else action.get("slots", ())
        )
        return Spelling(tuple(words), frozenset(f"slot {card} {slot}" for card, slot in slots))

    def shapes(self) -> Shapes:
        grid, seats, types = (self._height, self._width), self.seats, len(TYPES)
        return {
            "phase": (len(_PHASES),),
            "asked": (len(_ASKED),),
            "table": (
                6,
            ),  # The round, reserve, both decks, the free discard spent, picks or passengers left.
            "players": (seats, len(_SCALES) + 1),  # The last is the score.
            "order": (seats, 3),  # Place in the order, in the queue and in the new order.
            "buildings": (types, 2 + self.board.numbers["rounds"]),  # Cards left, upgraded, scheduled.
            "cards": (len(self._cards), seats + 5),  # Whose; in hand, discarded, on offer, for sale, played.
            "terrain": (*grid, len(self._terrain)),
            "sites": (*grid, 1 + types + seats + len(_SITE)),  # A site, its type, its owner, and `_SITE`.
            # By side: whose; upgraded, unfinished, on the trip, and the first tile, which names its link.
            "rails": (*grid, len(SIDES), seats + 4),
            "towers": (*grid, seats),
            "draft": (len(self._words),),  # The words of the steps that are not yet paid for.
        }

    def observe(self, view: Json, parts: Parts) -> None:
        resolving = view["resolving"] or {"cards": (), "left": 0, "trip": None}
        parts["phase"][_PHASES[view["phase"]]] = 1
        parts["asked"][:] = [asked == view["asked"] for asked in _ASKED]
        counts = (
            view["round"] / 6,
            view["reserve"] / 10,
            view["auction_deck"] / 30,
            view["development_deck"] / 30,
        )
        parts["table"][:] = *counts, view["discarded"], resolving["left"]
        for seat, player in enumerate(view["players"]):
            row, lists = self.relative(seat), (view["order"], view["queue"], view["placed"])
            parts["players"][row] = (
                *(player[n] / scale for n, scale in _SCALES.items()),
                player["score"]["total"] / 50,
            )
            parts["order"][row] = [(s.index(seat) + 1) / self.seats if seat in s else 0 for s in lists]
        for kind, row in _BUILDINGS.items():
            parts["buildings"][row, :2] = view["building_cards"][kind] / 4, kind in view["upgraded_types"]
            parts["buildings"][row, [2 + n for n, each in enumerate(view["schedule"]) if each == kind]] = 1
        for card, seat in self._owners.items():
            parts["cards"][self._cards[card], self.relative(seat)] = 1
        discards = [card for player in view["players"] for card in player["discards"]]
        places = view["hand"], discards, view["offer"], view["market"], resolving["cards"]
        for column, cards in enumerate(places, self.seats):
            parts["cards"][[self._cards[card] for card in cards], column] = 1
        for step in view["steps"]:
            words = self.spell(step, view).ordered
            parts["draft"][[self._words[word] for word in words if word in self._words]] = 1
        self._observe_map(view, parts, resolving["trip"]["links"] if resolving["trip"] else ())

    def _observe_map(self, view: Json, parts: Parts, trip: Sequence[int]) -> None:
        for y, row in enumerate(view["rows"]):
            for x, mark in enumerate(row):
                if mark in self._terrain:
                    parts["terrain"][y, x, self._terrain[mark]] = 1
        for site in view["sites"]:
            owner = None if site["owner"] is None else self.relative(site["owner"])
            flags = [
                *(site["type"] == kind for kind in TYPES),
                *(owner == seat for seat in range(self.seats)),
            ]
            for x, y in site["spaces"]:
                parts["sites"][y, x] = 1, *flags, *(site[name] for name in _SITE)
        for number, link in enumerate(view["links"]):
            for index, tile in enumerate(link["tiles"]):
                (x, y), sides = tile["space"], [_SIDES[tile["from"]], _SIDES[tile["to"]]]
                parts["rails"][y, x, sides, self.relative(link["owner"])] = 1
                parts["rails"][y, x, sides, self.seats :] = (
                    link["upgraded"],
                    not link["end"],
                    number in trip,
                    not index,
                )
        for tower in view["towers"]:
            x, y = tower["space"]
            parts["towers"][y, x, self.relative(tower["owner"])] = tower["height"] / 4


def _field(name: str, value: Any, view: Json) -> Iterator[str]:
    match name:
        case "amount" | "hp" | "height":
            yield f"number {value}"
        case "space":
            yield "space {},{}".format(*value)
        case "icon" if value in TYPES:
            yield f"building {value}"
        case "site" | "end" | "icon":
            site = next(site for site in view["sites"] if site["name"] == value.removeprefix("parcel:"))
            yield "space {},{}".format(*site["spaces"][0])
        case "link":
            tile = view["links"][value]["tiles"][0]
            yield "space {},{}".format(*tile["space"])
            yield f"from {tile['from']}"
        case _:
            yield f"{name} {value}"


ENCODING = TramwaysEncoding
