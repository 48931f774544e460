"""Removing a game or a player, whether or not a server is running."""

from typing import TYPE_CHECKING

import click

from branchline.cli.beside_servers import beside_servers, database_option, find_player

if TYPE_CHECKING:
    from branchline.service.app import Service

_yes = click.option("--yes", "-y", is_flag=True, help="Do not ask first.")


@click.group()
def remove() -> None:
    """Remove a game or a player for good. Servers may keep running."""


@remove.command()
@click.argument("link_or_id")
@database_option
@_yes
def game(link_or_id: str, database: str, yes: bool) -> None:
    """Remove a game with its moves and chat. Name it by either of its links or ids."""
    from branchline.service.admin import remove_game
    from branchline.service.support.errors import Broken

    path = link_or_id.strip().partition("#")[0].partition("?")[0]
    any_id = path.rpartition("/games/")[2].partition("/")[0]

    async def work(service: "Service") -> None:
        try:
            found = (await service.tables.get(any_id)).game
            names = ", ".join(seat.name for seat in found.seats) or "nobody"
            what = f"the {found.preset} game of {names} ({found.status})"
        except Broken:
            what = "a damaged game"
        _confirm(what, yes)
        await remove_game(service, any_id)
        click.echo(f"Removed {what}.")

    beside_servers(database, work)


@remove.command()
@click.argument("id_or_name")
@database_option
@_yes
def player(id_or_name: str, database: str, yes: bool) -> None:
    """Remove a player with their tokens and chat. In other people's games a bot takes their seat."""
    from branchline.service.admin import remove_player

    async def work(service: "Service") -> None:
        found = await find_player(service, id_or_name)
        what = f"the player {found.name} ({found.id})"
        _confirm(what, yes)
        await remove_player(service, found.id)
        click.echo(f"Removed {what}.")

    beside_servers(database, work)


def _confirm(what: str, yes: bool) -> None:
    if not yes:
        click.confirm(f"Remove {what} for good?", abort=True)
