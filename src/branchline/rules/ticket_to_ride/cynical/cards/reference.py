"""The cards in a game's pack, as a client shows them."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from branchline.rules.ticket_to_ride.cynical.cards.definition import Aim, EventCard, Timing
from branchline.rules.ticket_to_ride.cynical.orders import suits_an_order
from branchline.rules.ticket_to_ride.cynical.plays import is_aside


class CardEntry(TypedDict):
    id: str
    title: str
    timing: Timing
    government: bool
    extension: bool
    text: str
    quip: str
    aim: Annotated[Aim | None, Field(description="The field of `play_event` that names its target.")]
    suits_orders: Annotated[bool, Field(description="A `play_on_claim` order can name it.")]
    aside: Annotated[bool, Field(description="It does nothing, so a `nothing_playable` pass ignores it.")]


class RailwayReference(TypedDict):
    event_cards: list[CardEntry]


def card_entry(card: EventCard) -> CardEntry:
    return {
        "id": card.id,
        "title": card.title,
        "timing": card.timing,
        "government": card.government,
        "extension": card.extension,
        "text": card.text,
        "quip": card.quip,
        "aim": card.aim,
        "suits_orders": suits_an_order(card),
        "aside": is_aside(card),
    }
