"""What a host can choose."""

from pydantic import ConfigDict, Field, TypeAdapter

from branchline.rules.core.protocol import Json
from branchline.rules.core.validation import Closed
from branchline.rules.errors import Malformed, parse

MIN_PLAYERS = 2
MAX_PLAYERS = 5
MAX_PLAYERS_IN_EUROPE = 6


class CarcassonneOptions(Closed):
    model_config = ConfigDict(frozen=True)

    first_player: int | None = Field(
        None,
        ge=0,
        lt=MAX_PLAYERS_IN_EUROPE,
        description="The seat that takes the first turn; null draws lots.",
        json_schema_extra={"format": "seat"},
    )
    farmers: bool = Field(True, description="Meeples may lie in fields, and score them at the end.")
    roads_of_europe: bool = Field(
        False, description="Add the tile that clears the roads it extends, and puts them in quarantine."
    )
    draw_by_hand: bool = Field(
        False,
        description="Players turn over their own tiles, so a whole turn can be taken back until then.",
    )


_OPTIONS = TypeAdapter(CarcassonneOptions)


def read_options(options: Json) -> CarcassonneOptions:
    return parse(_OPTIONS, dict(options), "invalid_options", "Those options are not valid")


def most_players(roads_of_europe: bool) -> int:
    return MAX_PLAYERS_IN_EUROPE if roads_of_europe else MAX_PLAYERS


def check_seats(options: CarcassonneOptions, seats: int) -> None:
    most = most_players(options.roads_of_europe)
    if not MIN_PLAYERS <= seats <= most:
        detail = f"The game takes {MIN_PLAYERS} to {most} players, not {seats}."
        if seats == MAX_PLAYERS_IN_EUROPE:
            detail += " Only The Roads of Europe has a sixth seat."
        raise Malformed("player_count", detail)
