"""The OpenAPI schema."""

from collections.abc import Iterable
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI

from branchline.api import problems
from branchline.api.lazy_router import LazyRouter
from branchline.api.openapi.examples import examples
from branchline.api.openapi.title_schemas import add_titles
from branchline.api.routes import monitoring
from branchline.api.sockets import game, lobbies
from branchline.titles import TITLES

_DESCRIPTION = """
Create a player, then a game; seat people and bots; start; then post one of `legal`'s actions whenever
you have a prompt. Anyone with a game's id may watch it. Every error is an RFC 9457 problem document
with a stable `code`.
"""
_RETRY_AFTER = {"description": "Seconds to wait.", "required": True, "schema": {"type": "integer"}}


def describe(routers: Iterable[LazyRouter], prefix: str) -> dict[str, Any]:
    app = FastAPI(
        title="Branchline",
        version=version("branchline"),
        description=_DESCRIPTION,
        separate_input_output_schemas=False,
        generate_unique_id_function=lambda route: route.name,
    )
    refusals = problems.documented(401, 403, 413, 422, 429, 500, 503)
    for router in routers:
        app.include_router(router.described(), prefix=prefix, responses=refusals)
    app.include_router(monitoring.router.described())
    schema = app.openapi()
    for operation in (operation for path in schema["paths"].values() for operation in path.values()):
        for status, response in operation["responses"].items():
            if int(status) >= 400:
                response["content"] = {problems.MEDIA_TYPE: response["content"]["application/json"]}
            if status == "429":
                response["headers"] = {"Retry-After": _RETRY_AFTER}
    # FastAPI will not describe a body for 101, which is where the frames belong.
    for router in (game.router, lobbies.router):
        upgrade = schema["paths"][f"{prefix}{router.prefix}"]["get"]["responses"]
        upgrade["101"] = {**upgrade.pop("200"), "description": "The frames that may be sent"}
    add_titles(schema["components"]["schemas"], {title.id: title.schemas for title in TITLES.values()})
    for name, example in examples().items():
        schema["components"]["schemas"][name]["examples"] = [example]
    return schema
