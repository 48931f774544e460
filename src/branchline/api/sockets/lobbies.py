"""The socket that keeps a list of public lobbies live."""

from contextlib import suppress

from fastapi import Response, WebSocket, WebSocketDisconnect

from branchline.api.auth import check_origin, service_of
from branchline.api.lazy_router import LazyRouter
from branchline.api.limits.rates import IDLE_FRAMES, address_of, rate_limits_of
from branchline.api.problems import TooMany, documented, problem, respond
from branchline.api.sockets.frames import HeartbeatFrame, LobbiesFrame
from branchline.api.sockets.game import close_with_reason
from branchline.api.sockets.outbox import Outbox
from branchline.service.support.errors import Forbidden

router = LazyRouter(prefix="/lobbies/socket", tags=["Socket"])


@router.get("", response_model=LobbiesFrame | HeartbeatFrame, responses=documented(426))
async def open_lobby_socket() -> Response:
    """Open this path as a WebSocket, and send nothing. It needs no token."""
    return respond(problem(426, "upgrade_required", "Open this path as a WebSocket."))


@router.websocket("")
async def follow_lobbies(socket: WebSocket) -> None:
    await socket.accept()
    service, outbox = await service_of(socket), Outbox(socket)
    service.lobby_feed.join(outbox.put)
    try:
        check_origin(socket, service)
        outbox.open()
        await _until_closed(socket, outbox)
    except Forbidden as refusal:
        outbox.end(refusal)
    finally:
        service.lobby_feed.leave(outbox.put)
    with suppress(WebSocketDisconnect):
        await close_with_reason(socket, outbox)


async def _until_closed(socket: WebSocket, outbox: Outbox) -> None:
    try:
        while (await socket.receive())["type"] != "websocket.disconnect":
            rate_limits_of(socket).spend(IDLE_FRAMES, address_of(socket))
    except TooMany as refusal:
        outbox.end(refusal)
