"""The ways in which the rules say no."""

from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails
from typing_extensions import TypedDict

from branchline.rules.core.validation import FAULTS_SHOWN, MOST_ITEMS, validator

T = TypeVar("T")


class Reason(TypedDict):
    """Why something is not allowed: a stable code, an English sentence, and the values in that sentence."""

    code: str
    detail: str
    params: dict[str, Any]


class RuleError(Exception):
    """A refusal. `code` is stable; `detail` is for people; `params` let a client word it in any language."""

    def __init__(self, code: str, detail: str, **params: Any) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.params = params

    def reason(self) -> Reason:
        return {"code": self.code, "detail": self.detail, "params": self.params}


class IllegalAction(RuleError):
    """A well-formed action that the rules do not allow now."""


class Malformed(RuleError):
    """An action, option set, board or position that does not have the required shape."""


def parse(
    adapter: TypeAdapter[T], value: object, code: str, what: str, most_items: int | None = MOST_ITEMS
) -> T:
    """Validates someone's input, and stops at its first faults. No list may be longer than `most_items`."""
    try:
        parsed: T = validator(adapter, most_items).validate_python(value, strict=True)
    except ValidationError as error:
        raise Malformed(code, f"{what}: {describe(error.errors())}") from None
    return parsed


def describe(faults: list[ErrorDetails]) -> str:
    """Words validation faults in one line, each with the place where it was found."""
    parts = []
    for fault in faults[:FAULTS_SHOWN]:
        place = ".".join(str(step) for step in fault["loc"] if step != "[key]")
        message = fault["msg"].removeprefix("Value error, ")
        parts.append(shorten(f"{place}: {message}" if place else message, 300))
    if len(faults) > FAULTS_SHOWN:
        parts.append("and more")
    return "; ".join(parts)


def shorten(text: str, limit: int = 60) -> str:
    """Makes someone's input safe to quote back: bounded, on one line, and encodable."""
    printable = "".join(char if char.isprintable() else "?" for char in text[:limit])
    return printable + ("…" if len(text) > limit else "")


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
