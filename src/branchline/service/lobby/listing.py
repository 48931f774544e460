"""The list of a player's games and of open public lobbies, a page at a time."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Annotated, Any, NotRequired, cast

from pydantic import Field
from typing_extensions import TypedDict

from branchline.service.game.access import Visitor
from branchline.service.game.summary import GameSummary, summarise
from branchline.service.support.public_url import PublicUrl
from branchline.service.table.context import Context
from branchline.store.damage import Damaged, as_damage
from branchline.store.queries import lists
from branchline.store.queries.games import Game
from branchline.store.queries.lists import Place, Wanted

CURSOR = r"^[0-2]_[0-9]{1,12}(\.[0-9]{1,17})?_[0-9a-f]{24}$"


class ListedGame(GameSummary):
    your_turn: bool
    result: NotRequired[
        Annotated[dict[str, Any], Field(description="With `results`, for a finished game that you played.")]
    ]


class GameList(TypedDict):
    games: list[ListedGame]
    next: Annotated[
        str | None, Field(description="Give this as `cursor` for the next page; null on the last.")
    ]


def summaries(
    found: Iterable[tuple[Game | None, Place]], visitor: Visitor, site: PublicUrl
) -> Iterator[tuple[GameSummary, Place]]:
    """A damaged game is left out. Whoever opens it is told why."""
    for game, place in found:
        with suppress(Damaged), as_damage("its summary"):
            if game:
                yield summarise(game, visitor, site), place


async def list_games(
    context: Context, visitor: Visitor, wanted: Wanted, cursor: str | None, limit: int, results: bool = False
) -> GameList:
    after = None
    if cursor:
        urgency, created_at, game_id = cursor.split("_")
        after = Place(int(urgency), float(created_at), game_id)
    found = await context.database.read(lists.page, wanted, after, limit + 1)
    last = found[limit - 1][1] if len(found) > limit else None
    outcomes = {place.id: game.result for game, place in found if game} if results else {}
    listed: list[ListedGame] = []
    for summary, place in summaries(found[:limit], visitor, context.site):
        listed.append(cast(ListedGame, {**summary, "your_turn": place.urgency == lists.WAITS_FOR_PLAYER}))
        if summary["your_seats"] and (result := outcomes.get(place.id)):
            listed[-1]["result"] = dict(result)
    return {"games": listed, "next": f"{last.urgency}_{last.created_at!r}_{last.id}" if last else None}
