"""The FastAPI application."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from typing import Any

import orjson
from fastapi import APIRouter, FastAPI, Request, Response
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import BaseRoute

from branchline.api import problems
from branchline.api.cookies import cookie_name
from branchline.api.limits.rates import RateLimits
from branchline.api.middleware import Middleware
from branchline.api.openapi.description import describe
from branchline.api.routes import (
    balance,
    boards,
    chat,
    history,
    hosting,
    lobbies,
    mixes,
    monitoring,
    pages,
    play,
    players,
    push,
    reviews,
    sharing,
    tournaments,
)
from branchline.api.routes.community import challenges, standings
from branchline.api.routes.members import membership, operator_players, operator_server
from branchline.api.routes.slow_games import bookmarks, days_off, webhooks
from branchline.api.sockets import game
from branchline.api.sockets import lobbies as lobby_socket
from branchline.api.sockets.outbox import Flusher
from branchline.service.app import Service

PREFIX = "/api/v1"

_MODULES = (
    players,
    membership,
    operator_players,
    operator_server,
    push,
    webhooks,
    bookmarks,
    days_off,
    boards,
    balance,
    sharing,
    lobbies,
    mixes,
    tournaments,
    challenges,
    standings,
    hosting,
    play,
    history,
    reviews,
    chat,
    game,
    lobby_socket,
)
"""In the order in which the schema lists them."""


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    await app.state.service.start()
    app.state.cookie_name = cookie_name(app.state.service.push.public_key())
    yield
    await app.state.service.stop()


@cache
def _routes() -> list[BaseRoute]:
    """They hold no state, so every application in a process shares them."""
    served = APIRouter()
    # Routes are tried in turn, and those of a game are asked for most.
    for module in reversed(_MODULES):
        module.router.serve(served, PREFIX)
    for router in (monitoring.router, pages.router):
        router.serve(served, "")
    return served.routes


@cache
def _schema() -> bytes:
    """The OpenAPI schema as JSON. It takes seconds to build."""
    return orjson.dumps(describe((module.router for module in _MODULES), PREFIX))


class Api(FastAPI):
    """The routes alone, which is enough to write the OpenAPI schema."""

    def __init__(self) -> None:
        # FastAPI's own page would load from another host, and its own schema would be built on the loop.
        super().__init__(openapi_url=None, lifespan=_lifespan)
        self._describing: asyncio.Task[bytes] | None = None
        self.router.routes.extend(_routes())
        self.add_route("/openapi.json", self._description)
        self.mount("/assets", pages.Assets())
        self.add_middleware(GZipMiddleware, compresslevel=6)
        self.add_middleware(Middleware)
        problems.install(self)

    def openapi(self) -> dict[str, Any]:
        schema: dict[str, Any] = orjson.loads(_schema())
        return schema

    async def _description(self, _: Request) -> Response:
        if self._describing is None:
            self._describing = asyncio.create_task(asyncio.to_thread(_schema))
        return Response(await asyncio.shield(self._describing), media_type="application/json")


def create_app(service: Service, *, rate_limits: bool, loopback: bool, forwarded_metrics: bool) -> Api:
    app = Api()
    app.state.service = service
    app.state.loopback = loopback
    app.state.forwarded_metrics = forwarded_metrics
    app.state.flusher = Flusher()
    app.state.rate_limits = RateLimits(service, rate_limits)
    return app
