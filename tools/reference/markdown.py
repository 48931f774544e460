"""Small pieces of Markdown."""

import json
from collections.abc import Iterable, Sequence


def join(*blocks: str) -> str:
    """Joins paragraphs, headings and tables, leaving out the empty ones."""
    return "\n\n".join(block for block in blocks if block)


def one_line(text: str | None) -> str:
    return " ".join((text or "").split())


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """A table without its empty columns, or nothing if there are no rows."""
    cells = [[one_line(cell).replace("|", "\\|") for cell in row] for row in rows]
    columns = [index for index in range(len(headings)) if any(row[index] for row in cells)]
    lines = [headings, ["---"] * len(headings), *cells] if cells else []
    return "\n".join(f"| {' | '.join(line[index] for index in columns)} |" for line in lines)


def literal(value: object) -> str:
    """A JSON value as code. A string has no quotes."""
    return f"`{value if isinstance(value, str) and value else json.dumps(value, ensure_ascii=False)}`"
