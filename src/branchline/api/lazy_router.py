"""A module's routes, which are built once to serve and again, only if asked, to describe."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter


class Routes(APIRouter):
    """FastAPI takes seconds to build a validator for each kind of answer. Only the schema needs those."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self._settings = settings
        self._declared: list[tuple[str, Callable[..., Any], dict[str, Any]]] = []

    def add_api_route(self, path: str, endpoint: Callable[..., Any], **details: Any) -> None:
        self._declared.append((path, endpoint, details))

    def serve(self, router: APIRouter, prefix: str) -> None:
        """Every endpoint makes its own `Response`."""
        for path, endpoint, details in self._declared:
            plain: dict[str, Any] = {**details, "response_model": None, "responses": None}
            plain["dependencies"] = [*self.dependencies, *(details["dependencies"] or ())]
            router.add_api_route(f"{prefix}{self.prefix}{path}", endpoint, **plain)
        for socket in self.routes:
            router.add_api_websocket_route(f"{prefix}{socket.path}", socket.endpoint)  # type: ignore[attr-defined]

    def described(self) -> APIRouter:
        router = APIRouter(**self._settings)
        for path, endpoint, details in self._declared:
            router.add_api_route(path, endpoint, **details)
        return router
