"""Events that any title's game can have, and a game's events as one viewer is told of them."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

import orjson
from pydantic import Field
from typing_extensions import TypedDict

from branchline.rules.core.protocol import Json, Viewer
from branchline.rules.core.title import AnyTitle


class Resigned(TypedDict):
    """A bot plays the seat from here on, and it cannot win."""

    type: Literal["resigned"]
    seat: int


class TakenBack(TypedDict):
    """The game stands as it did before the seat's last action."""

    type: Literal["taken_back"]
    seat: int
    undone: Annotated[int, Field(description="The version whose events no longer count.")]


class PlayedOn(TypedDict):
    """All before was another game. What the seat had not seen is dealt afresh, and nobody has resigned."""

    type: Literal["played_on"]
    seat: int


TableEvent = Annotated[Resigned | TakenBack | PlayedOn, Field(discriminator="type")]

_TYPES = ("resigned", "taken_back", "played_on")


def events_seen(title: AnyTitle, events: Sequence[Json], viewer: Viewer) -> list[Json]:
    return [
        seen
        for event in events
        if (seen := event if event["type"] in _TYPES else title.event_view(event, viewer)) is not None
    ]


def told(title: AnyTitle, version: int, events: Sequence[Json], viewer: Viewer) -> list[Json]:
    return [{**event, "version": version} for event in events_seen(title, events, viewer)]


def log_seen(title: AnyTitle, entries: Sequence[str], viewer: Viewer, first: int = 0) -> list[Json]:
    """A log's events as one viewer sees them.

    Each entry is one version's events as JSON text, from version `first` on. Once another seat has played
    on, the viewer's earlier secrets are no longer true, so that part is told as to a spectator.
    """
    seen: list[Json] = []
    versions = list(enumerate(_parsed(entries), first))
    redealt = next((version for version, events in reversed(versions) if _redeals(events, viewer)), 0)
    for version, events in versions:
        eyes = viewer if version >= redealt else None
        for event in events:
            if (shown := event if event["type"] in _TYPES else title.event_view(event, eyes)) is not None:
                seen.append({**shown, "version": version})
    return seen


def _redeals(events: Sequence[Json], viewer: Viewer) -> bool:
    return bool(events) and events[0]["type"] == "played_on" and events[0]["seat"] != viewer


def log_in_full(entries: Sequence[str], first: int) -> list[Json]:
    return [
        {**event, "version": version}
        for version, events in enumerate(_parsed(entries), first)
        for event in events
    ]


def _parsed(entries: Sequence[str]) -> list[list[Json]]:
    versions: list[list[Json]] = orjson.loads(f"[{','.join(entries)}]")
    return versions


def events_that_count(log: Iterable[Json]) -> list[Json]:
    """A log of events with versions, as a title knows it: without these events and what they undid."""
    events = list(log)
    undone = {event["undone"] for event in events if event["type"] == "taken_back"}
    return [event for event in events if event["type"] not in _TYPES and event["version"] not in undone]
