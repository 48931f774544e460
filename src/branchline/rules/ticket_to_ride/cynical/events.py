"""What the event cards make happen, and how much of it each viewer is told."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, NotRequired, cast

from pydantic import Field
from typing_extensions import TypedDict

from branchline.rules.core.protocol import Json, Viewer
from branchline.rules.ticket_to_ride.cynical.claims.terms import BillView
from branchline.rules.ticket_to_ride.play import events as europe
from branchline.rules.ticket_to_ride.play.cards import Color


class EventsDrawn(TypedDict):
    """Event cards were dealt or drawn. Only their holder sees `cards`."""

    type: Literal["events_drawn"]
    seat: int
    count: int
    cards: NotRequired[list[str]]


class EventDiscarded(TypedDict):
    """Face down: only its holder sees `card`."""

    type: Literal["event_discarded"]
    seat: int
    card: NotRequired[str]


class EventDeckShuffled(TypedDict):
    """The discarded event cards became a new deck."""

    type: Literal["event_deck_shuffled"]
    seat: None
    count: int


class EventPlayed(TypedDict):
    """`player` and `route` are what it names; `counters` is the card that it would cancel."""

    type: Literal["event_played"]
    seat: int
    card: str
    player: int | None
    route: str | None
    counters: str | None


class EventSettled(TypedDict):
    """The card left the stack, and takes effect."""

    type: Literal["event_settled"]
    seat: int
    card: str


class EventCancelled(TypedDict):
    """`by` is the counter, or null if the card lapsed because its claim failed."""

    type: Literal["event_cancelled"]
    seat: int
    card: str
    by: str | None


class EventStolen(TypedDict):
    """Only `seat` and `victim` see `card`."""

    type: Literal["event_stolen"]
    seat: int
    victim: int
    card: NotRequired[str]


class WindowOpened(TypedDict):
    """Players may respond to `card` or, if that is null, to the open claim."""

    type: Literal["window_opened"]
    seat: None
    card: str | None


class WindowExtended(TypedDict):
    """Someone asked for more time."""

    type: Literal["window_extended"]
    seat: None
    seconds: int


class ClaimDeclared(TypedDict):
    """`cards` were laid for a route, at first or again after its bill changed."""

    type: Literal["claim_declared"]
    seat: int
    route: str
    cards: dict[Color, int]


class ClaimMoved(TypedDict):
    """The open claim is now for `route`."""

    type: Literal["claim_moved"]
    seat: int
    route: str


class BillChanged(TypedDict):
    """The laid cards went back to the hand: the claimer pays anew, or gives up."""

    type: Literal["bill_changed"]
    seat: int
    route: str
    bill: BillView


class ClaimFailed(TypedDict):
    """A card stopped the claim. The laid cards went back to the hand."""

    type: Literal["claim_failed"]
    seat: int
    route: str


class RouteLost(TypedDict):
    """Its trains came back, and its points are gone."""

    type: Literal["route_lost"]
    seat: int
    route: str
    points: int


class TracksClosed(TypedDict):
    """A card closed these tracks."""

    type: Literal["tracks_closed"]
    seat: None
    routes: list[str]


class TracksReopened(TypedDict):
    """A card reopened these tracks."""

    type: Literal["tracks_reopened"]
    seat: None
    routes: list[str]


class TicketGiven(TypedDict):
    """The top ticket had to be kept. Only its holder sees `ticket`."""

    type: Literal["ticket_given"]
    seat: int
    ticket: NotRequired[str]


class TicketShown(TypedDict):
    """The top ticket had to be kept, face up."""

    type: Literal["ticket_shown"]
    seat: int
    ticket: str


class TrainsChanged(TypedDict):
    """A card changed the number of trains that the seat has left."""

    type: Literal["trains_changed"]
    seat: int
    change: int


class CardsExchanged(TypedDict):
    """Only their owner sees the `cards` given up, and those `drawn`."""

    type: Literal["cards_exchanged"]
    seat: int
    count: int
    cards: NotRequired[dict[Color, int]]
    drawn: NotRequired[list[Color]]


class BonusScored(TypedDict):
    """`cards` were discarded for points, which count at the end."""

    type: Literal["bonus_scored"]
    seat: int
    cards: dict[Color, int]
    points: int


class LateBan(TypedDict):
    """From now on no event card is drawn, and only End Game cards are played."""

    type: Literal["late_ban"]
    seat: None


CardEvent = (
    EventsDrawn
    | EventDiscarded
    | EventDeckShuffled
    | EventPlayed
    | EventSettled
    | EventCancelled
    | EventStolen
    | WindowOpened
    | WindowExtended
    | ClaimDeclared
    | ClaimMoved
    | BillChanged
    | ClaimFailed
    | RouteLost
    | TracksClosed
    | TracksReopened
    | TicketGiven
    | TicketShown
    | TrainsChanged
    | CardsExchanged
    | BonusScored
    | LateBan
)
TaggedEvent = Annotated[europe.Event | CardEvent, Field(discriminator="type")]

_PUBLIC_FIELDS: dict[str, tuple[str, ...]] = {
    **europe.PUBLIC_FIELDS,
    "events_drawn": ("count",),
    "event_discarded": (),
    "event_deck_shuffled": ("count",),
    "event_played": ("card", "player", "route", "counters"),
    "event_settled": ("card",),
    "event_cancelled": ("card", "by"),
    "event_stolen": ("victim",),
    "window_opened": ("card",),
    "window_extended": ("seconds",),
    "claim_declared": ("route", "cards"),
    "claim_moved": ("route",),
    "bill_changed": ("route", "bill"),
    "claim_failed": ("route",),
    "route_lost": ("route", "points"),
    "tracks_closed": ("routes",),
    "tracks_reopened": ("routes",),
    "ticket_given": (),
    "ticket_shown": ("ticket",),
    "trains_changed": ("change",),
    "cards_exchanged": ("count",),
    "bonus_scored": ("cards", "points"),
    "late_ban": (),
}

REVEALING = europe.REVEALING | {
    "events_drawn",
    "event_played",
    "event_stolen",
    "window_opened",
    "ticket_given",
    "ticket_shown",
    "cards_exchanged",
}


def tell(log: europe.Log, event: CardEvent) -> None:
    log.append(cast(europe.Event, event))


def event_view(event: Json, viewer: Viewer) -> dict[str, Any]:
    """The event as a seat, or with None a spectator, is allowed to see it."""
    if viewer is not None and viewer in (event["seat"], event.get("victim")):
        return dict(event)
    return {name: event[name] for name in ("type", "seat", *_PUBLIC_FIELDS[event["type"]]) if name in event}


def still_true(events: Iterable[Json], viewer: Viewer) -> list[Json]:
    """A viewer's events, less the secrets that were dealt afresh when another seat played on."""
    seen: list[Json] = []
    for event in events:
        if event["type"] == "played_on" and event["seat"] != viewer:
            seen = [event_view(each, None) for each in seen if each["type"] in _PUBLIC_FIELDS]
        seen.append(event)
    return seen
