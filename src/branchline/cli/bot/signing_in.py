"""Reaching a server from a command, as a player whose token is kept in a file."""

import logging
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from branchline.cli.bot import tokens
from branchline.client import Client, ClientError, Refused
from branchline.client.links import server_url
from branchline.client.logs import logger

_PAGE = re.compile(r"/(me|challenges|leaderboards|games/[^/]+)/?([?#].*)?$")


def read_server(address: str, hint: str) -> str:
    """The server's address, from that or from one of its pages as copied from a browser."""
    scheme, slashes, rest = address.strip().partition("//")
    try:
        return server_url(scheme + slashes + _PAGE.sub("", rest))
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint=hint) from None


def bots_token(
    visitor: Client, server: str, name: str, named_file: Path | None, invitation: str | None
) -> str:
    file = named_file or tokens.usual_file(server, name)
    if token := tokens.read(file):
        if is_known(server, token):
            return token
        # A file of ours has outlived the server's database. One that was named may hold anything.
        if named_file:
            raise click.ClickException(f"{file} holds no token that {server} knows.")
    try:
        visitor.register(name, bot=True, invitation=invitation)
    except Refused as refusal:
        if refusal.code == "invitation_needed":
            raise click.ClickException(f"{server} is for members. Give the bot an --invitation.") from None
        raise
    assert visitor.token is not None
    tokens.write(file, visitor.token)
    return visitor.token


def is_known(server: str, token: str) -> bool:
    try:
        with Client(server, token) as client:
            client.me()
    except ValueError:
        return False
    except Refused as refusal:
        if refusal.status != 401:
            raise
        return False
    return True


@contextmanager
def news_and_errors() -> Iterator[None]:
    """Shows lost and regained connections as they happen, and the client's errors in one line."""
    handler, level = logging.StreamHandler(sys.stderr), logger.level
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)
    try:
        yield
    except ClientError as error:
        raise click.ClickException(str(error)) from None
    finally:
        logger.removeHandler(handler)
        logger.setLevel(level)
