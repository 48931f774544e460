"""What a host can choose about the event cards."""

from typing import Any, Literal, cast

from pydantic import ConfigDict, Field, ValidationInfo, field_validator

from branchline.rules.errors import Malformed, counted, shorten
from branchline.rules.ticket_to_ride.cynical.cards.catalogue import CARDS
from branchline.rules.ticket_to_ride.cynical.cards.definition import EventCard
from branchline.rules.ticket_to_ride.options import Options, option
from branchline.rules.ticket_to_ride.state import Setup

LATE_BAN_TRAINS = 10

_CHOICES = {
    "cards_left_out": {card.id: card for card in CARDS.values() if not card.extension},
    "extension_cards": {card.id: card for card in CARDS.values() if card.extension},
}


def _about_cards(default: Any, description: str, **more: Any) -> Any:
    return option(default, "event_cards", description, "event_cards", **more)


def _listing(name: str) -> dict[str, Any]:
    entries = [
        {"const": card.id, "title": card.title, "description": card.text, "x-group": card.timing}
        | ({"x-needs": card.about} if card.about else {})
        for card in _CHOICES[name].values()
    ]
    return {"items": {"oneOf": entries}}


class CynicalOptions(Options):
    # `x-shortcuts` tells a lobby which options can be set together in one tap.
    model_config = ConfigDict(
        title="TicketToRideOptions",
        json_schema_extra={
            "x-shortcuts": {
                "as_printed": {"event_draw": "one", "late_ban": False},
                "lively": {"event_draw": "two_keep_one", "late_ban": True},
            }
        },
    )

    event_cards: bool = Field(False, description="Play with the UK Cynical event cards, on any board.")
    events_dealt: int = _about_cards(3, "Event cards dealt to each player.", ge=0, le=3)
    event_draw: Literal["one", "two_keep_one", "two_keep_both"] = _about_cards(
        "one", "What a turn spent on the event deck brings."
    )
    hand_limit: Literal[3, 5] | None = _about_cards(None, "The most event cards that a player may hold.")
    limit_counts_displayed: bool = option(
        False, "event_cards", "Displayed cards count towards the hand limit.", needs="hand_limit"
    )
    late_ban: bool = _about_cards(
        False, "Once anyone is down to 10 trains, no event card is drawn or played but End Game ones."
    )
    window_seconds: int = _about_cards(5, "How long each chance to respond lasts.", ge=1, le=60)
    cards_left_out: list[str] = _about_cards(
        [],
        "The standard cards that are not in the pack.",
        schema={"x-leaves-out": True, **_listing("cards_left_out")},
        fail_fast=True,
    )
    extension_cards: list[str] = _about_cards(
        [], "The extension cards in the pack.", schema=_listing("extension_cards"), fail_fast=True
    )

    @field_validator(*_CHOICES)
    @classmethod
    def _known_and_in_order(cls, chosen: list[str], info: ValidationInfo) -> list[str]:
        known, distinct = _CHOICES[str(info.field_name)], dict.fromkeys(chosen)
        for card in distinct:
            if card not in known:
                raise ValueError(f'"{shorten(card)}" is not one of {", ".join(known)}')
        return [card for card in known if card in distinct]

    def has_card(self, card: EventCard) -> bool:
        if card.about and not getattr(self, card.about):
            return False
        return card.id in self.extension_cards if card.extension else card.id not in self.cards_left_out


def options_of(setup: Setup) -> CynicalOptions:
    return cast(CynicalOptions, setup.options)


def cards_in_pack(setup: Setup) -> list[EventCard]:
    options = options_of(setup)
    return [
        card
        for card in CARDS.values()
        if options.has_card(card) and (setup.board.ring or not card.needs_ring)
    ]


def check_pack(setup: Setup, seats: int) -> None:
    options, held = options_of(setup), len(cards_in_pack(setup))
    if not held:
        raise Malformed(
            "empty_pack", "No event card is left in the pack. Put one back, or play without them."
        )
    if held < (needed := seats * options.events_dealt):
        raise Malformed(
            "pack_too_small",
            f"Dealing {counted(options.events_dealt, 'event card')} each to {seats} players takes {needed}, "
            f"and the pack has {held}.",
            each=options.events_dealt,
            players=seats,
            needed=needed,
            held=held,
        )
    if options.late_ban and options.trains <= LATE_BAN_TRAINS:
        raise Malformed(
            "banned_from_the_start",
            f"The late ban begins at {LATE_BAN_TRAINS} trains, and players start with {options.trains}.",
            ban=LATE_BAN_TRAINS,
            trains=options.trains,
        )
