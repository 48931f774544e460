"""What happened, and how much of it each viewer is told."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from branchline.rules.ticket_to_ride.play.cards import Color


class GameStarted(TypedDict):
    """The cards are dealt. `seat` takes the first turn."""

    type: Literal["game_started"]
    seat: int


class CardsDealt(TypedDict):
    """A starting hand. Only its owner sees `cards`."""

    type: Literal["cards_dealt"]
    seat: int
    count: int
    cards: NotRequired[list[Color]]


class TicketsDrawn(TypedDict):
    """Tickets were offered. Only their holder sees `tickets`."""

    type: Literal["tickets_drawn"]
    seat: int
    count: int
    tickets: NotRequired[list[str]]


class TicketsKept(TypedDict):
    """Only their holder sees `tickets` and `returned`."""

    type: Literal["tickets_kept"]
    seat: int
    count: int
    tickets: NotRequired[list[str]]
    returned: NotRequired[list[str]]


class CardTaken(TypedDict):
    """A card was taken from the display."""

    type: Literal["card_taken"]
    seat: int
    slot: int
    card: Color


class CardDrawn(TypedDict):
    """A card was drawn blind. Only its owner sees `card`."""

    type: Literal["card_drawn"]
    seat: int
    card: NotRequired[Color]


class DisplayFilled(TypedDict):
    """Cards were dealt to the display, which is now as shown."""

    type: Literal["display_filled"]
    seat: None
    display: list[Color | None]


class DisplayWiped(TypedDict):
    """The display showed three locomotives, and these cards were discarded."""

    type: Literal["display_wiped"]
    seat: None
    cards: list[Color]


class DeckShuffled(TypedDict):
    """The discards became a new deck."""

    type: Literal["deck_shuffled"]
    seat: None
    count: int


class TunnelRevealed(TypedDict):
    """A tunnel was attempted with `cards`, and the `revealed` cards cost `extra` more."""

    type: Literal["tunnel_revealed"]
    seat: int
    route: str
    cards: dict[Color, int]
    revealed: list[Color]
    extra: int


class RouteClaimed(TypedDict):
    """`cards` is all that was paid, a tunnel's extras included."""

    type: Literal["route_claimed"]
    seat: int
    route: str
    cards: dict[Color, int]
    points: int


class GaveUp(TypedDict):
    """The laid-out `cards` went back to the hand."""

    type: Literal["gave_up"]
    seat: int
    route: str
    cards: dict[Color, int]


class StationBuilt(TypedDict):
    """A station was built, and paid for with `cards`."""

    type: Literal["station_built"]
    seat: int
    city: str
    cards: dict[Color, int]


class Passed(TypedDict):
    """The seat had no legal action, and passed its turn."""

    type: Literal["passed"]
    seat: int


class LastRound(TypedDict):
    """Everyone has one more turn, `seat` last: it is down to `trains`, or nobody can claim any route."""

    type: Literal["last_round"]
    seat: int
    trains: int
    board_full: NotRequired[Literal[True]]


Ending = Literal["last_round", "all_passed", "claimed"]


class GameEnded(TypedDict):
    """`seed` is the secret whose hash every view has shown. `claimed`: the last player left took the win.

    An open claim then fails, and tickets on offer are not kept.
    """

    type: Literal["game_ended"]
    seat: None
    reason: Ending
    seed: str


Event = (
    GameStarted
    | CardsDealt
    | TicketsDrawn
    | TicketsKept
    | CardTaken
    | CardDrawn
    | DisplayFilled
    | DisplayWiped
    | DeckShuffled
    | TunnelRevealed
    | RouteClaimed
    | GaveUp
    | StationBuilt
    | Passed
    | LastRound
    | GameEnded
)
Log = list[Event]

# An allow-list: a field that is not named here reaches the event's own seat and nobody else.
PUBLIC_FIELDS: dict[str, tuple[str, ...]] = {
    "game_started": (),
    "cards_dealt": ("count",),
    "tickets_drawn": ("count",),
    "tickets_kept": ("count",),
    "card_taken": ("slot", "card"),
    "card_drawn": (),
    "display_filled": ("display",),
    "display_wiped": ("cards",),
    "deck_shuffled": ("count",),
    "tunnel_revealed": ("route", "cards", "revealed", "extra"),
    "route_claimed": ("route", "cards", "points"),
    "gave_up": ("route", "cards"),
    "station_built": ("city", "cards"),
    "passed": (),
    "last_round": ("trains", "board_full"),
    "game_ended": ("reason", "seed"),
}

REVEALING = frozenset({"tickets_drawn", "card_drawn", "display_filled", "tunnel_revealed", "game_ended"})
