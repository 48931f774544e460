"""How many can play, and who plays first."""

from typing import Any

from pydantic import Field

from branchline.rules.core.shuffle import Stream
from branchline.rules.errors import Malformed


def first_player_option(most_players: int) -> Any:
    """The field `first_player` of a title's options."""
    return Field(
        None,
        ge=0,
        lt=most_players,
        description="The seat that takes the first turn; null draws lots.",
        json_schema_extra={"format": "seat"},
    )


def check_player_count(seats: int, fewest: int, most: int, remark: str = "") -> None:
    if not fewest <= seats <= most:
        raise Malformed("player_count", f"The game takes {fewest} to {most} players, not {seats}.{remark}")


def draw_first_player(stream: Stream, seats: int, chosen: int | None) -> tuple[int, Stream]:
    """The seat that plays first. Lots are drawn even if one is chosen, so the choice alters no shuffle."""
    if chosen is not None and chosen >= seats:
        raise Malformed("first_player_absent", f"Seat {chosen} is to play first, but nobody sits there.")
    lots, stream = stream.shuffle(range(seats))
    return lots[0] if chosen is None else chosen, stream
