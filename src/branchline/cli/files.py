"""Reading the JSON files that people bring."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO

import click

from branchline.rules.errors import Malformed, RuleError
from branchline.service.support.json_depth import MOST_CONTAINERS, containers
from branchline.workshop.sheets.encodings import decode
from branchline.workshop.sheets.json_text import parse_json

MAX_MEGABYTES = 16
LONGEST_NAME = 1000
"""Characters that are looked at. Normalising a long run of accents takes quadratic time."""


def read_json(file: BinaryIO) -> Any:
    """Takes UTF-8, 16 or 32, with or without a byte order mark, and Windows-1252."""
    data = file.read((MAX_MEGABYTES << 20) + 1)
    if len(data) > MAX_MEGABYTES << 20:
        raise click.ClickException(f"The file is larger than {MAX_MEGABYTES} MB.")
    if not data.strip():
        raise click.ClickException("The file is empty.")
    if containers(data) > MOST_CONTAINERS:
        raise click.ClickException(
            f"The file has over {MOST_CONTAINERS:,} lists and objects, as no game does."
        )
    try:
        text = decode(data).text
    except Malformed:
        raise click.ClickException("The file is not JSON text that can be read.") from None
    with refusals_in_one_line():
        return parse_json(text)


@contextmanager
def refusals_in_one_line() -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise click.ClickException(error.detail) from None
