"""Limits on the size of what is sent. No setting lifts them."""

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope

from branchline.api.problems import TooLarge
from branchline.service.support.json_depth import MAX_DEPTH, too_deep

MAX_BYTES = 64 * 1024


def head_too_large() -> TooLarge:
    detail = f"A request's address and headers may hold {MAX_BYTES // 1024} KB at most."
    return TooLarge("too_large", detail, most=MAX_BYTES)


def check_head(scope: Scope) -> None:
    headers = sum(len(name) + len(value) for name, value in scope["headers"])
    if len(scope["raw_path"]) + len(scope["query_string"]) + headers > MAX_BYTES:
        raise head_too_large()


def check_depth(json: bytes) -> None:
    if too_deep(json):
        raise TooLarge("too_deep", f"JSON may be nested {MAX_DEPTH} deep at most.", most=MAX_DEPTH)


async def read_body(scope: Scope, receive: Receive, most: int) -> bytes:
    """Refuses a body as soon as it is known to be too large."""
    stated, body = int(Headers(scope=scope).get("content-length", 0)), bytearray()
    while max(stated, len(body)) <= most:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        body += message.get("body", b"")
        if not message.get("more_body") and len(body) <= most:
            return bytes(body)
    raise TooLarge("too_large", f"A request body may hold {most // 1024} KB at most.", most=most)
