"""Writes docs/event-cards.md from the cards themselves: `python tools/event_cards_page.py`."""

from collections.abc import Iterable
from pathlib import Path

from branchline.rules.ticket_to_ride.cynical.cards.catalogue import CARDS
from branchline.rules.ticket_to_ride.cynical.cards.definition import EventCard, Timing

PAGE = Path(__file__).parents[1] / "docs" / "event-cards.md"

TIMINGS: dict[Timing, str] = {
    "in_turn": "In Turn",
    "as_turn": "As Turn",
    "out_of_turn": "Out Of Turn",
    "any_time": "Any Time",
    "end_game": "End Game",
}


def table(cards: Iterable[EventCard]) -> str:
    rows = ["| Card | When | What it does | Id |", "| --- | --- | --- | --- |"]
    for card in cards:
        title = f"**{card.title}**" + (" (G)" if card.government else "")
        rows.append(f"| {title}<br>*{card.quip}* | {TIMINGS[card.timing]} | {card.text} | `{card.id}` |")
    return "\n".join(rows)


def page() -> str:
    standard = [card for card in CARDS.values() if not card.extension]
    extensions = [card for card in CARDS.values() if card.extension]
    return f"""\
<!-- Written by tools/event_cards_page.py. Change the cards, and run it again. -->

# Event cards

The cards of the [UK Cynical Edition](uk-cynical.md), whose manual explains their timings and has our \
rulings on them. There is one of each. (G) marks a government card. The API names a card by its id. \
You can [add your own](adding-a-card.md).

## The {len(standard)} standard cards

{table(standard)}

## The {len(extensions)} extension cards

Each is in the pack only if the host chooses it.

{table(extensions)}
"""


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
