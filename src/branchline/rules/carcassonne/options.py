"""What a host can choose."""

from pydantic import ConfigDict, Field

from branchline.rules.core.protocol import Json
from branchline.rules.core.seating import check_player_count, first_player_option
from branchline.rules.core.title import parse_options
from branchline.rules.core.validation import Closed

MIN_PLAYERS = 2
MAX_PLAYERS = 5
MAX_PLAYERS_IN_EUROPE = 6


class CarcassonneOptions(Closed):
    model_config = ConfigDict(frozen=True)

    first_player: int | None = first_player_option(MAX_PLAYERS_IN_EUROPE)
    farmers: bool = Field(True, description="Meeples may lie in fields, and score them at the end.")
    roads_of_europe: bool = Field(
        False, description="Add the tile that clears the roads it extends, and puts them in quarantine."
    )
    draw_by_hand: bool = Field(
        False,
        description="Players turn over their own tiles, so a whole turn can be taken back until then.",
    )


def read_options(options: Json) -> CarcassonneOptions:
    return parse_options(CarcassonneOptions, options)


def most_players(roads_of_europe: bool) -> int:
    return MAX_PLAYERS_IN_EUROPE if roads_of_europe else MAX_PLAYERS


def check_seats(options: CarcassonneOptions, seats: int) -> None:
    remark = " Only The Roads of Europe has a sixth seat." if seats == MAX_PLAYERS_IN_EUROPE else ""
    check_player_count(seats, MIN_PLAYERS, most_players(options.roads_of_europe), remark)
