"""The event cards, from their entries."""

import dataclasses
from collections.abc import Iterable

from branchline.rules.ticket_to_ride.cynical.cards.catalogue import CARDS
from branchline.rules.ticket_to_ride.cynical.cards.definition import EventCard
from tools.reference import source
from tools.reference.markdown import join, table


def page() -> str:
    standard = [card for card in CARDS.values() if not card.extension]
    extensions = [card for card in CARDS.values() if card.extension]
    return join(
        "# Event cards",
        "There is one of each card of the [UK Cynical Edition](../players/uk-cynical.md), whose page "
        "explains their timings and has our rulings. (G) marks a government card. The API names a "
        "card by its id.",
        f"## The {len(standard)} standard cards",
        _cards(standard),
        f"## The {len(extensions)} extension cards",
        "Each is in the pack only if the host chooses it.",
        _cards(extensions),
        "## The fields of an entry",
        "These are for [adding a card](../contributors/adding-a-card.md). A card changes a claim or has an "
        "`effect`, never both. It may be a counter as well, or only a counter.",
        _fields(),
    )


def _cards(cards: Iterable[EventCard]) -> str:
    rows = (
        (
            f"**{card.title}**{' (G)' * card.government}<br>*{card.quip}*",
            card.timing.replace("_", " ").title(),
            card.text,
            f"`{card.id}`",
        )
        for card in cards
    )
    return table(("Card", "When", "What it does", "Id"), rows)


def _fields() -> str:
    meanings, rows = source.attribute_docstrings(EventCard), []
    for field in dataclasses.fields(EventCard):
        users = (card.title for card in CARDS.values() if getattr(card, field.name) != field.default)
        example = "" if field.default is dataclasses.MISSING else next(users, "")
        rows.append((f"`{field.name}`", meanings.get(field.name, ""), example))
    return table(("Field", "Meaning", "An entry to copy"), rows)
