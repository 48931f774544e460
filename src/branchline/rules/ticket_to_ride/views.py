"""What one viewer may see. A view names each thing that it shows, so a new secret stays out of it."""

from collections.abc import Mapping
from typing import Annotated, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from branchline.rules.core.protocol import BaseView, Viewer
from branchline.rules.ticket_to_ride.play.cards import Color
from branchline.rules.ticket_to_ride.scoring.final import Result, result
from branchline.rules.ticket_to_ride.state import Phase, State


class PlayerView(TypedDict):
    trains: int
    cards: Annotated[int, Field(description="How many train cards the player holds.")]
    tickets: Annotated[int, Field(description="How many tickets the player has kept.")]
    score: Annotated[int, Field(description="Route points alone.")]
    routes: list[str]
    stations: list[str]


class TunnelView(TypedDict):
    """A tunnel whose extra is owed. These cards are in no hand, pile or count."""

    route: str
    cards: dict[Color, int]
    revealed: list[Color]
    extra: int


class TableView(BaseView):
    """What every edition shows. `hand`, `tickets` and `offered` are there for a seated viewer only."""

    result: Result | None
    turn: int
    final_turns: Annotated[int | None, Field(description="Turns left once the last round has begun.")]
    players: list[PlayerView]
    display: list[Color | None]
    deck: int
    discards: int
    ticket_pile: int
    tunnel: TunnelView | None
    hand: NotRequired[dict[Color, int]]
    tickets: NotRequired[list[str]]
    offered: NotRequired[list[str]]


class EuropeView(TableView):
    """A game without event cards.

    `waiting_for` has the seats that hold the game up. `deck`, `discards` and `ticket_pile` are counts, and a
    gap in the `display` is null. Only a seated viewer has `hand`, `tickets` and `offered`.
    """

    phase: Phase


def view(state: State, viewer: Viewer, prompt: str | None) -> EuropeView:
    """The game as a seat, or with None a spectator, sees it."""
    return with_own(public(state), state, viewer, prompt)


def public(state: State) -> EuropeView:
    routes, stations = by_seat(state, state.owners), by_seat(state, state.stations)
    return {
        "you": None,
        "waiting_for": state.waiting_for(),
        "prompt": None,
        "seed_hash": state.setup.seed_hash,
        "rules_version": state.setup.rules_version,
        "result": result(state),
        "turn": state.turn,
        "phase": state.phase,
        "final_turns": state.final_turns,
        "players": [
            {
                "trains": player.trains,
                "cards": sum(player.hand.values()),
                "tickets": len(player.tickets),
                "score": player.score,
                "routes": routes[seat],
                "stations": stations[seat],
            }
            for seat, player in enumerate(state.players)
        ],
        "display": list(state.display),
        "deck": len(state.deck),
        "discards": len(state.discards),
        "ticket_pile": len(state.ticket_pile),
        "tunnel": _tunnel(state),
    }


def with_own(shared: EuropeView, state: State, viewer: Viewer, prompt: str | None) -> EuropeView:
    seen = shared.copy()
    seen["you"], seen["prompt"] = viewer, prompt
    if viewer is not None:
        own = state.players[viewer]
        seen["hand"] = dict(own.hand)
        seen["tickets"] = list(own.tickets)
        seen["offered"] = list(own.offered)
    return seen


def by_seat(state: State, owners: Mapping[str, int]) -> list[list[str]]:
    held: list[list[str]] = [[] for _ in state.players]
    for name, seat in owners.items():
        held[seat].append(name)
    return held


def _tunnel(state: State) -> TunnelView | None:
    claim = state.claim
    if claim is None or not claim.extra:
        return None
    return {
        "route": claim.route,
        "cards": dict(claim.cards),
        "revealed": list(claim.revealed),
        "extra": claim.extra,
    }
