"""The built-in boards, as data."""

import json
from functools import cache
from importlib.resources import files
from typing import Any, get_args

from branchline.rules.core.protocol import Json
from branchline.rules.ticket_to_ride.board.graph import Board
from branchline.rules.ticket_to_ride.options import BoardName

BUILT_IN: tuple[str, ...] = get_args(BoardName)

_EUROPA_1912 = {
    "europe-expanded": "Europe Expanded",
    "europe-big-cities": "Big Cities",
    "europe-mega": "Mega Europe",
}
"""Europe's map, with other tickets."""


@cache
def built_in_file(name: str) -> Json:
    if name in _EUROPA_1912:
        tickets = [
            {field: value for field, value in ticket.items() if field != "sets"}
            for ticket in _read("europa-1912-tickets")
            if name.removeprefix("europe-") in ticket["sets"]
        ]
        return {**built_in_file("europe"), "name": _EUROPA_1912[name], "tickets": tickets}
    board_file: Json = _read(name)
    return board_file


def _read(name: str) -> Any:
    return json.loads(files(__package__).joinpath(f"{name}.json").read_bytes())


@cache
def built_in(name: str) -> Board:
    return Board(built_in_file(name))
