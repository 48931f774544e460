"""A result as a table for the terminal."""

import sys
import unicodedata
from collections.abc import Sequence

from branchline.rules.core.protocol import Json
from branchline.rules.errors import shorten


def result_table(result: Json, names: Sequence[str]) -> str:
    players = result["players"]
    names = [plain(name) or f"Seat {seat}" for seat, name in enumerate(names)]
    rows = [["", *names]]
    for field in sorted(players[0], key=lambda field: field == "total"):
        if isinstance(players[0][field], int):
            rows.append([field.replace("_", " "), *(_cell(player[field]) for player in players)])
    winners = [names[seat] for seat in result["winners"]]
    verdict = f"{winners[0]} wins." if len(winners) == 1 else f"{' and '.join(winners)} share the win."
    return "\n".join([*aligned(rows), "", verdict])


def scores_table(scores: Sequence[Sequence[int]]) -> str:
    """Each seat's total after each turn."""
    if not scores:
        return "No turn has been played."
    rows = [[f"Turn {turn}", *map(str, totals)] for turn, totals in enumerate(scores, 1)]
    return "\n".join(aligned([["", *(f"Seat {seat}" for seat in range(len(scores[0])))], *rows]))


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """Labels to the left, and the other columns to the right."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]

    def padded(column: int, text: str) -> str:
        gap = " " * (widths[column] - _width(text))
        return gap + text if column else text + gap

    return ["  ".join(padded(column, text) for column, text in enumerate(row)) for row in rows]


def _width(text: str) -> int:
    """In a terminal's cells: an accent takes none, and a Chinese character or an emoji takes two."""
    spacing = (char for char in text if unicodedata.category(char) not in ("Mn", "Me"))
    return sum(2 if unicodedata.east_asian_width(char) in ("W", "F") else 1 for char in spacing)


def plain(name: str, limit: int = 60) -> str:
    """A name on one line, without invisible marks, in characters that standard output can take."""
    visible = "".join(char for char in name if unicodedata.category(char) != "Cf")
    line = shorten(" ".join(unicodedata.normalize("NFC", visible).split()), limit)
    encoding = sys.stdout.encoding or "utf-8"
    return line.encode(encoding, "replace").decode(encoding)


def _cell(value: int) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
