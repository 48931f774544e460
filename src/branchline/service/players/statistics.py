"""A player's statistics, from their finished games."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from branchline.service.game.ratings import is_provisional, rating
from branchline.store.database import Database
from branchline.store.queries import results
from branchline.store.queries.players import Player

MOST_OPPONENTS = 100


class PresetStatistics(TypedDict):
    preset: str
    own_board: Annotated[bool, Field(description="Games on boards of players' own are counted apart.")]
    games: int
    wins: Annotated[int, Field(description="A shared win counts.")]
    mean_score: float
    best_score: int


class Rating(TypedDict):
    title: str
    rating: int
    games: int
    provisional: Annotated[bool, Field(description="It rests on few games, and still moves fast.")]


class Opponent(TypedDict):
    """A person, or a level of bot."""

    player_id: str | None
    name: str | None
    bot: str | None
    games: Annotated[int, Field(description="Two bots of a level in one game count as two.")]
    ahead: Annotated[int, Field(description="How often you finished ahead of them.")]
    behind: int


class Profile(TypedDict):
    id: str
    name: str
    games: int
    wins: int
    ratings: list[Rating]
    presets: list[PresetStatistics]
    opponents: list[Opponent]


async def profile(database: Database, player: Player) -> Profile:
    presets = await database.read(results.by_preset, player.id)
    forms = await database.read(results.forms_of, player.id)
    rivalries = await database.read(results.rivalries, player.id, MOST_OPPONENTS)
    return {
        "id": player.id,
        "name": player.name,
        "games": sum(played.games for played in presets),
        "wins": sum(played.wins for played in presets),
        "ratings": [
            {"title": title, "rating": rating(form), "games": form.games, "provisional": is_provisional(form)}
            for title, form in forms.items()
        ],
        "presets": [
            {
                "preset": played.preset,
                "own_board": played.own_board,
                "games": played.games,
                "wins": played.wins,
                "mean_score": round(played.points / played.games, 1),
                "best_score": played.best,
            }
            for played in presets
        ],
        "opponents": [
            {
                "player_id": rival.player_id,
                "name": rival.name,
                "bot": rival.bot,
                "games": rival.games,
                "ahead": rival.ahead,
                "behind": rival.behind,
            }
            for rival in rivalries
        ],
    }
