"""Routes for whoever keeps the server running.

No metric counts commits, requests, frames or deadlines: on a quiet server, any of those would show
who has passed in silence.
"""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from importlib.metadata import version

from fastapi import Request, Response
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Metric,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, InfoMetricFamily
from prometheus_client.registry import Collector

from branchline.api.auth import Services, answer
from branchline.api.hosts import is_forwarded
from branchline.api.lazy_router import LazyRouter
from branchline.api.problems import documented, problem, respond
from branchline.api.schemas import Health
from branchline.service.app import READY_SECONDS, Service
from branchline.service.metrics import STAGES
from branchline.service.support.errors import Forbidden
from branchline.store.errors import StoreError
from branchline.store.queries import upkeep

OVERDUE_SECONDS = 10
_VERSION = version("branchline")

router = LazyRouter(tags=["Monitoring"])


class _Readings(Collector):
    def __init__(self, service: Service, counts: upkeep.Counts | None) -> None:
        self._service = service
        self._counts = counts

    def collect(self) -> Iterator[Metric]:
        service = self._service
        yield InfoMetricFamily("branchline_build", "The release.", {"version": _VERSION})
        for name, meaning, value in self._gauges():
            yield GaugeMetricFamily(f"branchline_{name}", meaning, value)
        for name, meaning, value in (
            ("moves", "Moves announced since the start.", service.play.moves_made),
            ("lobbies_expired", "Lobbies removed because nobody came back.", service.expiry.removed),
            ("bot_faults", "Turns that a simpler bot had to take over.", service.bot_runner.faults),
            ("database_failures", "Reads and writes that failed.", service.database.failures),
        ):
            yield CounterMetricFamily(f"branchline_{name}", meaning, value)
        games = CounterMetricFamily(
            "branchline_games", "Games that this server saw reach each `stage`.", labels=["stage"]
        )
        for stage in STAGES:
            games.add_metric([stage], service.metrics.games[stage])
        yield games

    def _gauges(self) -> Iterator[tuple[str, str, float]]:
        service, counts, time = self._service, self._counts, self._service.context.time
        tables = list(service.tables)
        yield "games_in_memory", "Games held in memory.", len(tables)
        yield "sockets", "Open sockets.", sum(len(table.broadcast.watchers) for table in tables)
        yield "ready", "1 while the database answers and takes writes.", int(bool(counts) and time.healthy)
        yield "database_write_seconds", "How long the last routine write took.", time.write_seconds
        yield "event_loop_lag_seconds", "How late the last routine timer ran.", service.lag
        yield (
            "deadlines_failing",
            "Games whose deadline is being tried again.",
            service.context.timers.failing,
        )
        if counts:
            yield "lobbies", "Open lobbies in the database.", counts.lobbies
            yield "games_in_play", "Running games in the database.", counts.playing
            yield (
                "deadlines_overdue",
                "Games in the database whose deadline is over 10 s late.",
                counts.overdue,
            )
        if service.peers:
            yield "broker_connected", "1 while the broker answers.", int(service.peers.broker.connected)
            yield "peers", "Other servers heard through the broker.", service.peers.heard


@router.get("/healthz", response_model=Health)
async def get_health() -> Response:
    """Answers while the server runs."""
    return answer({"status": "ok"})


@router.get("/readyz", response_model=Health, responses=documented(503))
async def get_readiness(service: Services) -> Response:
    """For a load balancer: whether the database answers and takes writes. The broker does not count."""
    if await service.is_ready():
        return answer({"status": "ok"})
    return respond(problem(503, "storage_unavailable", "The database cannot be used. The log says why."))


@router.get(
    "/metrics",
    response_class=Response,
    responses={200: {"content": {"text/plain": {"schema": {"type": "string"}}}}, **documented(403)},
)
async def get_metrics(service: Services, request: Request) -> Response:
    """Counts for Prometheus. They name no game or player. By default, none are given through a proxy."""
    if is_forwarded(request) and not request.app.state.forwarded_metrics:
        raise Forbidden(
            "forwarded_metrics",
            "The metrics are not given through a proxy or tunnel. Ask the server itself, or start it with "
            "--forwarded-metrics on.",
        )
    counts = None
    with suppress(StoreError, TimeoutError):
        async with asyncio.timeout(READY_SECONDS):
            counts = await service.database.read(upkeep.counts, service.context.time.now() - OVERDUE_SECONDS)
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    registry.register(_Readings(service, counts))
    registry.register(service.play.move_seconds)
    return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)
