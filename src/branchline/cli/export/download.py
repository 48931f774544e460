"""What `branchline export` does: signs in, pages through the games, and writes them."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

import click

from branchline.cli.bot import tokens
from branchline.cli.bot.signing_in import is_known, news_and_errors, read_server
from branchline.cli.export.rows import row
from branchline.client import Client, Refused
from branchline.rules.core.protocol import Json
from branchline.rules.errors import counted, shorten

PATIENCE = 120


def run(address: str, output: Path | None, moves: bool, bot: str | None, token_file: Path | None) -> None:
    server, count = read_server(address, "SERVER"), 0
    with news_and_errors(), _opened(output) as file:
        token = _bots_token(server, bot) if bot else _own_token(server, token_file)
        with Client(server, token, patience=PATIENCE) as client:
            name = client.me()["name"]
            for game in client.games(mine=True, status="finished", results=True):
                if line := row(game):
                    file.write(json.dumps({**line, "moves": _moves(client, game)} if moves else line) + "\n")
                    count += 1
    click.echo(f"Exported {counted(count, 'game')} of {shorten(name)}.", err=True)


def _moves(client: Client, game: Json) -> list[Json] | None:
    try:
        log = client.request("GET", f"/games/{game['id']}/record")["log"]
    except Refused as refusal:
        if refusal.status in (401, 429, 503):
            raise
        # Such as a tournament's game whose deal is still sealed. One game must not stop the rest.
        click.echo(f"No moves for {game['watch_link']}: {refusal}", err=True)
        return None
    return [{"seat": move["seat"], "action": move["action"]} for move in log[1:]]


def _bots_token(server: str, name: str) -> str:
    if token := tokens.read(tokens.usual_file(server, name)):
        return token
    raise click.ClickException(f'No bot named "{shorten(name)}" has played at {server} from this account.')


def _own_token(server: str, named_file: Path | None) -> str:
    file = named_file or tokens.own_file(server)
    if token := tokens.read(file):
        if is_known(server, token):
            return token
        if named_file:
            raise click.ClickException(f"{file} holds no token that {server} knows.")
    with Client(server) as visitor:
        visitor.request("GET", "/membership")  # So that nobody pastes a token for a mistyped address.
    click.echo(f"Open {server}/me in the browser that you play in, and make an API token.", err=True)
    # Without a terminal, the hidden prompt would not read a pipe.
    typed = (
        click.prompt("Paste it here", hide_input=True, err=True)
        if sys.stdin.isatty()
        else sys.stdin.readline()
    )
    if not (token := typed.strip()):
        raise click.ClickException("No token was given. Run this in a terminal, or name a --token-file.")
    if not is_known(server, token):
        raise click.ClickException(f"That is no token that {server} knows.")
    tokens.write(file, token)
    click.echo(f"It is kept in {file}. Revoke it on that page to end its use.", err=True)
    return token


@contextmanager
def _opened(output: Path | None) -> Iterator[TextIO]:
    """An earlier file stays until the new one is whole."""
    if output is None:
        yield sys.stdout
        return
    try:
        if output.exists() and not output.is_file():  # A device or a pipe must not be replaced.
            with output.open("w", encoding="ascii") as file:
                yield file
            return
        whole = output.resolve()
        partial = whole.with_name(f"{whole.name}.partial")
        try:
            with partial.open("w", encoding="ascii", newline="\n") as file:
                yield file
            partial.replace(whole)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise click.ClickException(f"Cannot write {output}: {error.strerror}.") from None
