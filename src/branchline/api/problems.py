"""Every error as an RFC 9457 problem document with a stable code."""

import logging
from http import HTTPStatus
from typing import Annotated, Any

import orjson
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import Field
from starlette.exceptions import HTTPException
from starlette.routing import Match, Route
from typing_extensions import TypedDict

from branchline.api.retries import Retries
from branchline.rules.errors import RuleError, describe
from branchline.service.support import errors
from branchline.store.damage import Damaged
from branchline.store.doubt import ERRAND
from branchline.store.errors import InDoubt, StoreError

MEDIA_TYPE = "application/problem+json"

logger = logging.getLogger(__name__)


class TooLarge(errors.ServiceError):
    pass


class TooMany(errors.ServiceError):
    """Its params hold `retry_after`, in seconds."""


_STATUS: dict[type[errors.ServiceError], int] = {
    errors.Unauthenticated: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
    TooLarge: 413,
    errors.Invalid: 422,
    TooMany: 429,
    errors.Broken: 500,
}
_HTTP = {
    400: ("malformed_request", "The body is not JSON that can be read."),
    404: ("not_found", "There is nothing at this path."),
    405: ("method_not_allowed", "This path does not take that method."),
}


class Problem(TypedDict):
    type: str
    title: str
    status: int
    code: Annotated[str, Field(description="Stable: branch on this.", examples=["needs_locomotives"])]
    detail: Annotated[str, Field(examples=["Palermo–Smyrna needs 2 locomotives."])]
    params: Annotated[
        dict[str, Any], Field(description="The values in `detail`.", examples=[{"locomotives": 2}])
    ]


def problem(status: int, code: str, detail: str, params: dict[str, Any] | None = None) -> Problem:
    title = HTTPStatus(status).phrase
    return {
        "type": "about:blank",
        "title": title,
        "status": status,
        "code": code,
        "detail": detail,
        "params": params or {},
    }


def problem_for(error: Exception) -> Problem:
    if isinstance(error, Damaged):
        logger.error("A game is damaged: %s", error)
        error = errors.damaged_game()
    if isinstance(error, errors.ServiceError):
        return problem(_STATUS[type(error)], error.code, error.detail, error.params)
    if isinstance(error, RuleError):
        return problem(422, error.code, error.detail, error.params)
    if isinstance(error, RequestValidationError):
        return problem(422, "malformed_request", _malformed(error))
    if isinstance(error, HTTPException):
        return problem(error.status_code, *_HTTP.get(error.status_code, ("http_error", error.detail)))
    if isinstance(error, StoreError):
        logger.error("%s", error)
        return _storage_problem(error)
    return problem(500, "internal_error", "The server met a fault of its own. Its log says more.")


def _storage_problem(error: StoreError) -> Problem:
    if isinstance(error, InDoubt):
        return _may_be_stored(str(error))
    if (errand := ERRAND.get()) and errand.stored:
        return _may_be_stored(f"{error} Part of the change may have been stored.")
    return problem(503, "storage_unavailable", f"{error} Nothing has changed; try again.")


def _may_be_stored(detail: str) -> Problem:
    return problem(
        503,
        "storage_unavailable",
        f"{detail} It is safe to send it again to this server.",
        {"in_doubt": True},
    )


def _put_off() -> Response:
    response = respond(_may_be_stored("The database cannot be reached. The change may have been stored."))
    response.headers.update({"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"})
    return response


def report(fault: Exception) -> None:
    logger.error("The server met a fault of its own: %s", errors.traced(fault))


def _malformed(error: RequestValidationError) -> str:
    faults = list(error.errors())
    if faults[0]["type"] == "json_invalid":
        return f"The body is not valid JSON: {faults[0]['ctx']['error']}."
    if isinstance(error.body, bytes) and error.body:
        return "Send the body as JSON, with the header Content-Type: application/json."
    return f"The request is malformed: {describe(faults)}"


def respond(document: Problem) -> Response:
    headers = {"WWW-Authenticate": "Bearer"} if document["status"] == 401 else {}
    if "retry_after" in document["params"]:
        headers["Retry-After"] = str(document["params"]["retry_after"])
    return Response(orjson.dumps(document), document["status"], headers, MEDIA_TYPE)


def _methods_for(request: Request) -> list[str]:
    """Starlette names only the methods of the first route on the path."""
    return [
        method
        for method in ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE")
        if any(
            route.matches({**request.scope, "method": method})[0] is Match.FULL
            for route in request.app.routes
        )
    ]


def install(app: FastAPI) -> None:
    async def handle(request: Request, error: Exception) -> Response:
        response = respond(problem_for(error))
        if isinstance(error, HTTPException):
            response.headers.update(error.headers or {})
            if error.status_code == 405 and isinstance(request.scope.get("route"), Route):
                response.headers["Allow"] = ", ".join(_methods_for(request))
        return response

    for kind in (errors.ServiceError, RuleError, RequestValidationError, HTTPException, StoreError, Damaged):
        app.add_exception_handler(kind, handle)
    # Outside the guards, which look the sender up in a database that is away or has since deleted them.
    app.add_middleware(Retries, put_off=_put_off)


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Problem} for status in statuses}
