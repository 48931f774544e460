"""JSON that someone wrote by hand."""

import json
from typing import Any

from branchline.rules.errors import Malformed, shorten


def parse_json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_float=_number)
    except json.JSONDecodeError as error:
        line, column = error.lineno, error.colno
        cause, words = _cause(error)
        detail = f"The file is not valid JSON: {words} (line {line}, column {column})."
        raise Malformed("not_json", detail, cause=cause, line=line, column=column) from None
    except (ValueError, RecursionError):
        raise Malformed("not_text", "The file is not JSON text that can be read.") from None


def _number(text: str) -> float:
    """Parses a number. JSON has one kind of number, and some tools write 3 as 3.0."""
    value = float(text)
    return int(value) if value.is_integer() else value


def _cause(error: json.JSONDecodeError) -> tuple[str, str]:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if before.endswith(",") and rest.startswith(("}", "]")):
        return "comma", "a comma cannot come just before a closing bracket"
    if rest.startswith(("//", "/*", "#")):
        return "comment", "it cannot hold comments"
    if rest.startswith("```"):
        return "fence", "take out the ``` lines"
    return "syntax", error.msg


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            key = shorten(key)
            raise Malformed("repeated_key", f'The file gives "{key}" twice in one object.', key=key)
        found[key] = value
    return found


def write_json(document: Any) -> bytes:
    """The board as JSON, an entry to a line, so that it can be edited and compared."""

    def part(value: Any) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return (
                "[\n"
                + ",\n".join(f"    {json.dumps(entry, ensure_ascii=False)}" for entry in value)
                + "\n  ]"
            )
        return json.dumps(value, ensure_ascii=False)

    lines = (f"  {json.dumps(key)}: {part(value)}" for key, value in document.items())
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()
