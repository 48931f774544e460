"""What the routes that make a game share: its limits, and one game for each idempotency key."""

from collections.abc import Awaitable, Callable
from typing import Annotated

from fastapi import Header, Response

from branchline.api.auth import answer
from branchline.api.limits.rates import NEW_GAMES, RateLimits
from branchline.service.app import Service
from branchline.service.game.access import Visitor
from branchline.service.game.summary import summarise
from branchline.store.queries import games
from branchline.store.queries.games import Game
from branchline.store.queries.players import Player
from branchline.store.queries.site import keyed_id

IdempotencyKey = Annotated[
    str | None,
    Header(alias="Idempotency-Key", description="The same key and body again give the same game."),
]


async def made_once(
    service: Service,
    caller: Player,
    allowed: RateLimits,
    key: str | None,
    asked: str,
    make: Callable[[str | None], Awaitable[Game]],
) -> Response:
    """The new game's summary. `make` is given the id that the game must have, if any."""
    game_id = await service.database.read(keyed_id, caller.id, key, asked) if key else None
    game = await service.database.read(games.find, game_id) if game_id else None
    if game is None:
        await allowed.check_room_for_a_game(caller.id)
        allowed.spend(NEW_GAMES, caller.id)
        game = await make(game_id)
    return answer(summarise(game, Visitor(caller), service.site), 201)
