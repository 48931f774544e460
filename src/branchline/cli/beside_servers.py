"""What the host's commands share. They work on the database, whether or not a server is running."""

import asyncio
import unicodedata
from collections.abc import Awaitable, Callable, Sequence
from contextlib import closing
from difflib import get_close_matches
from typing import TYPE_CHECKING

import click

from branchline.store.errors import StoreError

if TYPE_CHECKING:
    from branchline.service.app import Service
    from branchline.store.queries.upkeep import Registered

MOST_LISTED = 20

database_option = click.option(
    "--database",
    default="sqlite:///branchline.db",
    envvar="BRANCHLINE_DATABASE",
    metavar="URL",
    show_default=True,
    show_envvar=True,
    help="As for `serve`.",
)


def beside_servers(database: str, work: Callable[["Service"], Awaitable[None]]) -> None:
    # Imported here, so that the other commands start without the database's libraries.
    from branchline.service.app import Service
    from branchline.service.support.errors import ServiceError
    from branchline.service.support.public_url import PublicUrl
    from branchline.store.database import Database

    async def run(store: Database) -> None:
        service = Service(store, PublicUrl("", "loopback"), bot_delay=0)
        await service.start_beside_servers()
        await work(service)

    try:
        with closing(Database(database, beside_server=True)) as store:
            asyncio.run(run(store))
    except (StoreError, ServiceError) as error:
        raise click.ClickException(str(error)) from None


async def find_player(service: "Service", id_or_name: str) -> "Registered":
    """The one player with exactly this id or name. Otherwise it refuses, and lists who might be meant."""
    from branchline.store.queries.upkeep import registered

    wanted = " ".join(id_or_name.encode(errors="replace").decode().split())
    everyone = await service.database.read(registered)
    # An id outranks a name, since anyone can take another's id for their name.
    found = [each for each in everyone if each.id == wanted] or [
        each for each in everyone if each.name == wanted
    ]
    if len(found) == 1:
        return found[0]
    if found:
        problem = f"{len(found)} players have that name. Give an id instead. The newest:{_listed(found)}"
    elif not everyone:
        problem = f"No player is in the database {service.database.name}."
    elif not wanted:
        problem = f"Give a player's id or name. The newest:{_listed(everyone)}"
    elif alike := _named_like(wanted, everyone):
        problem = f"No player has that id or name. These are like it:{_listed(alike)}"
    else:
        problem = f"No player has that id or name. The newest:{_listed(everyone)}"
    raise click.ClickException(problem)


def _named_like(wanted: str, everyone: Sequence["Registered"]) -> list["Registered"]:
    wanted, names = _plain(wanted), [_plain(each.name) for each in everyone]
    alike = {name for name in names if wanted in name} or set(get_close_matches(wanted, set(names), 5))
    return [each for each, name in zip(everyone, names, strict=True) if name in alike]


def _plain(name: str) -> str:
    """Without case or accents."""
    return "".join(char for char in unicodedata.normalize("NFKD", name.casefold()) if char.isalnum())


def _listed(players: Sequence["Registered"]) -> str:
    from branchline.service.support.clock import moment

    return "".join(
        f"\n  {each.id}  since {moment(each.created_at)}  games: {each.games:<3}  {each.name}"
        for each in players[-MOST_LISTED:]
    )
