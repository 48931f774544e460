"""A router that builds its response models only when the OpenAPI schema is asked for."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter


class LazyRouter(APIRouter):
    """Collects a module's routes, to be served without response models and described with them.

    FastAPI builds a validator for each kind of response, which only the schema needs. With plain routers
    the server takes about 1.5 times as long to start (`bench.server.tricks`).
    """

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self._settings = settings
        self._declared: list[tuple[str, Callable[..., Any], dict[str, Any]]] = []

    def add_api_route(self, path: str, endpoint: Callable[..., Any], **details: Any) -> None:
        self._declared.append((path, endpoint, details))

    def serve(self, router: APIRouter, prefix: str) -> None:
        """Adds the routes to a router, without response models. Every endpoint makes its own `Response`."""
        for path, endpoint, details in self._declared:
            plain: dict[str, Any] = {**details, "response_model": None, "responses": None}
            plain["dependencies"] = [*self.dependencies, *(details["dependencies"] or ())]
            router.add_api_route(f"{prefix}{self.prefix}{path}", endpoint, **plain)
        for socket in self.routes:
            router.add_api_websocket_route(f"{prefix}{socket.path}", socket.endpoint)  # type: ignore[attr-defined]

    def described(self) -> APIRouter:
        """A plain router with the response models, for the schema."""
        router = APIRouter(**self._settings)
        for path, endpoint, details in self._declared:
            router.add_api_route(path, endpoint, **details)
        return router
