"""A way back in for a player who has lost every device, or whose server has a new address."""

from typing import TYPE_CHECKING

import click

from branchline.cli.beside_servers import beside_servers, database_option, find_player
from branchline.cli.serve import addresses
from branchline.service.support.public_url import PublicUrl

if TYPE_CHECKING:
    from branchline.service.app import Service


@click.command("sign-in-link")
@click.argument("id_or_name", default="")
@database_option
@click.option(
    "--public-url",
    envvar="BRANCHLINE_PUBLIC_URL",
    metavar="URL",
    show_envvar=True,
    help="The address at which the player reaches the server.",
)
@click.option("--host", envvar="BRANCHLINE_HOST", show_envvar=True, help="As for `serve`.")
@click.option(
    "--port",
    default=8000,
    type=click.IntRange(1, 65535),
    envvar="BRANCHLINE_PORT",
    show_default=True,
    show_envvar=True,
    help="As for `serve`.",
)
def sign_in_link(id_or_name: str, database: str, public_url: str | None, host: str | None, port: int) -> None:
    """Print a link that signs one device in as a player. Servers may keep running.

    Without a name, or with a part of one, it lists the players who might be meant.
    """
    from branchline.service.players.identity import LINK_SECONDS
    from branchline.store.queries import players

    site = _site(public_url, host or "127.0.0.1", port)
    # Told nothing, we cannot know whether the server listens on the network too.
    network = site if public_url or host else _site(None, "0.0.0.0", port)

    async def work(service: "Service") -> None:
        found = await find_player(service, id_or_name)
        player = await service.database.read(players.get, found.id)
        if player is None:
            raise click.ClickException("That player has just been removed.")
        code = await service.players.make_code(player, "link")
        click.echo(site.sign_in_link(code))
        if network != site:
            click.echo(f"From another device on this network: {network.sign_in_link(code)}")
        lasts = f"It works once, within {LINK_SECONDS // 60} minutes."
        click.echo(f"Whoever opens it is signed in as {player.name} ({player.id}). {lasts}")
        if not public_url:
            click.echo("If players reach the server at another address, give that with --public-url.")

    beside_servers(database, work)


def _site(public_url: str | None, host: str, port: int) -> PublicUrl:
    try:
        if public_url:
            return addresses.public_site(public_url)
        if host in ("0.0.0.0", "::"):
            return addresses.local_site(host, port, addresses.interfaces())
        return addresses.public_site(f"http://{f'[{host}]' if ':' in host else host}:{port}")
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--public-url" if public_url else "--host") from None
